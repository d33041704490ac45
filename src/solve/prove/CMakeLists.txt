snortlab_library(prove USES stars outcome pairing certificate_io HIDES team)
