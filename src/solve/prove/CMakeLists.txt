snortlab_library(prove USES outcome pairing check)
