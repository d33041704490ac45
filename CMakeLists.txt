cmake_minimum_required(VERSION 3.25)
project(snortlab VERSION 2.0.0 DESCRIPTION "Solve, prove and explore the game Snort" LANGUAGES CXX)

option(SNORTLAB_PROGRAM "Build the snortlab command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(SNORTLAB_SERVER "Build the web explorer, which needs cpp-httplib" ON)
option(SNORTLAB_INSTALL "Make the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(SNORTLAB_PYTHON "Build the Python package, in python/ of the build tree" OFF)
option(SNORTLAB_TESTS "Build the tests" OFF)
option(SNORTLAB_WERROR "Treat warnings as errors" OFF)
set(SNORTLAB_SANITIZE "" CACHE STRING "Sanitizers, as given to -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# What is installed still finds the libraries that lie outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

if(EMSCRIPTEN)
  include(cmake/Browser.cmake)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

# Each folder may use only those before it, and of them only the ones that it names.
foreach(folder IN ITEMS
    core/base core/graph core/columns core/cgt
    core/certificate core/check core/certificate_io core/game
    solve/pairing solve/value solve/stars solve/team solve/segments solve/walls solve/outcome
    prove/finite prove/follow prove/method prove/strategy prove/taxed prove/window prove/induction
    prove/periodic
    prove/shorten prove/prover
    solve/decide solve/play
    text/formats text/draw text/explain
    study/paper study/query
    system/graphviz api/portable)
  add_subdirectory(src/${folder})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(src/explorer)
  add_subdirectory(apps/wasm)
  return()
endif()

foreach(folder IN ITEMS study/hunt system/posix system/census api/native)
  add_subdirectory(src/${folder})
endforeach()

if(SNORTLAB_PROGRAM)
  add_subdirectory(src/explorer)
  add_subdirectory(apps/server)
  add_subdirectory(apps/cli)
endif()

if(SNORTLAB_PYTHON)
  add_subdirectory(python)
endif()

if(SNORTLAB_INSTALL)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()

if(SNORTLAB_TESTS)
  add_executable(who_wins examples/cpp/who_wins.cpp)
  snortlab_settings(who_wins)
  target_link_libraries(who_wins PRIVATE snortlab::snortlab)
  enable_testing()
  add_subdirectory(tests)
endif()
