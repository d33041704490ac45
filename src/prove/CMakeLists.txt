snortlab_library(prove USES search pairing check)
