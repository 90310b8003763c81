pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
# Little of a run's time is spent here, and -O1 compiles faster.
add_compile_options($<$<CONFIG:Release>:-O1>)

linkwave_library(host USES linkwave::core PkgConfig::XXHASH ${CMAKE_DL_LIBS})
linkwave_library(output USES linkwave::host linkwave::netlist nlohmann_json::nlohmann_json)
linkwave_library(record USES linkwave::output)
linkwave_library(report USES linkwave::output)
linkwave_library(study USES linkwave::netlist)
linkwave_library(sweep USES linkwave::report linkwave::study)

# A report works offline, so the page and its plotting library are part of the program.
find_file(LINKWAVE_PLOTLY NAMES plotly.min.js plotly.js PATHS /usr/share/python3-plotly REQUIRED
          DOC "A bundle of plotly.js 2")
file(GLOB page_parts CONFIGURE_DEPENDS report/page/*)
set_source_files_properties(report/page.cpp PROPERTIES
  OBJECT_DEPENDS "${page_parts};${LINKWAVE_PLOTLY}"
  COMPILE_DEFINITIONS
    "PAGE_FOLDER=\"${CMAKE_CURRENT_SOURCE_DIR}/report/page\";PLOTLY_FILE=\"${LINKWAVE_PLOTLY}\"")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(linkwave ${sources})
target_link_libraries(linkwave PRIVATE linkwave::record linkwave::sweep CLI11::CLI11)
# A sanitizer brings its own heap.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_package(mimalloc 2.0 REQUIRED)
  target_sources(linkwave PRIVATE heap/heap.cpp)
  target_link_libraries(linkwave PRIVATE mimalloc)
endif()
# Plug-ins call the program's own copy of the library.
set_target_properties(linkwave PROPERTIES ENABLE_EXPORTS ON EXPORT_NAME program
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(linkwave::program ALIAS linkwave)
