snortlab_library(follow USES finite pairing)
