snortlab_library(play USES prove)
