linkwave_library(storage FOLDER . SYSTEMC USES linkwave::protocols)
