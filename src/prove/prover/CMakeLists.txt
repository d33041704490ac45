snortlab_library(prover USES taxed induction shorten)
