snortlab_library(base LINKS Threads::Threads FastFloat::fast_float)
target_include_directories(snortlab_base SYSTEM PRIVATE ${SNORTLAB_UTFCPP_INCLUDE})
