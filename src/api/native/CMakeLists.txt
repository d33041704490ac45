snortlab_library(native USES portable census posix)
add_library(snortlab::snortlab ALIAS snortlab_native)
