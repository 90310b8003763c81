# Defines linkwave_systemc: the library, and the C++ standard that it was built with. SystemC
# encodes that standard in a symbol's name, so code that assumes another one fails to link.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)

if(NOT LINKWAVE_SYSTEMC_STANDARD)
  list(GET SYSTEMC_LINK_LIBRARIES 0 library)
  file(STRINGS "${library}" symbol REGEX "sc_api_version_[0-9_]+cxx[0-9]+L" LIMIT_COUNT 1)
  if(NOT symbol MATCHES "cxx([0-9]+L)")
    message(FATAL_ERROR "Cannot tell the C++ standard of ${library}; "
                        "set LINKWAVE_SYSTEMC_STANDARD, for example to 201703L")
  endif()
  set(LINKWAVE_SYSTEMC_STANDARD ${CMAKE_MATCH_1} CACHE STRING "SystemC's own __cplusplus")
endif()

add_library(linkwave_systemc INTERFACE)
target_link_libraries(linkwave_systemc INTERFACE PkgConfig::SYSTEMC)
target_compile_definitions(linkwave_systemc INTERFACE SC_CPLUSPLUS=${LINKWAVE_SYSTEMC_STANDARD})
