# What the portable layers need when Emscripten compiles them. The libraries that are only headers
# come from the host. The others are left out: Graphviz, pugixml and nauty.

# A folder of links, as the host's own folder also holds its C library.
set(snortlab_host_headers ${snortlab_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${snortlab_host_headers})
set(snortlab_host_prefixes ${snortlab_SOURCE_DIR}/.conda $ENV{CONDA_PREFIX} /usr/local /opt/homebrew /usr)

# Links the files and folders `ARGN`, from the folder in which `header` is found.
function(snortlab_borrow header)
  list(TRANSFORM snortlab_host_prefixes APPEND /include OUTPUT_VARIABLE folders)
  find_path(found ${header} PATHS ${folders} PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  foreach(name IN LISTS ARGN)
    file(CREATE_LINK ${found}/${name} ${snortlab_host_headers}/${name} SYMBOLIC)
  endforeach()
endfunction()

# Makes find_package give this target, which needs nothing linked.
function(snortlab_provide package target)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${snortlab_host_headers})
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake CONTENT "")
endfunction()

snortlab_borrow(fmt/core.h fmt)
snortlab_borrow(nlohmann/json.hpp nlohmann)
snortlab_borrow(fast_float/fast_float.h fast_float)
snortlab_borrow(utf8.h utf8.h utf8)
set(SNORTLAB_UTFCPP_INCLUDE ${snortlab_host_headers} CACHE PATH "" FORCE)

snortlab_provide(fmt fmt::fmt)
snortlab_provide(nlohmann_json nlohmann_json::nlohmann_json)
snortlab_provide(FastFloat FastFloat::fast_float)
snortlab_provide(Iconv Iconv::Iconv)
snortlab_provide(Threads Threads::Threads)
target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)

set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
# The newer kind of exceptions, which may become the default, needs much newer browsers.
add_compile_options(-fwasm-exceptions -sWASM_LEGACY_EXCEPTIONS=1 -msimd128)
add_link_options(-fwasm-exceptions -sWASM_LEGACY_EXCEPTIONS=1)

# fmt's functions, compiled once: in every file they would double the time of the build.
file(CONFIGURE OUTPUT fmt.cpp CONTENT [[
  #define FMT_HEADER_ONLY
  #include <fmt/format.h>
  std::string uses_fmt(fmt::string_view text, fmt::format_args arguments) {
    return fmt::vformat(text, arguments);
  }
]])
add_library(snortlab_fmt STATIC ${snortlab_BINARY_DIR}/fmt.cpp)
target_compile_features(snortlab_fmt PRIVATE cxx_std_20)
# These keep every function that it calls, under each name that other files know.
target_compile_options(snortlab_fmt PRIVATE -fno-inline "SHELL:-Xclang -mno-constructor-aliases")
target_include_directories(snortlab_fmt SYSTEM PRIVATE ${snortlab_host_headers})
target_link_libraries(fmt::fmt INTERFACE snortlab_fmt)
