# The operation stream's header needs no SystemC, and so neither do these.
linkwave_library(apps USES linkwave::parts Boost::context)
linkwave_library(traces USES linkwave::parts LibArchive::LibArchive ZLIB::ZLIB)
