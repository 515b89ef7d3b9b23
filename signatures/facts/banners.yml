# Versions in the fixed wording of tools, container tags and install paths.
#
# word     A literal. The pattern is tried only on lines that hold it.
# name     Whose version it is. Without one, the pattern has a group `name`.
# pattern  Has a group `version`, or `major` and `minor`. VERSION stands for a version of any common scheme.
# trust    A name of `Trust`, in bot/extract/versions/mention.py.

- {word: '-- Python ', name: python, trust: BANNER, pattern: '-- Python VERSION'}
- {word: 'Python ', name: python, trust: BANNER, pattern: '^Python VERSION (?:[(|]|(?:experimental )?free-threading)'}
- {word: 'CPython ', name: python, trust: BANNER, pattern: '^Using CPython VERSION'}
- {word: 'CUDA used to build', name: cuda, trust: BANNER, pattern: 'CUDA used to build PyTorch ?: VERSION'}
- {word: 'NCCL version', name: nccl, trust: BANNER, pattern: 'NCCL version (?P<version>\d\.\d+\.\d+)'}
- {word: '+cuda', name: cuda, trust: PROSE, pattern: 'NCCL version [\d.]+\+cuda(?P<version>\d+\.\d)'}
- {word: 'Cuda compilation tools', name: cuda, trust: PROSE, pattern: 'release VERSION'}
- {word: 'Driver Version', name: nvidia-driver, trust: BANNER, pattern: 'Driver Version ?: (?P<version>\d{3}\.[\d.]*\d)'}
- {word: 'NVRM version', name: nvidia-driver, trust: BANNER, pattern: ' (?P<version>\d{3}\.[\d.]*\d)'}
- {word: 'version "', name: java, trust: BANNER, pattern: '(?:openjdk|java) version "VERSION'}
- {word: 'JRE version', name: java, trust: BANNER, pattern: '\(build VERSION'}
- {word: 'go version go', name: go, trust: BANNER, pattern: 'go version goVERSION'}
- {word: 'go1.', name: go, trust: PROSE, pattern: '\bgo(?P<version>1\.\d+(?:\.\d+)?)\b'}
- {word: 'Node.js v', name: node, trust: BANNER, pattern: '^Node\.js vVERSION$'}
- {word: '"execPath"', name: node, trust: BANNER, pattern: 'node(?:js|\.exe)?", ?"version": ?"vVERSION'}
- {word: 'nvcr.io/nvidia/pytorch', name: ngc-pytorch, trust: CONTAINER_TAG, pattern: 'nvidia/pytorch:(?P<version>\d\d\.\d\d)'}
- {word: 'NVIDIA Release', name: ngc-pytorch, trust: CONTAINER_TAG, pattern: '^NVIDIA Release (?P<version>\d\d\.\d\d) \(build'}
- {word: 'NGC', name: ngc-pytorch, trust: CONTAINER_TAG, pattern: 'NGC(?i: (?:pytorch|container|docker|image|version)){1,3}:? ?(?P<version>[12]\d\.[01]\d)\b'}
- {word: 'pytorch/pytorch:', name: torch, trust: CONTAINER_TAG, pattern: 'pytorch/pytorch:(?P<version>\d\.[\d.]*\d)'}
- {word: 'pytorch/pytorch:', name: cuda, trust: CONTAINER_TAG, pattern: 'pytorch/pytorch:[\d.]+-cuda(?P<version>\d+\.\d)'}
- {word: 'nvidia/cuda:', name: cuda, trust: CONTAINER_TAG, pattern: 'nvidia/cuda:(?P<version>\d+\.[\d.]*\d)'}
- {word: 'python3.', name: python, trust: PATH, pattern: '[/\\]python(?P<version>3\.\d{1,2})(?![\d.])'}
- {word: 'python2.', name: python, trust: PATH, pattern: '[/\\]python(?P<version>2\.\d)(?![\d.])'}
- {word: 'ython3', name: python, trust: PATH, pattern: '[/\\][Pp]ython(?P<major>[23])\.?(?P<minor>\d{1,2})t?(?:-32|-64|-arm64)?[/\\]'}
- {word: 'ython2', name: python, trust: PATH, pattern: '[/\\][Pp]ython(?P<major>[23])\.?(?P<minor>\d{1,2})[/\\]'}
- {word: 'cpython-3', name: python, trust: PATH, pattern: 'cpython-(?P<version>3\.\d+\.\d+)[-+]|\.cpython-(?P<major>3)(?P<minor>\d{1,2})'}
- {word: '/versions/3.', name: python, trust: PATH, pattern: 'pyenv/versions/(?P<version>3\.\d+\.\d+)t?/'}
- {word: 'ython/3.', name: python, trust: PATH, pattern: &exact '/[Pp]ython(?:@[\d.]+)?[/-](?P<version>3\.\d+\.\d+)(?:_\d+)?/'}
- {word: 'ython-3.', name: python, trust: PATH, pattern: *exact}
- {word: '/python@3.', name: python, trust: PATH, pattern: *exact}
- {word: '.__version__', trust: BANNER, pattern: '^(?P<name>\w+)\.__version__ ?(?:==?|:|is) ?[''"]?VERSION'}
- {word: '.egg', trust: PATH, pattern: '[/\\](?P<name>[A-Za-z][\w.]*)-(?P<version>\d[\d.]*\d)-py\d'}
- {word: '/node/v', name: node, trust: PATH, pattern: '/node/v(?P<version>\d+\.\d+\.\d+)/'}
- {word: '/ruby-', name: ruby, trust: PATH, pattern: '/ruby-(?P<version>\d\.\d\.\d+)/'}
- {word: '/ruby/', name: ruby, trust: PATH, pattern: '/ruby/(?:gems/)?(?P<version>\d\.\d)\.0'}
- {word: 'Microsoft.NETCore.App', name: dotnet, trust: PATH, pattern: 'Microsoft\.NETCore\.App[/\\](?P<version>\d+\.\d+\.\d+)'}
- {word: 'nsight-systems-', name: nsight-systems, trust: PATH, pattern: 'nsight-systems-(?P<version>20\d\d\.\d(?:\.\d)?)'}

