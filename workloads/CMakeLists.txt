# The operation stream's header needs no SystemC, and so neither do these.
linkwave_library(apps USES linkwave::parts Boost::context)
linkwave_library(synthetic USES linkwave::parts)
linkwave_library(traces USES linkwave::parts LibArchive::LibArchive ZLIB::ZLIB PkgConfig::ZSTD)
linkwave_library(mpi FOLDER software/mpi USES linkwave::parts)
target_link_libraries(linkwave_traces PUBLIC linkwave::mpi)

linkwave_library(crux FOLDER software/crux SYSTEMC USES linkwave::protocols linkwave::mpi)
linkwave_library(programs FOLDER software/programs USES linkwave::crux)
linkwave_subdirectories(*)
linkwave_subdirectories(software/*)
