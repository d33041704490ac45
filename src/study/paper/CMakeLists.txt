snortlab_library(paper COLD USES prover)
