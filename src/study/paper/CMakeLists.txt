snortlab_library(paper COLD USES prove)
