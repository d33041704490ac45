snortlab_library(outcome USES stars value walls HIDES team)
