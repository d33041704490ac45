snortlab_library(window USES follow strategy)
