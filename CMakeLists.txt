cmake_minimum_required(VERSION 3.25)
project(snortlab VERSION 1.0.0 DESCRIPTION "Solve, prove and explore the game Snort" LANGUAGES CXX)

option(SNORTLAB_TESTS "Build the tests" OFF)
option(SNORTLAB_WERROR "Treat warnings as errors" OFF)
set(SNORTLAB_SANITIZE "" CACHE STRING "Sanitizers, as given to -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_program(SNORTLAB_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND SNORTLAB_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${SNORTLAB_CCACHE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

file(GLOB folders CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(SNORTLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
