linkwave_library(traffic FOLDER . SYSTEMC USES linkwave::cluster linkwave::crux)
