# Python's messages for a name that a package lacks. In a pattern, {name} stands for one of the parts.

parts:
  quote: '[''"`‘’]?'
  name: '{quote}(?P<name>{identifier})(?![\w.]*\w){quote}'
  module: '{quote}(?P<module>{dotted})(?![\w.-]*\w){quote}'
  owner: '{quote}(?P<owner>{dotted}){quote}'

# Each is the kind of question to ask the index, and a pattern. The first that fits counts.
messages:
  # cannot import name 'interp' from 'scipy' (/venv/lib/python3.11/site-packages/scipy/__init__.py)
  - [name, 'cannot import name {name}(?: from {module}(?: \((?P<path>.{1,400}))?)?']
  # No module named 'triton.ops'
  - [module, 'No module named {module}']
  # module 'numpy' has no attribute 'float'
  - [name, '\b[Mm]odule {module} has no attribute {name}']
  # type object 'OmegaConf' has no attribute 'is_config'
  - [attribute, 'type object {owner} has no attribute {name}']
  # 'tqdm' object has no attribute 'reset'
  - [attribute, '(?:^|: ){owner} object has no attribute {name}']
  # Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'
  - [keyword, '(?<![\w.>]){owner}\(\) got an unexpected keyword argument {name}']

# A circular import, a file that shadows a package, and a folder that is left where a package was.
other-cause: 'partially initialized|circular import|is not a package|consider renaming|unknown location'
