snortlab_library(strategy USES finite stars)
