# How each language's frames are spelt, so that the same code is equal across builds and machines.
#
# rewrite   Patterns and their replacements, applied to a function's name in this order. They take out what compilers
#           and runtimes generate.
# standard  A pattern for the paths of the standard library, which have forward slashes.
# suffixes  Of its source files. They tell the language of a stack in no known format.
# classless The words of errors that print no class, each with its class.
# maker     The name under which the runtime's version is filed, if that is not the language's.

native: {}  # see bot/extract/symbols.py

python:
  suffixes: [py]

java:
  suffixes: [java, kt, scala]
  rewrite:
    # Lambdas, proxies and mocks get a number or a random tag, and so do the methods of a mixin.
    - ['\$\$Lambda[^.]*|\$\$\w+\$\$\w+|_\$\$_\w+|\$(?:\w+Proxy|\w+Mock|ByteBuddy|auxiliary)\$\w+|(?<=\$)\d+|(?<=Accessor)\d+|(?<=\$Proxy)\d+|(?<=jdk\.proxy)\d+|\$[a-z]{3}\d{3}(?=\$)', '']
    - ['lambda\$([\w<>]+?)\$.*', '\1']
    - ['\$(?=\.)|(?<!\$)\$++$', '']

javascript:
  suffixes: [js, mjs, ts]
  maker: node
  rewrite:
    - ['^(?:async )?(?:new )?| \[as .*', '']
    - ['(?<![/<])[/<]++(?<=<)$', '']  # Firefox's mark of a closure
  standard: '^(?:node:|internal/)'

go:
  suffixes: [go]
  rewrite:
    - ['^.*/vendor/', '']
    - ['\[\.\.\.\]|-fm\b|·\d+|\.(?:func|gowrap|deferwrap)\d+(?:\.\d+)*|[(*)]', '']  # generics, closures and receivers
  standard: '/go/src/|/libexec/src/'

dotnet:
  suffixes: [cs]
  rewrite:
    - ['\+', '.']  # a nested class
    - ['(?:<>c\w*(?:`\d+)?\.)?<+(\w+)>.*', '\1']  # closures, iterators and async methods
    - ['`\d+|\[[^\[\]]*\]', '']  # generics

ruby:
  suffixes: [rb]
  rewrite:
    - ['^(?:(?:block|rescue|ensure)(?: \(\d+ levels\))? in )+', '']
  standard: '/lib/ruby/|^<internal:'

dart:
  suffixes: [dart]
  rewrite:
    - ['^new |\.<(?:anonymous closure|fn|async)>', '']
  standard: '^(?:dart:|dart-sdk/|org-dartlang-sdk:)'
  classless:
    'Bad state: ': StateError
    Invalid argument: ArgumentError
    Unsupported operation: UnsupportedError
    Concurrent modification: ConcurrentModificationError
    Stack Overflow: StackOverflowError
    Failed assertion: AssertionError

php:
  suffixes: [php]
  rewrite:
    - ['\\+', '\\']
    - ['->', '::']
    - ['(?<![\w\\])(?:\w++\\)*+\{closure[^}]*\}', '{closure}']

lua:
  suffixes: [lua]

julia:
  suffixes: [jl]
  rewrite:
    # The body of a function with keywords, and closures:  #total#12    (::var"#total#3")    #3#4
    - ['^#([^#\d][^#]*)#\d+$|^\(::(?:.*?var"#*([^"#\d][^"#]*)?.*|.*)\)$|^#[\d#]+$', '\1\2']
  standard: '/stdlib/v|/julia/base/|^\./.*\.jl$'

r:
  rewrite:
    - [':::', '::']

# As Elixir spells a function. A closure counts as the function that holds it.
erlang:
  rewrite:
    - ['[''"]', '']
    - ['^:?(?:Elixir\.)?', '']
    - [':', '.']
    - ['\.-([^/]+)/\d+-.*', '.\1']

haskell:
  maker: ghc

gdscript: {}

other: {}
