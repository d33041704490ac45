snortlab_library(decide USES prover HIDES team)
