# Patterns that tell the reporter's operating system and GPU.

# Traces and paths show where the program ran. They outweigh names, since people write from a laptop about a server.
traces:
  linux: '\.so(?:\.\d+)*(?![\w/.])|-linux-gnu\b|/dist-packages/|(?<![\w.])/home/\w|\(core dumped\)|/usr/lib64/'
  macos: '\.dylib\b|(?<![\w:.])/Users/\w|/opt/homebrew/|/Library/Frameworks/|\bEXC_[A-Z_]{5,}|objc\[\d+\]'
  windows: '\b[A-Za-z]:\\{1,2}\w|\b[A-Z]:/\w|\\site-packages\\|\[WinError |Windows fatal exception|\b0x[cC]0000[0-9a-fA-F]{3}\b'

# Whole words, in any case.
names:
  linux: 'linux|ubuntu|debian|centos|fedora|rhel|red hat|suse|nixos|alpine|manjaro|wsl ?2?|colab'
  macos: 'mac ?os ?x?|os ?x|darwin|macbook|apple silicon'
  windows: '(?-i:Windows)|windows[ -]?(?:\d+|server)|(?<=on )windows|(?<=: )windows|win(?:32|64| ?1[01])'

clues:
  # OS: Ubuntu 22.04.3 LTS (x86_64)   or   ### Platform, with the answer on a later line
  field: '(?im)^[^\w\n]{0,8}(?:os|operating system|platform)\b[\w ]{0,25}(?:\([^)\n]{0,60}\))?[*_ ]{0,4}[:|=\n]\s{0,8}(.{1,100})'
  # A clause that has one of these words names a machine on which nothing fails.
  works: '(?i)(?<!not )(?<!n''t )\b(?:works?|worked|working|fine|no (?:problem|issue)s?|succeeds?)\b'
  clause-end: '(?i)[\n;,]|\. |\b(?:but|while|whereas)\b'
  # NVIDIA GeForce RTX 5090 with CUDA capability sm_120   or   Found GPU0 Tesla K40c which is of cuda capability 3.5
  capability: '(?i)(?:with CUDA capability sm_(\d\d?)(\d)|which is of (?:cuda|compute) capability (?:\(CC\) )?(\d\d?)\.(\d))'
  # A GPU's line in collect_env or nvidia-smi. gpus.yml has the models.
  listed-gpu: '(?m)^(?:GPU models and configuration: *)?GPU \d+: .*|^\| +\d+ +(?:NVIDIA|Tesla|GeForce|Quadro) .*'
  # CUDA used to build PyTorch: 12.1
  torch-cuda: '(?:CUDA used to build PyTorch|torch\.version\.cuda)\W{1,5}(\d{1,2}\.\d)\b'
