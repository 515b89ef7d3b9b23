language: julia

noise:
  identities: [
    "error.jl:*", "boot.jl:eval", "boot.jl:include", "client.jl:*", "loading.jl:*", "Base.jl:include", "essentials.jl:invokelatest",
    "*REPL*:top-level scope", "none:top-level scope", "src/REPL.jl:*",
  ]
