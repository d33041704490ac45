snortlab_library(decide USES prove HIDES team)
