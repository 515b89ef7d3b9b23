title: a DLL fails to initialise on Windows
type: class
cause: >-
  the Visual C++ runtime that was loaded (`msvcp140.dll`) is older than 14.40, which code from Visual Studio 17.10 and
  later needs.
inferred: true
workaround: >-
  install Microsoft's current Visual C++ Redistributable. conda has its own copy, so there run
  `conda install conda-forge::vs2015_runtime`.
match:
  # Windows translates the text, and Python gives the number only for a DLL that it loads by name.
  - message: &failed
      - WinError 1114
      - DLL load failed ... initialization routine failed
      - DLL load failed ... 初始化例程失败
      - DLL load failed ... Initialisierungsroutine ist fehlgeschlagen
    # On torch 2.9 and later these two have a signature of their own.
    without: [c10.dll, torch_python.dll]
  - message: *failed
    versions: {torch: "<2.9"}
  - frames: [{function: "*tx_do_lock"}]
    text: msvcp140
named_by: [Redistributable, vc_redist]
sources:
  - https://github.com/microsoft/onnxruntime/pull/21005
  - https://github.com/onnx/onnx/issues/6267
  - https://github.com/microsoft/STL/issues/4730
  - https://github.com/lazydog28/mc_auto_boss/issues/205
examples:
  match:
    - says: Redistributable
      report: |
        Traceback (most recent call last):
          File "C:\env\Lib\site-packages\sprocket\__init__.py", line 9, in <module>
            from sprocket._native import run
        ImportError: DLL load failed while importing _native: A dynamic link library (DLL) initialization routine failed.
    - "ImportError: DLL load failed while importing _native: 动态链接库(DLL)初始化例程失败。"
    - |
      torch==2.5.1
      OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.
  no_match:
    - "ImportError: DLL load failed while importing _native: The specified module could not be found."
    - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\env\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
