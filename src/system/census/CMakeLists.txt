snortlab_library(census USES query posix graphviz LINKS SQLiteCpp)
