import pytest

from bot.extract.paths import installed_package, library_stem, tail
from tests.extract.support import read


@pytest.mark.parametrize(
    ("path", "package"),
    [
        ("/env/lib/python3.12/site-packages/gram/_core.cpython-312-x86_64-linux-gnu.so", "gram"),
        ("C:/env/Lib/site-packages/ujson.cp311-win_amd64.pyd", "ujson"),
        ("/app/node_modules/.pnpm/@img+sharp@0.33.0/node_modules/@img/sharp/lib/sharp.node", "@img/sharp"),
        ("/usr/lib/ruby/gems/3.1.0/gems/nokogiri-1.15.4-x86_64-linux/lib/nokogiri/nokogiri.so", "nokogiri"),
        ("/var/lib/gems/3.1.0/extensions/x86_64-linux/3.1.0/oj-3.16.1/oj/oj.so", "oj"),
        ("/home/u/.cargo/registry/src/index.crates.io-6f17d22bba15001f/tokio-util-0.7.1/src/lib.rs", "tokio-util"),
        ("/home/u/.cargo/git/checkouts/pubgrub-a1b2c3d4e5f60718/1f2e3d4/src/solver.rs", "pubgrub"),
        ("/root/go/pkg/mod/github.com/jackc/pgx/v5@v5.4.3/conn.go", "pgx"),
        ("/var/www/vendor/symfony/console/Application.php", "symfony/console"),
        ("/usr/local/lib/R/site-library/Rcpp/libs/Rcpp.so", "Rcpp"),
        ("/home/u/.julia/packages/CSV/aoJqo/src/file.jl", "CSV"),
        ("/usr/lib/x86_64-linux-gnu/libfoo.so.1", None),
        ("/home/u/shop/src/cart.rs", None),
    ],
)
def test_the_package_of_a_path(path, package):
    assert installed_package(path) == package


def test_a_native_module_belongs_to_its_package():
    binary = "/env/lib/python3.12/site-packages/gram/_core.cpython-312-x86_64-linux-gnu.so"
    text = "\n".join(
        f"#{n}  0x00007f3c1a2b4c10 in {name} () from {binary}"
        for n, name in enumerate(["std::vector<int>::at", "Matcher::advance"])
    )
    frames = read(text, name="shop").primary.frames
    assert [(f.owner, f.library, f.installed) for f in frames] == [("runtime", None, True), ("library", "gram", True)]
    assert [frame.owner for frame in read(text, name="gram").primary.frames] == ["runtime", "project"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("js/main.3f9a1c.js", "js/main.b90c17.js"),
        ("js/bundle.app.4185d9aade26cd3a6285.js", "js/bundle.app.b90c17e2f4a8d3310c7e.js"),
        ("assets/index-BxK3f9aZ.js", "assets/index-D_q-7mPc.js"),
        ("dist/chunk-5XJ2KQ7M.mjs", "dist/chunk-ABCDEFGH.mjs"),
        ("/tmp/tmpk3j_x9qa/setup.py", "/tmp/tmpabcdefgh/setup.py"),
        ("/tmp/_MEI123456/app.py", "/tmp/_MEI99/app.py"),
        ("/tmp/.tmpA1b2C3/build.rs", "/tmp/.tmpZZZZZZ/build.rs"),
        ("/build/shop-1.4.2/cart.c", "/build/shop-1.5.0/cart.c"),
        ("/c/ep/cepq2zs3ie4utwixtq2lbat3fqtszdwjyplv4q7.py", "/c/yv/cyvxdrutb7x6ertpxfu6huibm7tvzukiy3ojuso.py"),
    ],
)
def test_a_build_leaves_no_mark(one, other):
    assert tail(one) == tail(other)


@pytest.mark.parametrize(
    "path",
    ["ui/my-TreeView.js", "lib/react-dom.development.js", "crypto/ed25519.py", "x86_64/facade.c", "a/utf-16le.js"],
)
def test_a_name_is_no_hash(path):
    assert tail(path) == path


def test_a_binary_loses_its_hash():
    assert library_stem("addon.3f9a1c.node") == library_stem("addon.b90c17.node") == "addon"


@pytest.mark.parametrize(
    "name", ["Cart$HibernateProxy$SzXDkaYB.total", "Cart$MockitoMock$1492.total", "Cart_$$_jvst1a_3.total"]
)
def test_a_generated_class_is_its_original(name):
    frame = read(f"java.lang.Error\n  at org.shop.{name}(Unknown Source)").primary.frames[0]
    assert frame.identity == "org.shop.Cart.total"
