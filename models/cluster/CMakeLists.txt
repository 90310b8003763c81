linkwave_library(cluster_parts FOLDER . SYSTEMC USES linkwave::protocols)
