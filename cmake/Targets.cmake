# The compiler settings that every target of the project shares.
function(snortlab_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # g++ 12 reports overlapping copies inside std::string where there are none.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -fno-semantic-interposition>
    # It spends a tenth of its time collecting garbage, unless it may take this many kB first.
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=700000>
    # There a size has 32 bits, and hashes and checked counts are narrowed to it.
    $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>
    $<$<BOOL:${SNORTLAB_WERROR}>:-Werror>)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${snortlab_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  # Newer versions keep fmt::format in <fmt/core.h> only on request.
  if(fmt_VERSION VERSION_GREATER_EQUAL 11)
    target_compile_definitions(${target} PRIVATE FMT_DEPRECATED_HEAVY_CORE)
  endif()
  # A unity build compiles each target as one file, and so its headers and templates only once.
  if(CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    # Each source then passes for a header, and sees the private names of those before it.
    target_compile_options(${target} PRIVATE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  if(SNORTLAB_SANITIZE)
    target_compile_definitions(${target} PRIVATE SNORTLAB_SANITIZED)
    target_compile_options(${target} PRIVATE
      -fsanitize=${SNORTLAB_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${SNORTLAB_SANITIZE})
  endif()
endfunction()

# Lets `target` include "<folder>/<file>.hpp" for these folders and the ones that they show, and no
# others: its include path is a directory of links to them.
function(snortlab_sees target)
  set(links ${snortlab_BINARY_DIR}/visible/${target})
  file(GLOB stale ${links}/*)
  if(stale)
    file(REMOVE ${stale})
  endif()
  file(MAKE_DIRECTORY ${links})
  foreach(folder IN LISTS ARGN)
    get_target_property(shown snortlab_${folder} snortlab_shows)
    foreach(name IN LISTS shown)
      get_target_property(path snortlab_${name} SOURCE_DIR)
      file(CREATE_LINK ${path} ${links}/${name} SYMBOLIC)
    endforeach()
  endforeach()
  target_include_directories(${target} PRIVATE ${links})
endfunction()

# Links `target` with these folders, and lets it include their headers.
function(snortlab_uses target)
  snortlab_settings(${target})
  snortlab_sees(${target} ${ARGN})
  list(TRANSFORM ARGN PREPEND snortlab_)
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

# Makes the library snortlab_<name> from the sources of the current folder.
#   USES   the folders whose headers it includes. Its own users may include them too.
#   HIDES  the same, but its own users may not.
#   LINKS  other people's libraries.
#   NATIVE those that a browser lacks. There, each file in absent/ stands in for its namesake.
#   COLD   says that no time is spent in it, so that it is optimised less and compiles sooner.
function(snortlab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg COLD "" "USES;HIDES;LINKS;NATIVE")
  set(target snortlab_${name})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(EMSCRIPTEN)
    file(GLOB stand_ins CONFIGURE_DEPENDS absent/*.cpp)
    foreach(stand_in IN LISTS stand_ins)
      string(REPLACE /absent/ / namesake ${stand_in})
      list(REMOVE_ITEM sources ${namesake})
    endforeach()
    list(APPEND sources ${stand_ins})
  else()
    list(APPEND arg_LINKS ${arg_NATIVE})
  endif()
  add_library(${target} STATIC ${sources})
  snortlab_settings(${target})
  target_precompile_headers(${target} REUSE_FROM snortlab_headers)
  # From g++ 13 on, a header precompiled at one level of optimisation does not serve another.
  if(arg_COLD AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # Not -O0: the linker could give hot code these copies of the standard library's functions.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()

  set(shows ${name})
  foreach(folder IN LISTS arg_USES)
    get_target_property(shown snortlab_${folder} snortlab_shows)
    list(APPEND shows ${shown})
  endforeach()
  list(REMOVE_DUPLICATES shows)
  set_target_properties(${target} PROPERTIES snortlab_shows "${shows}")
  snortlab_sees(${target} ${name} ${arg_HIDES})

  list(TRANSFORM arg_USES PREPEND snortlab_)
  list(TRANSFORM arg_HIDES PREPEND snortlab_)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES} ${arg_LINKS})
  set_property(GLOBAL APPEND PROPERTY snortlab_libraries ${target})
endfunction()

# The headers that nearly every file includes are compiled once. None is the project's own, which
# would undo the layers.
set(snortlab_empty_source ${snortlab_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT ${snortlab_empty_source} CONTENT "")
add_library(snortlab_headers OBJECT ${snortlab_empty_source})
snortlab_settings(snortlab_headers)
set(snortlab_common_headers <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath>
  <condition_variable> <deque> <filesystem> <functional> <map> <memory> <mutex> <numeric>
  <optional> <set> <span> <string> <thread> <unordered_map> <variant> <vector> <fmt/core.h>)
target_precompile_headers(snortlab_headers PRIVATE ${snortlab_common_headers})
