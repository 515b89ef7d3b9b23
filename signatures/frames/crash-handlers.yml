# Code that reports a fault: it is on top of every crash of the programs that use it.
language: native

handlers:
  functions: [
    ucs_handle_error, ucs_error_signal_handler, ucs_debug_handle_error_signal, show_stackframe,
    llvm::sys::RunSignalHandlers, llvm::llvm_unreachable_internal, llvm::report_fatal_error, SignalHandler,
    "*FailureSignalHandler",
    c10::Error::Error, c10::detail::torchCheckFail, c10::detail::torchInternalAssertFail, c10::ThrowEnforceNotMet,
    c10::cuda::c10_cuda_check_implementation, c10::FatalSignalHandler::*,
    "*::EnforceNotMet::EnforceNotMet", "*::SignalHandle",
    art::Runtime::Abort, art::DumpNativeStack,
    node::Abort, node::Assert, node::OnFatalError, node::OOMErrorHandler, V8_Fatal, faulthandler_fatal_error,
    # A failed check ends in its logger, which writes the fatal line and aborts.
    "*LogMessageFatal::*", "*FatalMessage::*", android::base::LogMessage::~LogMessage, "*::FatalLog", "*::WriteFatalLog",
    logging::CheckError::*, logging::CheckFailure, ray::RayLog::~RayLog, arrow::util::ArrowLog::~ArrowLog,
    # Home-made handlers go by much the same names.
    "*print_backtrace", "*print_stacktrace", "*print_stack_trace", "*printStackTrace", "*printBacktrace",
    "*PrintBacktrace", "*dump_backtrace", "*GetStackTrace", "*CurrentStackTrace", "*StackTrace::StackTrace", "*crash_handler",
    "*handle_crash", "*segv_handler", "*segfault_handler", "*StackDumpSignalHandler",
    "*handle_fatal_signal", "*system_backtrace", sigsegv, vpanic, "*Exception::*Exception",
    "*terminate_handler", "*TerminateHandler",
  ]

noise:
  functions: [
    backtrace, llvm::sys::PrintStackTrace, llvm::sys::CleanupOnSignal, CrashRecoverySignalHandler, google::LogMessage::*,
    google::logging_fail, google::DumpStackTraceAndExit, "*::GetCurrentTraceBackString", c10::get_backtrace,
    c10::SetStackTraceFetcher*, __asan*, __sanitizer*, __tsan*, __msan*, __ubsan*, __lsan*, _Py_DumpStack, faulthandler_*,
  ]
  modules: [libasan*, libtsan*, libubsan*, libclang_rt.*, vgpreload_*]
