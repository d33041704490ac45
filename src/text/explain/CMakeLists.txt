snortlab_library(explain USES draw follow certificate_io)
