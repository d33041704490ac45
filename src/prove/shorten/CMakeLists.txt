snortlab_library(shorten USES window)
