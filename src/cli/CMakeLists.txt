find_package(CLI11 REQUIRED)

# Each commands/NAME.cpp defines add_NAME_command.
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
set(command_list "")
foreach(command IN LISTS commands)
  cmake_path(GET command STEM name)
  string(APPEND command_list "COMMAND(add_${name}_command)\n")
endforeach()
file(CONFIGURE OUTPUT command_list.inc CONTENT "${command_list}")

snortlab_library(cli USES api LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)
target_sources(snortlab_cli PRIVATE ${commands})
target_include_directories(snortlab_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(snortlab_cli PRIVATE SNORTLAB_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise. Not -O0: the linker would give every library these copies of std::string.
target_compile_options(snortlab_cli PRIVATE -O1)
if(EXISTS ${snortlab_SOURCE_DIR}/src/server/CMakeLists.txt)
  target_link_libraries(snortlab_cli PUBLIC snortlab_server)
endif()

add_executable(snortlab main/main.cpp)
snortlab_settings(snortlab)
target_link_libraries(snortlab PRIVATE snortlab_cli)
set_target_properties(snortlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${snortlab_BINARY_DIR})
