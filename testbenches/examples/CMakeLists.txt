# A project of its own, which uses an installed linkwave:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 4.4)
project(linkwave_examples LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
  find_package(linkwave 0.1 REQUIRED)
endif()

function(expect name printed)
  if(PROJECT_IS_TOP_LEVEL)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${printed}")
  endif()
endfunction()

# Builds NAME.cpp, and tests that with these arguments it prints what is expected.
function(linkwave_example name printed)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE linkwave::linkwave)
  expect(${name} "${printed}" ${name} ${ARGN})
endfunction()

enable_testing()

linkwave_example(link_chips "0x5a came through the crossbar")
# 45 m at 4.9 ns/m is 44 cycles of 5 ns.
linkwave_example(delay_line "the block comes by every 220 ns")
linkwave_example(own_processor "read 42, and the cache missed 1 of 2 times"
                 ${CMAKE_CURRENT_SOURCE_DIR}/own_processor.yaml)

linkwave_add_plugin(own_plugin own_plugin.cpp)
# Of ten passes over 17 lines, LRU would miss all 170 times. MRU misses once more in each pass.
expect(own_plugin "\"l1_misses\": 26," linkwave::program run ${CMAKE_CURRENT_SOURCE_DIR}/own_plugin.yaml
       --json --plugin $<TARGET_FILE:own_plugin>)

# 1 + 2 + ... + 4000
linkwave_example(crux_programs "the sum is 8002000" nodes=4)
linkwave_example(cluster_programs "24 words")
linkwave_example(sgpc_programs "9 from station 0.16 from station 1.144 from station 2")
linkwave_example(jcl_programs "7! is 5040, and the sum is 5913")
linkwave_example(pccom_programs "pi is 3.14159265")
# 3 × (0² + 1² + ... + 9²)
linkwave_example(router_routine "the sum is 855, and the server sent 10 pages")
