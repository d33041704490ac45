find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
snortlab_settings(test_support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC snortlab_graph PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(test_support PRIVATE -O1)

# One program for each folder of src that has tests, linked with that folder's library alone. A
# folder's extra.cmake may link more to ${test}.
add_custom_target(tests)
get_property(libraries GLOBAL PROPERTY snortlab_libraries)
foreach(library IN LISTS libraries)
  string(REPLACE snortlab_ "" folder ${library})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  set(test ${folder}_test)
  add_executable(${test} EXCLUDE_FROM_ALL ${sources})
  snortlab_settings(${test})
  # Tests spend their time in the libraries, and unoptimised they compile in a third of the time.
  target_compile_options(${test} PRIVATE -O0)
  target_link_libraries(${test} PRIVATE ${library} test_support GTest::gmock_main rapidcheck)
  include(${folder}/extra.cmake OPTIONAL)
  add_dependencies(tests ${test})
  add_test(NAME ${folder} COMMAND ${test} --gtest_brief=1 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

# The benchmarks need the same build as the tests, and are linted with them.
add_subdirectory(../bench ${snortlab_BINARY_DIR}/bench)
