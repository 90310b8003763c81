linkwave_library(router FOLDER . SYSTEMC USES linkwave::protocols)
