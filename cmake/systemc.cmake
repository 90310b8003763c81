# Defines linkwave::systemc: the library under SYSTEMC_HOME, or else pkg-config's, and the C++
# standard that it was built with. SystemC puts its version and that standard in a symbol's name, so
# code that assumes others fails to link. LINKWAVE_SYSTEMC_ABI is that part of the name.
find_package(PkgConfig REQUIRED)
set(SYSTEMC_HOME "$ENV{SYSTEMC_HOME}" CACHE PATH "An installed SystemC, in place of the system's")

if(SYSTEMC_HOME)
  find_library(systemc_library systemc NO_CACHE NO_DEFAULT_PATH PATHS ${SYSTEMC_HOME}
               PATH_SUFFIXES lib lib64 lib-linux64 lib/${CMAKE_LIBRARY_ARCHITECTURE})
  set(systemc_headers ${SYSTEMC_HOME}/include)
  if(NOT systemc_library OR NOT EXISTS ${systemc_headers}/tlm)
    message(FATAL_ERROR "SYSTEMC_HOME is ${SYSTEMC_HOME}, which lacks include/tlm or libsystemc")
  endif()
else()
  pkg_check_modules(SYSTEMC REQUIRED systemc>=2.3.4)
  list(GET SYSTEMC_LINK_LIBRARIES 0 systemc_library)
  set(systemc_headers ${SYSTEMC_INCLUDE_DIRS})
endif()

file(STRINGS "${systemc_library}" symbol REGEX "sc_api_version_[0-9_]+cxx[0-9]+L" LIMIT_COUNT 1)
if(NOT symbol MATCHES "sc_api_version_([0-9]_[0-9]+_[0-9]+)_cxx(([0-9][0-9])([0-9][0-9])[0-9][0-9]L)")
  message(FATAL_ERROR "Cannot tell the version and C++ standard of ${systemc_library}")
endif()
string(REPLACE _ . systemc_version ${CMAKE_MATCH_1})
set(systemc_cplusplus ${CMAKE_MATCH_2})
set(LINKWAVE_SYSTEMC_ABI "SystemC ${systemc_version} built as C++${CMAKE_MATCH_4}")
if(CMAKE_MATCH_3 EQUAL 19 OR CMAKE_MATCH_4 GREATER 23)
  message(FATAL_ERROR "${systemc_library} is ${LINKWAVE_SYSTEMC_ABI}. linkwave is C++23, and can "
                      "use a SystemC that was built as C++11 to 23. Build one with "
                      "-DCMAKE_CXX_STANDARD=17, and name it in SYSTEMC_HOME.")
endif()
message(STATUS "linkwave uses ${LINKWAVE_SYSTEMC_ABI}. Whatever links to it is compiled as C++23 "
               "or later, with SC_CPLUSPLUS=${systemc_cplusplus} so that SystemC's headers agree.")

if(NOT TARGET linkwave::systemc)
  find_package(Threads REQUIRED)
  add_library(linkwave::systemc INTERFACE IMPORTED GLOBAL)
  target_link_libraries(linkwave::systemc INTERFACE ${systemc_library} Threads::Threads)
  target_include_directories(linkwave::systemc INTERFACE ${systemc_headers})
  target_compile_definitions(linkwave::systemc INTERFACE SC_CPLUSPLUS=${systemc_cplusplus})
endif()
