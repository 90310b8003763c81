find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

linkwave_library(support USES
  linkwave::netlist Boost::unit_test_framework nlohmann_json::nlohmann_json)
target_compile_definitions(linkwave_support PUBLIC BOOST_TEST_DYN_LINK
  PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(linkwave_support PRIVATE
  ${PROJECT_SOURCE_DIR}/models/kernel/systemc.hpp <boost/test/unit_test.hpp> <nlohmann/json.hpp>
  <fmt/format.h>)
# The tests' own code does little work, and compiles three times as fast without optimization.
target_compile_options(linkwave_support PUBLIC -O0)

foreach(suite unit conformance validation cli)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(${suite}_tests ${sources})
  target_link_libraries(${suite}_tests PRIVATE linkwave::support)
  target_precompile_headers(${suite}_tests REUSE_FROM linkwave_support)
  add_dependencies(${suite}_tests linkwave)
  configure_file(register_cases.cmake.in ${suite}_cases.cmake @ONLY)
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
               ${CMAKE_CURRENT_BINARY_DIR}/${suite}_cases.cmake)
endforeach()

add_executable(crux_programs examples/crux_programs.cpp)
target_link_libraries(crux_programs PRIVATE linkwave::netlist)
add_test(NAME examples/crux_programs COMMAND crux_programs nodes=4)
# 1 + 2 + ... + 4000
set_tests_properties(examples/crux_programs PROPERTIES PASS_REGULAR_EXPRESSION "the sum is 8002000")
