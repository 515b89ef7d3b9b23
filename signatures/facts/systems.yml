# Patterns that tell the reporter's operating system.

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
