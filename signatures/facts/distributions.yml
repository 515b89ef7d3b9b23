# What import names say about distributions. A name that is not here is taken for the distribution's own.

# Import names that differ from the distribution's. Of several, the one in the report's package list counts, or else the
# first. Names that map to one distribution are one package, which cannot be at odds with itself over versions.
imports:
  _pytest: [pytest]
  absl: [absl-py]
  attr: [attrs]
  awq: [autoawq]
  bs4: [beautifulsoup4]
  bson: [pymongo]
  Crypto: [pycryptodome, pycrypto]
  Cryptodome: [pycryptodomex]
  cupy: [cupy, cupy-cuda11x, cupy-cuda12x, cupy-cuda13x]
  cv2: [opencv-python, opencv-python-headless, opencv-contrib-python, opencv-contrib-python-headless]
  dateutil: [python-dateutil]
  discord: [discord-py, py-cord]
  dns: [dnspython]
  docx: [python-docx]
  dotenv: [python-dotenv]
  faiss: [faiss-cpu, faiss-gpu]
  fastchat: [fschat]
  fitz: [pymupdf]
  flashinfer: [flashinfer-python]
  functorch: [torch]
  git: [gitpython]
  github: [pygithub]
  gitlab: [python-gitlab]
  google.cloud.storage: [google-cloud-storage]
  google.protobuf: [protobuf]
  googleapiclient: [google-api-python-client]
  grpc: [grpcio]
  hydra: [hydra-core]
  jose: [python-jose]
  jwt: [pyjwt]
  lightning_fabric: [pytorch-lightning]
  llama_cpp: [llama-cpp-python]
  markdown_it: [markdown-it-py]
  mpl_toolkits: [matplotlib]
  multipart: [python-multipart]
  MySQLdb: [mysqlclient]
  nacl: [pynacl]
  onnxruntime: [onnxruntime, onnxruntime-gpu]
  open_clip: [open-clip-torch]
  OpenSSL: [pyopenssl]
  opentelemetry.sdk: [opentelemetry-sdk]
  opentelemetry.semconv: [opentelemetry-semantic-conventions]
  opentelemetry.trace: [opentelemetry-api]
  paddle: [paddlepaddle, paddlepaddle-gpu]
  PIL: [pillow]
  pkg_resources: [setuptools]
  pptx: [python-pptx]
  psycopg2: [psycopg2, psycopg2-binary]
  pywt: [pywavelets]
  rest_framework: [djangorestframework]
  serial: [pyserial]
  skimage: [scikit-image]
  sklearn: [scikit-learn]
  socketio: [python-socketio]
  telegram: [python-telegram-bot]
  torchgen: [torch]
  umap: [umap-learn]
  websocket: [websocket-client]
  whisper: [openai-whisper]
  yaml: [pyyaml]
  zmq: [pyzmq]

# Distributions that bear their import name, and that need no package list to be taken for installed ones.
common: [aiohttp, anyio, click, fastapi, gguf, gradio, httpx, jinja2, jsonschema, langchain, omegaconf, openai, pyparsing,
  requests, sqlalchemy, starlette, timm, tqdm, trl, urllib3, werkzeug]

# Names in `packages.yml` that are no Python distributions, whatever an index may have under them.
not_distributions: [python, java, node, go, rust, ruby, dotnet, cuda, cudnn, nccl, nvidia-driver, nsight-systems, rocm,
  openmpi, ucx, apex, faiss, conda, npm, cargo, gcc, clang, llvm, glibc, php, dart, flutter, julia, elixir, erlang, zig,
  ghc, godot, luajit, swift, esp-idf, zephyr]

# Python's message on a class does not say whose it is. These are passed many keywords, which come and go.
classes:
  accelerate: [Accelerator]
  peft: [LoraConfig]
  transformers: [BitsAndBytesConfig, Seq2SeqTrainer, Seq2SeqTrainingArguments, TrainingArguments]
  trl: [DPOConfig, DPOTrainer, GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer]

# Folders that several distributions share. `azure.identity` is the distribution `azure-identity`.
namespaces: [azure, azure.mgmt, azure.storage, backports, google, google.cloud, jaraco, llama_index, megatron, nvidia,
  opentelemetry, ruamel, sphinxcontrib, zope]

# Names that a folder of any project may bear, and so say nothing of a distribution.
local: [api, app, apps, backend, common, config, configs, core, data, demo, examples, helpers, lib, libs, main, model,
  models, modules, scripts, server, settings, setup, src, test, tests, tools, train, util, utils]

# What older Pythons had in their standard library.
standard: [aifc, asynchat, asyncore, audioop, cgi, cgitb, crypt, distutils, imghdr, imp, lib2to3, pipes, smtpd, telnetlib]
