linkwave_library(waves FOLDER . USES linkwave::core)
