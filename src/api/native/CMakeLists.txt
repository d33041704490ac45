snortlab_library(native USES portable census posix graphviz)
add_library(snortlab::snortlab ALIAS snortlab_native)
