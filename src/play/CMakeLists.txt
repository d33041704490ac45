snortlab_library(play USES search prove)
