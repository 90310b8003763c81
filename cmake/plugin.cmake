# linkwave_add_plugin(NAME SOURCES...) builds NAME.so, for `linkwave --plugin`.
# It takes the library's headers, and leaves its code to the program that loads it.
function(linkwave_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "")
  target_compile_features(${name} PRIVATE cxx_std_23)
  target_include_directories(${name} SYSTEM PRIVATE
    $<TARGET_PROPERTY:linkwave::systemc,INTERFACE_INCLUDE_DIRECTORIES>)
  target_include_directories(${name} PRIVATE
    $<TARGET_PROPERTY:linkwave::linkwave,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(${name} PRIVATE
    $<TARGET_PROPERTY:linkwave::linkwave,INTERFACE_COMPILE_DEFINITIONS>)
endfunction()
