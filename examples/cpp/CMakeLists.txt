cmake_minimum_required(VERSION 3.25)
project(who_wins LANGUAGES CXX)

set(SNORTLAB_GIT_URL "" CACHE STRING "Where to fetch snortlab from, if it is not installed")
set(SNORTLAB_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(SNORTLAB_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(snortlab GIT_REPOSITORY ${SNORTLAB_GIT_URL} GIT_TAG ${SNORTLAB_GIT_TAG})
  FetchContent_MakeAvailable(snortlab)
else()
  find_package(snortlab 1 REQUIRED)
endif()

add_executable(who_wins who_wins.cpp)
target_link_libraries(who_wins PRIVATE snortlab::snortlab)
