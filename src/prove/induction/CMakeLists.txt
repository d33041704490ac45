snortlab_library(induction USES window)
