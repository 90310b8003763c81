linkwave_library(auction FOLDER . USES linkwave::active)
