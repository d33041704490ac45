snortlab_library(segments USES check HIDES game)
