# Structs are filled by designated initializers that leave out what has a default.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# A SystemC thread's stack is small, and a large frame could jump its guard page.
add_compile_options(-fstack-clash-protection)
# The workloads' arithmetic must not depend on whether the processor fuses it.
add_compile_options(-ffp-contract=off)
# Requests are written field by field and read at once, and a vector load of them would stall.
add_compile_options(-fno-tree-slp-vectorize -fno-plt)
if(LINKWAVE_WERROR)
  add_compile_options(-Werror)
endif()

# linkwave_library(NAME [FOLDER dir] [SYSTEMC] [USES targets...])
# Makes linkwave_NAME, also known as linkwave::NAME, from the sources in one folder.
function(linkwave_library name)
  cmake_parse_arguments(ARG "SYSTEMC" "FOLDER" "USES" ${ARGN})
  if(NOT ARG_FOLDER)
    set(ARG_FOLDER ${name})
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${ARG_FOLDER}/*.cpp)
  add_library(linkwave_${name} STATIC ${sources})
  add_library(linkwave::${name} ALIAS linkwave_${name})
  set_target_properties(linkwave_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(linkwave_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/linkwave>)
  target_compile_features(linkwave_${name} PUBLIC cxx_std_23)
  target_link_libraries(linkwave_${name} PUBLIC ${ARG_USES})
  set_property(GLOBAL APPEND PROPERTY linkwave_libraries linkwave_${name})
  if(ARG_SYSTEMC AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(linkwave_${name} REUSE_FROM linkwave_kernel)
  endif()
endfunction()
