"""The Java virtual machine's fatal error reports."""

import re
from collections.abc import Iterator

from bot.extract.document import Document
from bot.extract.model import Role, Trace
from bot.extract.scan import Banners, blocks
from bot.extract.signals import signal_name

_LAYOUTS = (
    # C  [librocksdbjni.so+0x162dcc]  rocksdb::DBImpl::GetImpl(rocksdb::Slice const&)+0xdc
    re.compile(
        r"(?:# *)?[CV]\s+(?:\[(?P<module>[^\]]+?)\+0x[0-9a-f]+\]|0x[0-9a-f]+$)\s*(?P<function>.*?)(?:\+0x[0-9a-f]+.*)?$"
    ),
    # j  org.rocksdb.RocksDB.get(J[BI)[B+0    J 1234 c2 java.lang.String.hashCode()I (55 bytes)
    # v  ~StubRoutines::call_stub
    re.compile(r"(?:# *)?[jJ]\s+(?:\d+%?\s+)?(?:[cC][12]\s+|jvmci\s+)?(?P<function>[\w$]+\.[\w.$<>/]+)\("),
    re.compile(r"(?:# *)?v\s+~(?P<function>[\w:]+)"),
)
_BANNER = re.compile(
    r"#?\s*(?:(?P<signal>SIG[A-Z]+|EXCEPTION_\w+) \(0x[0-9a-f]+\) at pc=|(?P<internal>Internal Error \(.*?\)))"
)
_HEADER = re.compile(r"Problematic frame|Native frames:|(?P<java>Java frames:)")


def find(document: Document) -> Iterator[Trace]:
    banners = Banners(document, _BANNER)
    for block in blocks(document, *_LAYOUTS, stop=_HEADER):
        header, banner = block.above(_HEADER, 2), banners.before(block.start)
        if header or banner or len(block.matches) > 1:
            kind = (signal_name(banner["signal"]) if banner["signal"] else "SIGABRT") if banner else None
            role: Role = "bystander" if header and header["java"] else "fault"
            yield block.trace(
                "hs_err", kind=kind, message=banner["internal"] if banner else None, native=True, role=role
            )
