snortlab_find_nauty()
snortlab_library(value USES cgt game LINKS snortlab::nauty)

if(SNORTLAB_TESTS)
  add_executable(value_switches EXCLUDE_FROM_ALL ${snortlab_SOURCE_DIR}/bench/value_switches.cpp)
  snortlab_settings(value_switches)
  target_link_libraries(value_switches PRIVATE snortlab_value)
  set_target_properties(value_switches PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${snortlab_BINARY_DIR})
endif()
