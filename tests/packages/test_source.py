"""What is read from a wheel's source. Release 2.0 lacks the name, and release 1.0 is the case."""

import pytest

from tests.packages.support import asked

INIT, CORE = "gadget/__init__.py", "gadget/core.py"
SPIN = {CORE: "def spin(): ..."}
TYPED = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from .core import {}\n"
SWAPS = "else:\n    sys.modules[__name__] = LazyModule(__name__, globals()['__file__'])"
TABLE = "_LAZY = {}\ndef __getattr__(name):\n    value = globals()[name] = getattr(load(_LAZY[name]), name)\n    return value"
STATES = {"found": "has", "nowhere": "lacks", "unsure": "unsure"}


def state(index, files, lacking, **question):
    index.release("gadget", "1.0", {INIT: "", **files})
    index.release("gadget", "2.0", {INIT: lacking})
    return STATES[asked(index, **question)["outcome"]]


NAMES = {
    "assigned in a tuple": ("has", {INIT: "spin, turn = 1, 2"}),
    "under a condition": ("has", {INIT: "try:\n    from other import spin\nexcept ImportError:\n    pass"}),
    "re-exported": ("has", {INIT: "from .core import turn as spin"}),
    "a submodule": ("has", {"gadget/spin.cpython-311-x86_64-linux-gnu.so": b"\x7fELF"}),
    "deleted": ("lacks", {INIT: "spin = 1\ndel spin"}),
    "only annotated": ("lacks", {INIT: "spin: int"}),
    "annotated and assigned": ("has", {INIT: "spin: int = 1"}),
    "only in a script": ("lacks", {INIT: 'if __name__ == "__main__":\n    spin = 1'}),
    "for Python 2": ("lacks", {INIT: "if sys.version_info[0] == 2:\n    spin = 1"}),
    "for Python 2, by a flag": ("lacks", {INIT: "if six.PY2:\n    spin = 1\nelif not PY3:\n    spin = 2"}),
    "not for Python 3": ("lacks", {INIT: "if sys.version_info >= (3, 0):\n    pass\nelse:\n    spin = 1"}),
    "for Python 3": ("has", {INIT: "if sys.version_info < (3,):\n    pass\nelse:\n    spin = 1"}),
    "for some of Python 3": ("has", {INIT: "if sys.version_info < (3, 11):\n    spin = 1"}),
    "local to a function": ("lacks", {INIT: "def f():\n    spin = 1"}),
    "in a comment": ("lacks", {INIT: "# spin was here"}),
    "for type checkers only": ("lacks", {INIT: TYPED.format("spin"), **SPIN}),
    "starred for type checkers only": ("lacks", {INIT: TYPED.format("*"), **SPIN}),
    "starred twice": ("has", {INIT: "from .mid import *", "gadget/mid.py": "from gadget.core import *", **SPIN}),
    "starred, not in __all__": ("lacks", {INIT: "from .core import *", CORE: "__all__ = ['turn']\nspin = turn = 1"}),
    "starred, computed __all__": ("unsure", {INIT: "from .core import *", CORE: "__all__ = names()\nspin = 1"}),
    "starred in a circle": ("lacks", {INIT: "from .core import *", CORE: "from gadget import *"}),
    "starred from another package": ("unsure", {INIT: "from other import *"}),
    "starred from an extension": ("unsure", {INIT: "from ._C import *", "gadget/_C.abi3.so": b"\x7fELF"}),
    "lazy, declared": ("has", {INIT: TYPED.format("spin") + SWAPS, **SPIN}),
    "lazy, starred": ("has", {INIT: TYPED.format("*") + SWAPS, **SPIN}),
    "lazy, not declared": ("lacks", {INIT: TYPED.format("turn") + SWAPS, **SPIN}),
    "lazy, by a table of names": ("has", {INIT: TABLE.format({"spin": "gadget.core"}), **SPIN}),
    "lazy, by a table of modules": ("has", {INIT: TABLE.format({".core": ["spin"]}), **SPIN}),
    "lazy, not in the table": ("lacks", {INIT: TABLE.format({"turn": "gadget.core"}), **SPIN}),
    "lazy, by an imported table": ("unsure", {INIT: TABLE.replace("_LAZY = {}", "from .core import _LAZY"), **SPIN}),
    "lazy, by a stub": ("has", {INIT: "__getattr__, __dir__, _ = lazy.attach_stub(__name__, __file__)", INIT + "i": "from .core import spin"}),
    "lazy, by an import in the getter": ("unsure", {INIT: "def __getattr__(name):\n    if name == 'spin':\n        from .core import spin\n        return spin", **SPIN}),
    "named only to say that it is gone": ("unsure", {INIT: "def __getattr__(name):\n    if name == 'spin':\n        raise AttributeError('gone')"}),
    "forwarded at run time": ("unsure", {INIT: "def __getattr__(name):\n    return getattr(backend, name)"}),
    "forwarded after a test": ("unsure", {INIT: "def __getattr__(name):\n    if name == 'a':\n        return 1\n    else:\n        return getattr(backend, name)"}),
    "made at run time": ("unsure", {INIT: "for key in keys:\n    globals()[key] = 1"}),
    "executed": ("unsure", {INIT: "exec(text)"}),
    "not Python": ("unsure", {INIT: "def ("}),
    "nested without end": ("unsure", {INIT: "x = " + "a+" * 50_000 + "a"}),
    "in Latin-1": ("has", {INIT: "# coding: latin-1\nspin = 'é'".encode("latin-1")}),
}  # fmt: skip


@pytest.mark.parametrize(("wanted", "files"), NAMES.values(), ids=NAMES)
def test_a_name(index, wanted, files):
    assert state(index, files, "") == wanted


