language: dart

noise:
  # The event loop, zones, and the throwing itself.
  files: ["dart:async*", "dart:isolate*", "dart-sdk/lib/async/*", "dart:core-patch/errors_patch.dart", "*/ddc_runtime/*"]
  functions: [Object.noSuchMethod, Error._throw*, Error.throwWithStackTrace]

runtime:
  modules: [flutter, flutter_test, test_api, stack_trace]
