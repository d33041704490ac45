snortlab_library(play USES decide HIDES team)
