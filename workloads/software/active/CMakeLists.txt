linkwave_library(active FOLDER . USES linkwave::parts)
