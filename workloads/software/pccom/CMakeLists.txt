linkwave_library(pccom FOLDER . USES linkwave::cluster)
