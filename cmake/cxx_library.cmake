# Sets LINKWAVE_LIBSTDCXX to the release of the libstdc++ that the compiler uses, which for clang is
# not its own version. It is empty with another standard library.
include(CheckTypeSize)
block()
  set(CMAKE_EXTRA_INCLUDE_FILES version)
  set(CMAKE_REQUIRED_QUIET ON)
  check_type_size("char[_GLIBCXX_RELEASE]" LINKWAVE_LIBSTDCXX BUILTIN_TYPES_ONLY LANGUAGE CXX)
endblock()
