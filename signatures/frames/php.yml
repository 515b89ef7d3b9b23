language: php

noise:
  functions: [
    "{main}", call_user_func*, require, require_once, include, include_once, ReflectionMethod::invoke*,
    # Middleware, and the handlers that turn a warning into an exception.
    'Illuminate\Pipeline\*', 'Illuminate\Foundation\Bootstrap\HandleExceptions::*', 'Illuminate\Container\BoundMethod::*',
    'Symfony\Component\ErrorHandler\*', WP_Hook::*,
  ]
