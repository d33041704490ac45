snortlab_library(graph USES base)
