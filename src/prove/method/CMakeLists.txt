snortlab_library(method COLD USES finite outcome)
