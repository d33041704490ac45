find_package(CLI11 REQUIRED)

snortlab_library(cli COLD USES native server LINKS CLI11::CLI11)
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
target_sources(snortlab_cli PRIVATE ${commands})
target_compile_definitions(snortlab_cli PRIVATE SNORTLAB_VERSION="${PROJECT_VERSION}")

# The library holds `main` too, and so has the precompiled headers for it.
add_executable(snortlab ${snortlab_empty_source})
snortlab_uses(snortlab cli)
set_target_properties(snortlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${snortlab_BINARY_DIR})
