# The runtimes of other compiled languages, the Linux kernel, and firmware.
language: native

handlers:
  functions: [
    # Swift
    _assertionFailure, _fatalErrorMessage, swift_runtime_failure, swift_unexpectedError, swift::fatalError*,
    # The Linux kernel
    dump_stack*, __dump_stack, show_stack, "asm_exc_*", do_page_fault, page_fault, async_page_fault, kasan_report, __warn,
    # ESP-IDF and Zephyr
    panic_abort, esp_system_abort, __assert_func, _esp_error_check_failed, invoke_abort, vApplicationStackOverflowHook,
    z_fatal_error, assert_post_action,
  ]

noise:
  functions: [
    # Swift
    swift_retain*, swift_release*, _swift_release_dealloc, swift_job_run*, swift::runJobInEstablishedExecutorContext,
    # D
    _d_*,
    # Zig
    posixCallMainAndExit, callMain*, callMainWithArgs, defaultPanic, panicImpl, panicExtra, unwrapNull, outOfBounds,
    integerOverflow, reachedUnreachable,
    # The Linux kernel
    entry_SYSCALL*, do_syscall_*, x64_sys_call, ret_from_fork*, kthread, worker_thread, process_one_work, el0_svc*, el0t_64_sync*,
    invoke_syscall, do_el0_svc, __die, __die_body, page_fault_oops, exc_page_fault,
    # ESP-IDF and Zephyr
    vPortTaskWrapper, loopTask, main_task, z_thread_entry, bg_thread_main,
  ]

runtime:
  files: ["*/lib/std/*.zig", "*/zig/std/*.zig"]
