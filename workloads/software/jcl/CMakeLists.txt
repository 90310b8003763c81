linkwave_library(jcl FOLDER . USES linkwave::cluster)
