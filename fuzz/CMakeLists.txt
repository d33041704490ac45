# A project of its own, which builds the libraries again with clang's coverage counters.
cmake_minimum_required(VERSION 3.25)
project(snortlab_fuzz LANGUAGES CXX)

set(SNORTLAB_SANITIZE "fuzzer-no-link,address,undefined" CACHE STRING "")
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
add_subdirectory(.. snortlab EXCLUDE_FROM_ALL)
find_package(fmt REQUIRED)

function(fuzz_target name library)
  add_executable(fuzz_${name} ${name}.cpp ${ARGN})
  snortlab_uses(fuzz_${name} ${library} posix)
  target_include_directories(fuzz_${name} PRIVATE ../tests)
  target_link_libraries(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

fuzz_target(boards graph)
fuzz_target(files graphviz)
fuzz_target(values cgt)
fuzz_target(filters query)
fuzz_target(certificates certificate_io ../tests/support/naive.cpp)
