snortlab_library(walls USES stars HIDES team value)
