linkwave_library(paging FOLDER . SYSTEMC USES linkwave::protocols)
