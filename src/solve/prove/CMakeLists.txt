snortlab_library(prove USES stars outcome pairing check HIDES team)
