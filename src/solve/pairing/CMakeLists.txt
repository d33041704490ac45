snortlab_library(pairing USES game)
