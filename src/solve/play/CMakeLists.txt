snortlab_library(play USES decide)
