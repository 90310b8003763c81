# The operation stream's header needs no SystemC, and so neither do these.
linkwave_library(apps USES linkwave::parts Boost::context)
linkwave_library(synthetic USES linkwave::parts)
linkwave_library(traces USES linkwave::parts LibArchive::LibArchive ZLIB::ZLIB PkgConfig::ZSTD)
linkwave_library(mpi FOLDER software/mpi USES linkwave::parts)
target_link_libraries(linkwave_traces PUBLIC linkwave::mpi
                      "$<BUILD_LOCAL_INTERFACE:BZip2::BZip2;LibLZMA::LibLZMA>")

linkwave_library(crux FOLDER software/crux SYSTEMC USES linkwave::protocols linkwave::mpi)
linkwave_library(programs FOLDER software/programs USES linkwave::crux)
linkwave_library(paging FOLDER software/paging SYSTEMC USES linkwave::protocols)
linkwave_library(active FOLDER software/active USES linkwave::parts)
linkwave_library(auction FOLDER software/auction USES linkwave::active)
linkwave_library(cluster FOLDER software/cluster SYSTEMC
                 USES linkwave::protocols linkwave::mpi Boost::context)
foreach(system jcl pccom sgpc)
  linkwave_library(${system} FOLDER software/${system} USES linkwave::cluster)
endforeach()
linkwave_library(traffic FOLDER software/traffic SYSTEMC USES linkwave::cluster linkwave::crux)
add_subdirectory(capture)
