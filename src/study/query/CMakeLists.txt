snortlab_library(query USES formats prove)
