# Interpreters and virtual machines, as native code. Their frames are the same whatever the program does.
# A project that is one of them lists its own under `keep`.
language: native

noise:
  functions: [
    # CPython. A static build has no library name to go by, so its inner functions are listed too.
    _Py*, PyEval_*, PyObject_*, PyRun_*, Py_*, PyImport_*, PyModule_*, PyCFunction_*, PyVectorcall_*, PyErr_*, PyGILState_*,
    PyThread_*, PyType_*, PyDict_*, PyList_*, PyTuple_*, PyUnicode_*, PyLong_*, PyNumber_*, PySequence_*, PyIter_*, PyMem_*,
    PyGC_*, PyBytes_*, PyArg_*, PyMethod_*, PyInit__collections,
    pymain_*, pyrun_*, run_mod, run_eval_code_obj, call_function, do_call_core, do_call, ext_do_call, fast_function,
    function_call, function_code_fastcall, cfunction_*, method_vectorcall*, method_call, instancemethod_call, slot_tp_*,
    type_call, builtin_exec*, builtin___import__, builtin_eval*, object_vacall, gen_send_ex*, t_bootstrap, thread_run,
    pythread_wrapper, subtype_dealloc, trace_call_function, _ctypes_callproc, _call_function_pointer, PyCFuncPtr_call,
    # Glue between it and an extension.
    pybind11::cpp_function::*, pybind11::detail::argument_loader::*, __Pyx_*, nanobind::detail::nb_func_*,
    # V8, HotSpot, Android's and Ruby's.
    Builtins_*, StubRoutines::*, JavaCalls::*, art_quick_*, rb_vm_exec, vm_exec*, vm_call*, vm_sendish,
    # Julia's, R's, Lua's, PHP's, Erlang's and GDScript's.
    jl_apply*, ijl_apply*, _jl_invoke, ijl_invoke, jl_invoke, jl_toplevel_eval*, ijl_toplevel_eval*, jl_interpret_toplevel_thunk,
    jl_repl_entrypoint, jfptr_*, Rf_eval, Rf_applyClosure, bcEval*, R_execClosure, luaD_*, luaV_execute, lua_pcall*, lua_call*,
    lj_BC_*, execute_ex, zend_execute*, ZEND_DO_*, process_main, GDScriptFunction::call, GDScriptInstance::call*,
  ]

runtime:
  modules: [python, python2*, python3*, Python, Python3, python.exe, libpython*, _ctypes.*, libruby*]
  files: [
    "*/Objects/*.c", "Objects/*.c", "*/Python/*.c", "Python/*.c", "*/Python/*.h", "Python/*.h", "*/Include/*.h", "*/Modules/main.c",
    "Modules/main.c", "*/Modules/gcmodule.c", "*Programs/python.c",
  ]
