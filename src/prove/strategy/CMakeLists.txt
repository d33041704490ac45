snortlab_library(strategy USES method stars pairing)
