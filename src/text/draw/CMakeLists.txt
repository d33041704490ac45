snortlab_library(draw COLD USES game cgt)
