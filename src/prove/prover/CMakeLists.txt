snortlab_library(prover COLD USES taxed induction shorten certificate_io)
