find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

linkwave_library(support USES
  linkwave::netlist Boost::unit_test_framework nlohmann_json::nlohmann_json)
target_compile_definitions(linkwave_support PUBLIC BOOST_TEST_DYN_LINK
  PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(linkwave_support PRIVATE
  ${PROJECT_SOURCE_DIR}/models/kernel/systemc.hpp <boost/test/unit_test.hpp> <nlohmann/json.hpp>
  <fmt/format.h>)
# The tests' own code does little work, and compiles three times as fast without optimization.
target_compile_options(linkwave_support PUBLIC -O0)
# GCC finds fault with a conversion inside Boost 1.74's BOOST_TEST.
target_compile_options(linkwave_support PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-conversion>)

add_subdirectory(benchmarks/programs EXCLUDE_FROM_ALL)
add_subdirectory(fuzz)

foreach(suite unit conformance validation cli)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(${suite}_tests ${sources})
  target_link_libraries(${suite}_tests PRIVATE linkwave::support)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${suite}_tests REUSE_FROM linkwave_support)
  endif()
  add_dependencies(${suite}_tests linkwave)
  configure_file(register_cases.cmake.in ${suite}_cases.cmake @ONLY)
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
               ${CMAKE_CURRENT_BINARY_DIR}/${suite}_cases.cmake)
endforeach()
target_link_libraries(cli_tests PRIVATE linkwave::fuzz)

# Here the examples are only linted, apart from the plug-in that tests load. `package` builds them.
add_subdirectory(examples EXCLUDE_FROM_ALL)
target_compile_options(own_plugin PRIVATE -O0)
add_dependencies(cli_tests own_plugin)
if(LINKWAVE_INSTALL)
  foreach(use installed fetched debian)
    add_test(NAME package/${use} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${use} ${PROJECT_BINARY_DIR})
    set_tests_properties(package/${use} PROPERTIES COST 100 ENVIRONMENT
      "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS};SYSTEMC_HOME=${SYSTEMC_HOME}")
  endforeach()
endif()
