snortlab_library(check USES certificate)
