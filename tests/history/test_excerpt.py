from bot.history.excerpt import excerpt
from tests.extract.support import read


def test_a_table_of_the_environment_is_no_prose():
    dump = "Flags:      fpu vme de pse tsc msr pae mce\nPHB  = Connection traversing PCIe as well as a bridge"
    assert (
        excerpt(read(f"{dump}\nThe server stops when I load a model."), ()).prose
        == "The server stops when I load a model."
    )
