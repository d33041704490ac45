snortlab_library(game USES graph)
