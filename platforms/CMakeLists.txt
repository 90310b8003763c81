linkwave_library(netlist USES
  linkwave::coherence linkwave::cpu linkwave::memory linkwave::optical
  linkwave::transputer linkwave::programs linkwave::apps linkwave::traces linkwave::waves)
target_link_libraries(linkwave_netlist PRIVATE yaml-cpp)

# The shipped files are compiled in, so the program works from anywhere.
file(GLOB shipped CONFIGURE_DEPENDS *.yaml library/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shipped})
foreach(path IN LISTS shipped)
  get_filename_component(name ${path} NAME_WLE)
  file(READ ${path} text)
  string(APPEND entries "      {\"${name}\", R\"yaml(${text})yaml\"},\n")
endforeach()
configure_file(shipped_files.cpp.in shipped_files.cpp @ONLY)
target_sources(linkwave_netlist PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp)
