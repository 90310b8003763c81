linkwave_library(netlist USES
  linkwave::coherence linkwave::cpu linkwave::memory linkwave::optical
  linkwave::transputer linkwave::programs linkwave::apps linkwave::synthetic linkwave::traces
  linkwave::waves)
target_link_libraries(linkwave_netlist PRIVATE yaml-cpp)

# The shipped files are compiled in, so the program works from anywhere.
function(list_entries variable)
  file(GLOB shipped CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shipped})
  foreach(path IN LISTS shipped)
    get_filename_component(name ${path} NAME_WLE)
    file(READ ${path} text)
    string(APPEND entries "      {\"${name}\", R\"yaml(${text})yaml\"},\n")
  endforeach()
  set(${variable} "${entries}" PARENT_SCOPE)
endfunction()
list_entries(platform_entries *.yaml library/*.yaml)
list_entries(study_entries studies/*.yaml)
configure_file(shipped_files.cpp.in shipped_files.cpp @ONLY)
target_sources(linkwave_netlist PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp)
