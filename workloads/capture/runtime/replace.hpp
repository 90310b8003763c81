// The runtime takes the place of library functions by defining their symbols in the program, where
// the C++ library finds them too.
//
// It uses no containers or algorithms of the standard library: the linker could give it the
// program's instrumented copy of one.
#pragma once

#include <dlfcn.h>

#define LINKWAVE_DEFINE(result, name, symbol, ...)    \
  [[gnu::weak]] result name(__VA_ARGS__) asm(symbol); \
  result name(__VA_ARGS__)

/// Heads the definition of a library's function, which the runtime knows as `own_NAME`.
#define REPLACE(result, name, ...) LINKWAVE_DEFINE(result, own_##name, #name, __VA_ARGS__)

/// Heads the definition of a function that the compiler's instrumentation calls.
#define HOOK(result, name, ...) LINKWAVE_DEFINE(result, hook_##name, "__tsan_" #name, __VA_ARGS__)

/// The C library's own function.
#define ORIGINAL(name) reinterpret_cast<decltype(&::name)>(dlsym(RTLD_NEXT, #name))
