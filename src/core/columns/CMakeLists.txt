snortlab_library(columns USES graph)
