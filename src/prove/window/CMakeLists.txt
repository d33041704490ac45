snortlab_library(window USES follow strategy certificate_io)
