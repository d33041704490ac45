snortlab_library(graphviz COLD USES formats NATIVE PkgConfig::cgraph)
if(EMSCRIPTEN)
  return()
endif()

# An older Graphviz counts lines on from the last file, unless this function restarts it.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::cgraph)
check_cxx_symbol_exists(agsetfile graphviz/cgraph.h SNORTLAB_HAS_AGSETFILE)
if(SNORTLAB_HAS_AGSETFILE)
  set_source_files_properties(dot.cpp PROPERTIES COMPILE_DEFINITIONS SNORTLAB_HAS_AGSETFILE)
endif()
