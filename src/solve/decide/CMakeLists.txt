snortlab_library(decide USES prover segments HIDES team)
