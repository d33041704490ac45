snortlab_library(taxed USES finite outcome HIDES team)