# Install paths on Windows.
- {word: 'PythonSoftwareFoundation', name: python, trust: PATH, pattern: '\.Python\.(?P<version>3\.\d+)_'}
- {word: 'pyenv-win', name: python, trust: PATH, pattern: 'versions[/\\]+(?P<version>3\.\d+\.\d+)'}
- {word: '.cp3', name: python, trust: PATH, pattern: '\.cp(?P<major>3)(?P<minor>\d{1,2})t?-win'}
- {word: 'pythoncore-', name: python, trust: PATH, pattern: 'pythoncore-(?P<version>3\.\d+)'}
- {word: '\python3', name: python, trust: PATH, pattern: '\\python(?P<major>3)(?P<minor>\d{1,2})t?\.dll'}
- {word: 'CUDA\', name: cuda, trust: PATH, pattern: 'CUDA\\+v(?P<version>\d+\.\d)\\'}
- {word: '\jdk', name: java, trust: PATH, pattern: '\\jdk-?(?P<version>\d+(?:\.\d+){0,2})[\w.-]*\\'}
- {word: 'nvm\', name: node, trust: PATH, pattern: 'nvm\\+v(?P<version>\d+\.\d+\.\d+)\\'}
- {word: ':\Ruby', name: ruby, trust: PATH, pattern: 'Ruby(?P<major>\d)(?P<minor>\d)(?:-x64)?\\'}
- {word: ':/Ruby', name: ruby, trust: PATH, pattern: 'Ruby(?P<major>\d)(?P<minor>\d)(?:-x64)?/'}

# Other runtimes, and servers that name their version only in a log line.
- {word: 'PHP ', name: php, trust: BANNER, pattern: '^PHP VERSION\S* \(cli\)'}
- {word: 'Dart SDK version', name: dart, trust: BANNER, pattern: 'Dart SDK version: VERSION'}
- {word: 'Flutter (Channel', name: flutter, trust: BANNER, pattern: 'Flutter \(Channel \w+, v?VERSION'}
- {word: 'Julia Version', name: julia, trust: BANNER, pattern: '^Julia Version VERSION'}
- {word: 'R version ', name: r, trust: BANNER, pattern: '^R version VERSION \('}
- {word: 'Erlang/OTP ', name: erlang, trust: BANNER, pattern: '^Erlang/OTP VERSION \[erts'}
- {word: 'GHC version ', name: ghc, trust: BANNER, pattern: 'GHC version VERSION'}
- {word: 'Godot Engine v', name: godot, trust: BANNER, pattern: 'Godot Engine vVERSION'}
- {word: 'Zephyr OS build', name: zephyr, trust: BANNER, pattern: 'build (?:zephyr-)?vVERSION'}
- {word: ' Comm: ', name: linux, trust: BANNER, pattern: '(?:Not tainted|Tainted: [A-Z ]+) (?P<version>\d\.\d+\.\d+)'}
- {word: 'LLM engine (v', name: vllm, trust: BANNER, pattern: 'LLM engine \(vVERSION\)'}
