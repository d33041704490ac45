snortlab_library(outcome USES stars value)
