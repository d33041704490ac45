snortlab_library(cli COLD USES native server LINKS CLI11::CLI11)
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
target_sources(snortlab_cli PRIVATE ${commands})

set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_custom_target(snortlab_version BYPRODUCTS ${version_source}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${snortlab_SOURCE_DIR} -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${version_source} -P ${snortlab_SOURCE_DIR}/cmake/Version.cmake
  COMMENT "Looking up the commit"
  VERBATIM)

# The library holds `main` too, and so has the precompiled headers for it.
add_executable(snortlab ${version_source})
add_dependencies(snortlab snortlab_version)
snortlab_uses(snortlab cli)
set_target_properties(snortlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${snortlab_BINARY_DIR})
