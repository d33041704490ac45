find_package(FastFloat REQUIRED)
# Its CMake target has another name in each version.
find_path(SNORTLAB_UTFCPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

snortlab_library(base LINKS Threads::Threads FastFloat::fast_float)
target_include_directories(snortlab_base SYSTEM PRIVATE ${SNORTLAB_UTFCPP_INCLUDE})
