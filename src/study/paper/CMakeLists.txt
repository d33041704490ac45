snortlab_library(paper USES prove)
