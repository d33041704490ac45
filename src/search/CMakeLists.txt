snortlab_library(search USES game)
