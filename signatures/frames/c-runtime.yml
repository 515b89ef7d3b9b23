# The C and C++ runtimes, and the systems under them. ../README.md explains the sections.
language: native

handlers:
  functions: [
    # The trampoline through which the kernel enters a signal handler. UCX names it after the nearest symbol.
    __restore_rt, __restore, _sigtramp, __sigaction, __kernel_rt_sigreturn, __kernel_sigreturn, killpg, __funlockfile,
    KiUserExceptionDispatch*, KiExceptionDispatch,
    # Dying on purpose.
    abort, __abort, __assert_fail, __assert_rtn, __assert2, __assert, _assert, _wassert, __cxa_throw, __cxa_rethrow,
    objc_exception_throw, _CxxThrowException, std::terminate, __stack_chk_fail, __chk_fail, malloc_printerr,
    "+[NSException raise:*", "-[NSAssertionHandler *", _CFThrowFormattedException,
    g_assertion_message*, g_assert_warning, qt_assert*, QMessageLogger::fatal,
    # The checks of _FORTIFY_SOURCE, and of the C++ libraries' hardening.
    __fortify_fail*, __fdelt_warn, __fdelt_chk, __longjmp_chk, ____longjmp_chk, __fortify_fatal, __chk_fail_overflow,
    std::__glibcxx_assert_fail, std::__libcpp_verbose_abort, _invalid_parameter*, _invoke_watson, __report_gsfailure,
    # Objective-C looks for someone to answer a message that the object does not know.
    ___forwarding___, _CF_forwarding_prep_*, __forwarding_prep_*, "*doesNotRecognizeSelector:]",
    # Terminate handlers.
    __cxxabiv1::__terminate, std::__terminate, __cxa_call_terminate, __clang_call_terminate, __std_terminate, terminate,
    __cxa_pure_virtual, _purecall, __cxa_rethrow*, std::rethrow_exception, objc_exception_rethrow, objc_terminate,
  ]
  # The trampoline, where a tool finds its file and no name.
  files: ["*/sysdeps/*sigaction.c"]

noise:
  functions: [
    # Raising a signal.
    raise, gsignal, kill, tgkill, pthread_kill*, __pthread_kill*, __kernel_vsyscall, _dl_sysinfo_int80, syscall,
    __libc_do_syscall, __libc_message*, __libc_fatal, __fortify_fail*, __assert_fail_base, abort_message, g_log, g_logv,
    _g_log_abort, g_log_*, qt_message*, qFatal, RaiseException, RaiseFailFastException, __exceptionPreprocess,
    "__*_chk", __invoking___, "-[NSInvocation invoke*", _C_specific_handler, __C_specific_handler, RtlDispatchException,
    # C++ exceptions.
    __cxa_*, __cxxabiv1::*, __gnu_cxx::__verbose_terminate_handler, std::__terminate, std::__throw_*, _Unwind_*,
    __gxx_personality*, __clang_call_terminate, demangling_terminate_handler, default_terminate_handler, _objc_terminate,
    # The allocator notices damage that was done elsewhere.
    malloc, calloc, realloc, free, cfree, _int_malloc, _int_free*, _int_realloc, malloc_consolidate, unlink_chunk,
    munmap_chunk, tcache_*, malloc_report, malloc_vreport, malloc_zone_*, szone_*, operator new*, operator delete*,
    # The start and the end of a process or a thread.
    _start, start, __libc_*, start_thread, clone, clone3, __clone*, thread_start, _pthread_start, _pthread_body,
    __pthread_start, __start_thread, __thread_entry, start_wqthread, _pthread_wqthread, execute_native_thread_routine*,
    std::thread::*, std::__thread_proxy, BaseThreadInitThunk, RtlUserThreadStart, _RtlUserThreadStart, __RtlUserThreadStart,
    "*CRTStartup", __scrt_common_main*, invoke_main, exit, __run_exit_handlers, on_exit,
    # Calls that only pass a call on, and event loops.
    __CFRunLoop*, __CFRUNLOOP_*, CFRunLoopRun*, GSEventRun*, UIApplicationMain, NSApplicationMain, _dispatch_*,
    std::_Function_handler::*, std::function::operator(), std::__invoke*, std::__function::*, std::call_once,
    __pthread_once*, pthread_once, ffi_call*, ffi_closure*,
  ]

runtime:
  functions: [
    std::*, __gnu_cxx::*, mem*_sse*, __mem*, __str*, __wcs*, _platform_*, memcpy, memmove, memset, memcmp, memchr, strlen,
    strcmp, strncmp, strcpy, strncpy, strcat, strchr, strdup, "*printf", __vfprintf*, _IO_*, pthread_*, __pthread_*,
    ___pthread_*, __lll_*, __futex*, futex_*, _dl_*, dlopen*, __dlopen*, dl_open_worker*, call_init, poll, __poll, select,
    # Tools that show no library name a stripped function of glibc after the nearest exported one.
    __xmknodat, __nss_*, __default_morecore, __fsetlocking, timer_settime, __res_*, __xstat*,
    epoll_wait, objc_msgSend*, objc_retain*, objc_release*,
  ]
  modules: [
    libc.so*, libc-2.*, libpthread*, libm.so*, libm-2.*, libdl.so*, libdl-2.*, librt.so*, ld-linux*, ld-2.*, ld-musl*, ld.so*,
    linux-vdso*, linux-gate*, "[vdso]", libstdc++*, libc++*, libgcc_s*, libunwind*, libffi*,
    libsystem_*, libSystem*, libdyld*, dyld, libobjc*, libdispatch*,
    ntdll*, kernel32*, KERNEL32*, KernelBase*, KERNELBASE*, kernelbase*, ucrtbase*, msvcrt*, msvcp*, MSVCP*,
    vcruntime*, VCRUNTIME*,
  ]
  files: ["*/sysdeps/*", "*/include/c++/*", "./nptl/*", "./malloc/*", "./elf/*", "./stdlib/*"]

idle:
  functions: [
    "*cond_wait*", "*cond_timedwait*", "*cond_clockwait*", "*futex_wait*", "*futex_abstimed_wait*", "*sem_wait*", poll, __poll, ppoll,
    select, __select, epoll_wait, epoll_pwait, "*nanosleep*", sigwait*, accept, accept4, __psynch_cvwait, mach_msg*, kevent*,
    __workq_kernreturn, NtWaitFor*, ZwWaitFor*,
  ]
