snortlab_library(explain USES draw prove)
