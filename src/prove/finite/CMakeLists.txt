snortlab_library(finite USES certificate game)
