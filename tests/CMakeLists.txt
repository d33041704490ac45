# A precompiled header serves only code that is as position-independent as itself.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# Tests spend their time in the libraries, and unoptimised they compile in a third of the time.
add_library(test_headers OBJECT EXCLUDE_FROM_ALL ${snortlab_empty_source})
snortlab_settings(test_headers)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gmock_main)
target_precompile_headers(test_headers PRIVATE ${snortlab_common_headers} <gmock/gmock.h>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
snortlab_uses(test_support graph)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(test_support PRIVATE -O1)

function(snortlab_test_program name sources)
  add_executable(${name} EXCLUDE_FROM_ALL ${sources})
  snortlab_uses(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} REUSE_FROM test_headers)
  target_link_libraries(${name} PRIVATE snortlab_posix test_support GTest::gmock_main)
endfunction()

# One program for each library that has tests, linked with that library alone. A folder's
# extra.cmake may add to the list `uses`.
add_custom_target(tests)
get_property(libraries GLOBAL PROPERTY snortlab_libraries)
foreach(library IN LISTS libraries)
  string(REPLACE snortlab_ "" folder ${library})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  set(test ${folder}_test)
  set(uses ${folder} graph)
  include(${folder}/extra.cmake OPTIONAL)
  snortlab_test_program(${test} "${sources}" ${uses})
  add_dependencies(tests ${test})
  add_test(NAME ${folder} COMMAND ${test} --gtest_brief=1 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

# An earlier release's tests of the public headers, once scripts/check-releases has unpacked them.
file(GLOB releases CONFIGURE_DEPENDS ${snortlab_BINARY_DIR}/releases/*)
foreach(release IN LISTS releases)
  cmake_path(GET release FILENAME commit)
  file(GLOB sources ${release}/tests/api/*.cpp ${release}/tests/native/*.cpp)
  snortlab_test_program(release_${commit} "${sources}" native graph)
  set_target_properties(release_${commit} PROPERTIES UNITY_BUILD OFF)
  add_executable(example_${commit} EXCLUDE_FROM_ALL ${release}/examples/cpp/who_wins.cpp)
  target_link_libraries(example_${commit} PRIVATE snortlab::snortlab)
endforeach()

# The fuzz targets have a build of their own. Here they are only made known to the linter.
file(GLOB fuzz_sources CONFIGURE_DEPENDS ../fuzz/*.cpp)
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
set_target_properties(fuzz_sources PROPERTIES UNITY_BUILD OFF)
snortlab_uses(fuzz_sources query graphviz posix)
target_link_libraries(fuzz_sources PRIVATE test_support)

# The benchmarks need the same build as the tests, and are linted with them.
add_subdirectory(../bench ${snortlab_BINARY_DIR}/bench)
