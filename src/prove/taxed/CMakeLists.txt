snortlab_library(taxed USES method HIDES team)
