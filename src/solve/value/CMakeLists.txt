if(NOT EMSCRIPTEN)
  snortlab_find_nauty()
endif()
snortlab_library(value USES cgt game NATIVE snortlab::nauty)
