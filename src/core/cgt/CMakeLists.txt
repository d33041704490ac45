snortlab_library(cgt USES base)
