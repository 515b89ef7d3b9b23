"""Build wheels in memory."""

import io
import textwrap
import zipfile


def build_wheel(name, version, files, metadata="", compression=zipfile.ZIP_DEFLATED):
    """Give the bytes of a wheel. `files` are texts or bytes by path, and `metadata` is more lines for METADATA."""
    info = f"{name.replace('-', '_')}-{version}.dist-info"
    files = {
        **files,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as wheel:
        for path, content in files.items():
            wheel.writestr(path, textwrap.dedent(content) if isinstance(content, str) else content)
    return buffer.getvalue()
