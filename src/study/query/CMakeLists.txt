snortlab_library(query USES formats decide HIDES team)
