snortlab_library(decide USES prove)
