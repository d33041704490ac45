snortlab_library(follow COLD USES finite pairing)
