snortlab_library(hunt USES query)
