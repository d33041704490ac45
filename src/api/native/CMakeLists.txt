snortlab_library(native COLD USES portable HIDES draw explain hunt census posix)
add_library(snortlab::snortlab ALIAS snortlab_native)
