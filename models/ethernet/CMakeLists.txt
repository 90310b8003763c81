linkwave_library(ethernet FOLDER . SYSTEMC USES linkwave::protocols)
