snortlab_library(base LINKS Threads::Threads)
