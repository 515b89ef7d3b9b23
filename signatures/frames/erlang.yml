language: erlang

# Erlang and Elixir. Functions are spelt `module.function`.
noise:
  functions: [
    proc_lib.*, gen.do_call, gen_server.handle_msg, gen_server.try_*, gen_server.init_it, gen_server.loop, erl_eval.*, init.*,
    escript.*, elixir_compiler.*, elixir_lexical.*, elixir.eval*, Code.require_file, Module.ParallelChecker.*,
    Task.Supervised.*, ExUnit.Runner.*, erlang.error, erlang.apply,
  ]

runtime:
  modules: [stdlib, kernel, elixir, erts]
  functions: [erlang.*, lists.*, maps.*, ets.*, gen_server.*, gen_statem.*, Enum.*]
