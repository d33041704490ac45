snortlab_library(team USES game)
