# Rust's panic machinery and start-up, under the names of old and new releases.
language: native

handlers:
  functions: [
    rust_begin_unwind, __rustc::rust_begin_unwind, core::panicking::*, std::panicking::begin_panic*, rust_panic, rust_fail,
    core::result::unwrap_failed, core::option::expect_failed, core::option::unwrap_failed,
    "*::begin_unwind*", upcall_fail, "failure::fail_*", "panicking::panic*",
  ]

noise:
  functions: [
    std::panicking::*, std::panic::*, std::backtrace*, std::sys::*, std::sys_common::*, std::rt::*, std::thread::*,
    core::option::Option::unwrap, core::option::Option::expect, core::result::Result::unwrap, core::result::Result::expect,
    core::ops::function::*, core::fmt::write, std::io::Write::write_fmt, alloc::boxed::Box::call*, backtrace::*,
    __rust_*, rust_try*, "rt::*", "unwind::*", "task::Task*", "*rustrt::*", lang_start, thread::thread_start,
  ]

runtime:
  functions: [core::*, alloc::*]
  files: ["/rustc/*/library/*"]

# A release build's backtrace has no paths, and a name alone does not tell a dependency from a crate of the workspace.
libraries:
  tokio: {functions: [tokio::*, tokio_util::*]}
  hyper: {functions: [hyper::*, hyper_util::*]}
  reqwest: {functions: [reqwest::*]}
  rustls: {functions: [rustls::*]}
  rayon: {functions: [rayon::*, rayon_core::*]}
  serde: {functions: [serde::*, serde_json::*]}
  regex: {functions: [regex::*, regex_automata::*]}
  chrono: {functions: [chrono::*]}
  clap: {functions: [clap::*, clap_builder::*]}
  pyo3: {functions: [pyo3::*]}
  wgpu: {functions: [wgpu::*, wgpu_core::*, wgpu_hal::*]}
  winit: {functions: [winit::*]}
  polars: {functions: [polars_core::*, polars_arrow::*]}
