# What `cmake --install` and CPack deliver. No path is fixed, so an installation can be moved.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/linkwave)
set(data_folder ${CMAKE_INSTALL_DATADIR}/linkwave)

# A SystemC outside the system's folders must be found without the build tree.
set_target_properties(linkwave PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# CMake would keep room for that path with empty entries, which mean the working folder to the loader.
set_target_properties(linkwave PROPERTIES BUILD_WITH_INSTALL_RPATH ON)

# The program needs the compiler's C++ runtime. Unless that is the system's, it takes a copy along.
include(cmake/cxx_library.cmake)
find_library(cxx_runtime libstdc++.so.6 NO_CACHE NO_DEFAULT_PATH
             PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
if(cxx_runtime)
  file(REAL_PATH ${cxx_runtime} cxx_runtime)
endif()
if(cxx_runtime AND NOT cxx_runtime MATCHES "^(/usr)?/lib")
  set(runtime_folder ${CMAKE_INSTALL_LIBDIR}/linkwave)
  install(FILES ${cxx_runtime} RENAME libstdc++.so.6 DESTINATION ${runtime_folder})
  cmake_path(RELATIVE_PATH runtime_folder BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR})
  set_target_properties(linkwave PROPERTIES INSTALL_RPATH $ORIGIN/${runtime_folder})
endif()

install(TARGETS linkwave linkwave_all ${public_libraries} EXPORT linkwave)
install(DIRECTORY models platforms waves workloads DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/linkwave
        FILES_MATCHING PATTERN *.hpp REGEX "/(library|studies|runtime)$" EXCLUDE)

install(EXPORT linkwave NAMESPACE linkwave:: FILE linkwave-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/linkwave-config.cmake.in package/linkwave-config.cmake @ONLY)
write_basic_package_version_file(package/linkwave-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/cxx_library.cmake cmake/plugin.cmake cmake/systemc.cmake
              ${PROJECT_BINARY_DIR}/package/linkwave-config.cmake
              ${PROJECT_BINARY_DIR}/package/linkwave-config-version.cmake
        DESTINATION ${package_folder})

add_custom_command(OUTPUT package/linkwave.1 package/platform.schema.json package/study.schema.json
  COMMAND linkwave manual-page > package/linkwave.1
  COMMAND linkwave schema platform > package/platform.schema.json
  COMMAND linkwave schema study > package/study.schema.json
  DEPENDS linkwave)
add_custom_target(linkwave_generated ALL DEPENDS package/linkwave.1)
install(FILES ${PROJECT_BINARY_DIR}/package/linkwave.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/package/platform.schema.json
              ${PROJECT_BINARY_DIR}/package/study.schema.json DESTINATION ${data_folder})
install(FILES cli/completion.bash RENAME linkwave
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY platforms DESTINATION ${data_folder}
        FILES_MATCHING PATTERN *.yaml PATTERN netlist EXCLUDE)
install(DIRECTORY testbenches/examples DESTINATION ${data_folder})
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The linkwave authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "SystemC models of optical multiprocessors, and a simulator")
string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
  "The linkwave command, with the headers and libraries for testbenches."
  "Testbenches, plug-ins and recorded programs need GCC 16 and CMake 4.4.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
  graphviz gtkwave pkg-config libsystemc-dev libyaml-cpp-dev libboost-context-dev
  libfmt-dev libarchive-dev zlib1g-dev libzstd-dev libsqlite3-dev robin-map-dev)
include(CPack)