MODULES = {
    "a file": ("has", {"gadget/spin.py": ""}),
    "a bare folder": ("has", {"gadget/spin/core.py": ""}),
    "under .data": ("has", {"gadget-1.0.data/purelib/gadget/spin.py": ""}),
    "only a name": ("lacks", {INIT: "spin = 1"}),
    "put into sys.modules": ("unsure", {INIT: "sys.modules[f'gadget.{name}'] = other"}),
}


@pytest.mark.parametrize(("wanted", "files"), MODULES.values(), ids=MODULES)
def test_a_submodule(index, wanted, files):
    assert state(index, files, "", kind="module") == wanted


DERIVED = "from .core import Base\nclass Motor(Base):\n    "
ATTRIBUTES = {
    "a method": ("has", {INIT: "class Motor:\n    def spin(self): ..."}),
    "only annotated": ("lacks", {INIT: "class Motor:\n    spin: int"}),
    "of a class for Python 2": ("lacks", {INIT: "if PY2:\n    class Motor:\n        spin = 1"}),
    "set in a method": ("has", {INIT: "class Motor:\n    def start(self):\n        self.spin = 1"}),
    "of a base": ("has", {INIT: DERIVED + "pass", CORE: "class Base:\n    spin = 1"}),
    "of a re-exported class": ("has", {INIT: "from .core import *\nMotor = Base", CORE: "class Base:\n    spin = 1"}),
    "of no base": ("lacks", {INIT: DERIVED + "pass", CORE: "import abc\nclass Base(abc.ABC): ..."}),
    "a foreign base": ("unsure", {INIT: "import other\nclass Motor(other.Base): ..."}),
    "its own base": ("unsure", {INIT: "class Motor(Motor): ..."}),
    "a getter": ("unsure", {INIT: "class Motor:\n    def __getattr__(self, name): ..."}),
    "a decorator": ("unsure", {INIT: "@extend\nclass Motor: ..."}),
    "set in a loop": ("unsure", {INIT: "class Motor: ...\nfor name in names:\n    setattr(Motor, name, 1)"}),
    "set from outside": ("unsure", {INIT: "class Motor: ...\nMotor.spin = 1"}),
}


@pytest.mark.parametrize(("wanted", "files"), ATTRIBUTES.values(), ids=ATTRIBUTES)
def test_an_attribute(index, wanted, files):
    assert state(index, files, "class Motor: ...", kind="attribute", owner="Motor") == wanted


BASE = {CORE: "class Base:\n    def __init__(self, spin=1): ..."}
PASSES = DERIVED + "def __init__(self, **kwargs):\n        super().__init__(**kwargs)"
DATA = "from dataclasses import dataclass\n"
KEYWORDS = {
    "keyword-only": ("has", {INIT: "class Motor:\n    def __init__(self, *, spin): ..."}),
    "positional-only": ("lacks", {INIT: "class Motor:\n    def __init__(self, spin, /): ..."}),
    "inherited": ("has", {INIT: DERIVED + "pass", **BASE}),
    "overridden": ("lacks", {INIT: DERIVED + "def __init__(self): ...", **BASE}),
    "passed to the base": ("has", {INIT: PASSES, **BASE}),
    "passed to a base without it": ("lacks", {INIT: PASSES, CORE: "class Base:\n    def __init__(self): ..."}),
    "any keyword": ("unsure", {INIT: "class Motor:\n    def __init__(self, **kwargs):\n        use(kwargs)"}),
    "deprecated": ("has", {INIT: "class Motor:\n    @deprecate_kwarg('spin')\n    def __init__(self): ..."}),
    "a dataclass's base": ("has", {INIT: DATA + "@dataclass\nclass Base:\n    spin: int = 1\n@dataclass\nclass Motor(Base):\n    x: int = 2"}),
    "no field": ("lacks", {INIT: DATA + "@dataclass\nclass Motor:\n    spin = 1"}),
    "a foreign base": ("unsure", {INIT: "import pydantic\nclass Motor(pydantic.BaseModel): ..."}),
}  # fmt: skip


@pytest.mark.parametrize(("wanted", "files"), KEYWORDS.values(), ids=KEYWORDS)
def test_a_keyword(index, wanted, files):
    assert state(index, files, "class Motor: ...", kind="keyword", owner="Motor.__init__") == wanted


def test_a_keyword_of_a_function(index):
    files = {INIT: "from .core import run", CORE: "def run(spin=1): ..."}
    assert state(index, files, "def run(): ...", kind="keyword", owner="run") == "has"


def catalogue(**modules):
    modules = {f"model{number}": f"Model{number} = 1" for number in range(40)} | modules
    files = {f"gadget/{name}.py": text for name, text in modules.items()}
    return {INIT: "\n".join(f"from .{name} import *" for name in modules), **files}


def test_of_a_catalogue_only_the_modules_that_the_name_leads_to_are_read(index):
    index.release("gadget", "2.0", catalogue())
    index.release("gadget", "3.0", catalogue(spin_top="SpinTopModel = 1"))
    assert asked(index, name="SpinTopModel")["after"] == "3.0"
    assert len(index.served) < 12


def test_a_name_that_moved_into_a_catalogue_has_not_left(index):
    index.release("gadget", "1.0", {INIT: "from .core import spin", **SPIN})
    index.release("gadget", "2.0", catalogue(core=SPIN[CORE]))
    assert asked(index) == {"outcome": "present"}


def test_nothing_of_a_wheel_is_run(index, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\nspin = 1"
    assert state(index, {INIT: code, "setup.py": code, "gadget.pth": code}, "") == "has"
    assert list(tmp_path.iterdir()) == []
