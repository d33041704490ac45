# Finds other people's libraries, and stops with one message that names all that are missing.

# Notes the packages to install, unless the variable that `found` names is true.
macro(snortlab_needs found name debian conda)
  if(NOT ${found})
    list(APPEND snortlab_missing "${name}")
    list(APPEND snortlab_missing_debian ${debian})
    list(APPEND snortlab_missing_conda ${conda})
  endif()
endmacro()

# A library whose own CMake file finds it.
macro(snortlab_package name debian conda)
  find_package(${name} QUIET)
  snortlab_needs(${name}_FOUND ${name} "${debian}" "${conda}")
endmacro()

# These three are packaged differently by Debian and conda-forge. Each makes the imported target
# snortlab::<name>, and sets <name>_FOUND.

function(snortlab_find_nauty)
  add_library(snortlab::nauty INTERFACE IMPORTED GLOBAL)
  pkg_check_modules(nauty QUIET IMPORTED_TARGET GLOBAL nauty)
  if(nauty_FOUND)
    target_link_libraries(snortlab::nauty INTERFACE PkgConfig::nauty)
  else()
    find_path(SNORTLAB_NAUTY_INCLUDE nauty.h PATH_SUFFIXES nauty)
    find_library(SNORTLAB_NAUTY_LIBRARY nauty)
    if(NOT SNORTLAB_NAUTY_INCLUDE OR NOT SNORTLAB_NAUTY_LIBRARY)
      return()
    endif()
    target_include_directories(snortlab::nauty INTERFACE ${SNORTLAB_NAUTY_INCLUDE})
    target_link_libraries(snortlab::nauty INTERFACE ${SNORTLAB_NAUTY_LIBRARY})
  endif()
  set(nauty_FOUND TRUE PARENT_SCOPE)

  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_INCLUDES ${nauty_INCLUDE_DIRS} ${SNORTLAB_NAUTY_INCLUDE})
  check_cxx_source_compiles([[
    #define _Thread_local thread_local
    #include <nauty.h>
    static_assert(HAVE_TLS);
    int main() {}
  ]] SNORTLAB_NAUTY_IS_THREAD_SAFE)
  if(NOT SNORTLAB_NAUTY_IS_THREAD_SAFE)
    unset(SNORTLAB_NAUTY_IS_THREAD_SAFE CACHE)
    message(FATAL_ERROR "This nauty is not thread-safe. Use one configured with --enable-tls.")
  endif()
endfunction()

# Debian's is a compiled library, and other systems' a header alone.
function(snortlab_find_httplib)
  add_library(snortlab::httplib INTERFACE IMPORTED GLOBAL)
  pkg_check_modules(httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
  if(NOT httplib_FOUND)
    find_path(SNORTLAB_HTTPLIB_INCLUDE httplib.h)
    target_include_directories(snortlab::httplib INTERFACE ${SNORTLAB_HTTPLIB_INCLUDE})
    set(httplib_FOUND ${SNORTLAB_HTTPLIB_INCLUDE} PARENT_SCOPE)
    return()
  endif()
  target_link_libraries(snortlab::httplib INTERFACE PkgConfig::httplib)
  # The header of version 0.18 calls OpenSSL itself, which its pkg-config file does not say.
  if("-DCPPHTTPLIB_OPENSSL_SUPPORT" IN_LIST httplib_CFLAGS)
    pkg_check_modules(crypto QUIET IMPORTED_TARGET GLOBAL libcrypto)
    target_link_libraries(snortlab::httplib INTERFACE PkgConfig::crypto)
    set(httplib_FOUND ${crypto_FOUND} PARENT_SCOPE)
  endif()
endfunction()

find_package(Threads REQUIRED)
snortlab_package(fmt libfmt-dev fmt)
snortlab_package(nlohmann_json nlohmann-json3-dev nlohmann_json)
snortlab_package(FastFloat libfast-float-dev fast_float)
snortlab_package(Iconv libc6-dev libiconv)
# Its CMake target has another name in each version.
find_path(SNORTLAB_UTFCPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp)
snortlab_needs(SNORTLAB_UTFCPP_INCLUDE utfcpp libutfcpp-dev utfcpp)

if(NOT EMSCRIPTEN)
  snortlab_package(PkgConfig pkg-config pkg-config)
  snortlab_package(ZLIB zlib1g-dev zlib)
  snortlab_package(pugixml libpugixml-dev pugixml)
  snortlab_package(SQLite3 libsqlite3-dev libsqlite)
  # Its own file stops CMake if SQLite is missing.
  if(SQLite3_FOUND)
    # That file also links a name that newer CMake warns of.
    set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION)
    find_package(SQLiteCpp QUIET)
  endif()
  snortlab_needs(SQLiteCpp_FOUND SQLiteCpp libsqlitecpp-dev sqlitecpp)
  snortlab_find_nauty()
  # Debian 13 has dropped the 2 from the name.
  snortlab_needs(nauty_FOUND nauty "'^libnauty2?-dev$'" nauty)
  pkg_check_modules(cgraph QUIET IMPORTED_TARGET GLOBAL libcgraph)
  snortlab_needs(cgraph_FOUND Graphviz libgraphviz-dev graphviz)
endif()

if(SNORTLAB_PROGRAM AND NOT EMSCRIPTEN)
  snortlab_package(CLI11 libcli11-dev cli11)
  if(SNORTLAB_SERVER)
    snortlab_find_httplib()
    snortlab_needs(httplib_FOUND cpp-httplib "libcpp-httplib-dev;libssl-dev" cpp-httplib)
  endif()
endif()

if(SNORTLAB_PYTHON)
  find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
  snortlab_needs(Python_FOUND "Python 3.10 or later with its headers" python3-dev python)
endif()

if(SNORTLAB_TESTS)
  snortlab_package(GTest "libgtest-dev;libgmock-dev" "gtest;gmock")
endif()

# Before glibc 2.34 it would compile with -pthread, which only spoils the precompiled headers.
set_property(TARGET Threads::Threads PROPERTY INTERFACE_COMPILE_OPTIONS)

if(snortlab_missing)
  list(JOIN snortlab_missing ", " snortlab_missing)
  list(JOIN snortlab_missing_debian " " snortlab_missing_debian)
  list(JOIN snortlab_missing_conda " " snortlab_missing_conda)
  message(FATAL_ERROR
    "snortlab needs these, which are missing: ${snortlab_missing}. On Debian or Ubuntu, run\n"
    "  sudo apt-get install ${snortlab_missing_debian}\n"
    "or in a conda environment, with no need of root,\n"
    "  conda install -c conda-forge cxx-compiler binutils ${snortlab_missing_conda}\n"
    "and try again.")
endif()
