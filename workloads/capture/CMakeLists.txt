linkwave_library(capture FOLDER . USES linkwave::traces)

# The runtime's source is part of the program, which compiles it beside whatever it records.
file(GLOB shipped CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} event.hpp runtime/*pp)
foreach(path IN LISTS shipped)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
  file(READ ${PROJECT_SOURCE_DIR}/${path} text)
  string(APPEND entries "      {\"${path}\", R\"source(${text})source\"},\n")
endforeach()
configure_file(runtime_files.cpp.in runtime_files.cpp @ONLY)
target_sources(linkwave_capture PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/runtime_files.cpp)

# Nothing links this. It puts the runtime under the project's warnings and lint.
file(GLOB sources CONFIGURE_DEPENDS runtime/*.cpp)
add_library(capture_runtime OBJECT ${sources})
target_include_directories(capture_runtime PRIVATE ${PROJECT_SOURCE_DIR})
