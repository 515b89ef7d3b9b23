language: native
noise:
  functions: ["trampoline_*"]
  modules: ["libtrampoline.so*"]
  files: ["*/trampoline/*"]
  identities: [trampoline_enter]
handlers:
  functions: [report_fatal_signal]
runtime:
  functions: ["tinyrt_*"]
idle:
  functions: [park_worker]
keep:
  functions: [trampoline_patch]
libraries:
  Sprocket:
    modules: ["libsprocket.so*"]
