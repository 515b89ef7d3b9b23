# The parts of native functions' names, of files' names and of messages that change with the compiler, the build or the run.
# Each entry is a regular expression in pieces, which are joined as they stand.

# What tools print for a function that has no name.
unnamed:
  - '\?+|n/a|<?\(?unknown(?: function)?\)?>?|<(?:redacted|unavailable|null)>|_*lldb_unnamed_symbol.*'
  - '|_*mh_execute_header'
  - '|(?:0x)?(?=[a-fA-F]*\d)[0-9a-fA-F]{6,}|0x[0-9a-f]+|\d*'

# What tools add to a name: anonymous namespaces, ABI tags, thunks, clones and offsets.
decoration:
  - '\(anonymous namespace\)::|`anonymous.namespace''::|\{anonymous\}::|\[abi:\w+\]|\[[0-9a-f]{8,16}\]'
  - '|^(?:non-)?virtual thunk to | \[(?:clone|inlined|opt)[^\]]*\]| \(\.\w+[.\d]*\)| ?\+ ?(?:0x[0-9a-fA-F]+|\d+)$'

# What compilers add to the copies that they make of a function, and symbol versions.
suffix:
  - '@.*|__anon_\d+|(?:\.(?:isra|part|constprop|cold|lto_priv|llvm|localalias|__uniq|_omp_fn)\b|\.\d).*'

# What GLib, glibc and the sanitizers put before a function's inner name.
prefix:
  - '^(?:IA__|__GI_(?:__(?=_))?|__interceptor_(?:trampoline_)?)'

# A whole part of a qualified name.
qualifier:
  - 'h[0-9a-f]{16}\w{0,5}|_[0-9a-f]{12,16}|v\d+[._]\d.*|_\d+\w{0,4}'  # Rust's hashes and crate versions
  - '|\$_\d+|''lambda\d*''|''unnamed''|closure|anon\d*|thunk\d+|expr_fn\w*|meth_\d+|__extensions__|'  # closures
  - '|__1|__cxx11|__ndk1|lts_\d+\w*'  # inline namespaces

# What follows a binary's own name:  libfoo-2.so.0.1    _C.cpython-311-x86_64-linux-gnu.so
binary-version:
  - '(?i)\.(?:cpython-|cp\d|abi3|pypy).*|-[0-9a-f]{8,16}\b.*|(?:[-.]\d+)*+\.*(?:so|dylib|dll|pyd|exe|node)\b.*|\d{8,}.*'

# A hash or a version in the name of a file or a folder:
# main.3f9a1c.js    app-0f8fad5b-d9cb-469f-a165-70867728950e    shop-1.4.2    torchinductor's cq5xk…7a.py
file-hash:
  - '[._~-]?(?<![A-Za-z0-9])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=[a-f]*\d)(?:[0-9a-f]{8,}+'
  - '|(?<=[.~-])(?=\d*[a-f])[0-9a-f]{6,7})|(?=[a-z]*\d)[a-z0-9]{32,}+)(?![A-Za-z0-9])|[-@]v?\d+(?:\.\d+)+(?=$|\.[a-z])'

# Rollup, Vite and esbuild write eight characters of base 64 or base 32: index-BxK3f9aZ.js, but not my-TreeView.js.
bundle-hash:
  - '[.-](?!(?:[A-Z]?[a-z]{2,}+[_-]?)++\d{0,3}\.)(?=[a-z_-]*[A-Z0-9])[\w-]{8}(?=(?:\.chunk|\.min)?\.[cm]?js$)'

# A temporary name. The group that matched is kept.
# tmpk3j_x9qa    .tmpA1b2C3    pip-install-k3j_x9qa    _MEI123456    .mount_AppXyZ123
temporary:
  - '^(?:(tmp|pip-[a-z-]+-|build-env-|\w+_generated_file)(?!l[a-z]*(?:\.|$))[a-z0-9_]{8}|(\.tmp|tmp\.)[A-Za-z0-9]{6,10}'
  - '|(_MEI|go-build|ipykernel_|pytest-|onefile_)[\d_]+|(\.mount_)\w+)(?=$|[.-])'

# What changes in a message from one occurrence of a crash to the next.
in-a-message:
  - '(?=[\\\[~./-]|\b\w)(?:'  # for speed: nothing below starts at a space, or inside a word
  - '\b[a-z]{2,8}://\S+'  # https://example.org/a
  - '|(?<![\w./\\~-])(?:[A-Za-z]:|~|[\w.-]*)(?:[/\\]+[\w.+@-]+){2,}'  # /usr/lib/libc.so.6, C:\Users\a, src/a/b.rs
  - '|\b0x[0-9a-fA-F]+'  # 0x7f0c3dda8180
  - '|\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b'  # a UUID
  - '|\b(?=[a-f]*\d)[0-9a-f]{7,}\b'  # a commit or an address
  - '|\\[uUx][0-9a-fA-F]{2,8}'  # an escaped character
  - '|\[repeated \d+x across cluster\]'  # Ray's count of equal lines
  - '|\b\d\w*)'  # 42, 16GiB
