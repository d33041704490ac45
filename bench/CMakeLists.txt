add_executable(techniques EXCLUDE_FROM_ALL techniques.cpp)
snortlab_uses(techniques outcome posix)

add_executable(value_switches EXCLUDE_FROM_ALL value_switches.cpp)
snortlab_uses(value_switches value posix)
set_target_properties(value_switches PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${snortlab_BINARY_DIR})

add_executable(hunt_methods EXCLUDE_FROM_ALL hunt_methods.cpp)
snortlab_uses(hunt_methods hunt posix)

add_executable(one_table EXCLUDE_FROM_ALL one_table.cpp)
snortlab_uses(one_table segments posix)
