title: a part of cuDNN is not on the library path
type: class
cause: >-
  cuDNN loads its parts as it needs them, and this major version of it is not installed, or lies where the loader does
  not look.
workaround: >-
  install the major version in the message (for CUDA 12, `pip install "nvidia-cudnn-cu12==9.*"` or `==8.*`), and put its
  `site-packages/nvidia/cudnn/lib` on `LD_LIBRARY_PATH` before Python starts. CTranslate2 needs cuDNN 9 from 4.5.0 on,
  and 8 before.
match:
  message:
    - Unable to load any of {libcudnn_
    - regex: 'Could not load library (libcudnn_\w+\.so\.\d+)\. Error: \1: cannot open shared object'
    - regex: 'Could not locate cudnn_\w+\.dll'
leads_to: [SIGABRT, Cannot load symbol cudnn, Process abort signal]
variants:
  - when: {text: Could not locate cudnn_}
    workaround: >-
      install the major version of cuDNN that ends the DLL's name, and put its `bin` folder on `PATH`. CTranslate2 needs
      cuDNN 9 from 4.5.0 on, and 8 before; torch brings 9 from 2.4.0 on.
sources:
  - https://github.com/SYSTRAN/faster-whisper/issues/1086
  - https://github.com/SYSTRAN/faster-whisper/issues/1182
  - https://github.com/SYSTRAN/faster-whisper/issues/1080
  - https://github.com/OpenNMT/CTranslate2/issues/1780
examples:
  match:
    - says: LD_LIBRARY_PATH
      report: |
        Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}
        Invalid handle. Cannot load symbol cudnnCreateTensorDescriptor
        Aborted (core dumped)
    - |
      Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory
      Aborted (core dumped)
    - says: "`PATH`"
      report: Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!
  no_match:
    - |
      Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file: No such file or directory
      Aborted (core dumped)
