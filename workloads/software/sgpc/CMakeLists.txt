linkwave_library(sgpc FOLDER . USES linkwave::cluster)
