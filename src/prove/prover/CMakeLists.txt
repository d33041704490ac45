snortlab_library(prover COLD USES taxed induction periodic shorten certificate_io)
