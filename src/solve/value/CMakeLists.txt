snortlab_library(value USES cgt game NATIVE snortlab::nauty)
