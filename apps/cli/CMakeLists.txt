find_package(CLI11 REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
snortlab_library(cli USES native server LINKS CLI11::CLI11)
target_sources(snortlab_cli PRIVATE ${commands})
target_compile_definitions(snortlab_cli PRIVATE SNORTLAB_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise. Not -O0: the linker would give every library these copies of std::string.
target_compile_options(snortlab_cli PRIVATE -O1)

add_executable(snortlab main/main.cpp)
snortlab_uses(snortlab cli)
set_target_properties(snortlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${snortlab_BINARY_DIR})
