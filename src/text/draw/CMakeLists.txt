snortlab_library(draw USES game cgt)
