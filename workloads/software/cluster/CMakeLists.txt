linkwave_library(cluster FOLDER . SYSTEMC USES linkwave::protocols linkwave::mpi Boost::context)
