snortlab_library(posix COLD USES base LINKS ZLIB::ZLIB)
# The machine's limits are what `base` asks of its host, so they must be linked whether or not
# anything here is called.
add_library(snortlab_machine OBJECT machine/machine.cpp)
snortlab_uses(snortlab_machine base)
target_link_libraries(snortlab_posix INTERFACE $<TARGET_OBJECTS:snortlab_machine>)
