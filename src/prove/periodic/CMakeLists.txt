snortlab_library(periodic COLD USES method segments HIDES team)
