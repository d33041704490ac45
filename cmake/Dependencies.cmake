# The libraries that Debian and conda-forge package differently. Each function makes the imported
# target snortlab::<name>.

function(snortlab_find_nauty)
  add_library(snortlab::nauty INTERFACE IMPORTED GLOBAL)
  pkg_check_modules(nauty QUIET IMPORTED_TARGET GLOBAL nauty)
  if(nauty_FOUND)
    target_link_libraries(snortlab::nauty INTERFACE PkgConfig::nauty)
  else()
    find_path(SNORTLAB_NAUTY_INCLUDE nauty.h PATH_SUFFIXES nauty REQUIRED)
    find_library(SNORTLAB_NAUTY_LIBRARY nauty REQUIRED)
    target_include_directories(snortlab::nauty INTERFACE ${SNORTLAB_NAUTY_INCLUDE})
    target_link_libraries(snortlab::nauty INTERFACE ${SNORTLAB_NAUTY_LIBRARY})
  endif()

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
  if(httplib_FOUND)
    target_link_libraries(snortlab::httplib INTERFACE PkgConfig::httplib)
    # The header of version 0.18 calls OpenSSL itself, which its pkg-config file does not say.
    if("-DCPPHTTPLIB_OPENSSL_SUPPORT" IN_LIST httplib_CFLAGS)
      pkg_check_modules(crypto REQUIRED QUIET IMPORTED_TARGET GLOBAL libcrypto)
      target_link_libraries(snortlab::httplib INTERFACE PkgConfig::crypto)
    endif()
  else()
    find_path(SNORTLAB_HTTPLIB_INCLUDE httplib.h REQUIRED)
    target_include_directories(snortlab::httplib INTERFACE ${SNORTLAB_HTTPLIB_INCLUDE})
  endif()
endfunction()

# The plug-in is linked, not loaded at run time, so that a wheel can carry it.
function(snortlab_find_graphviz_layout)
  add_library(snortlab::graphviz_layout INTERFACE IMPORTED GLOBAL)
  pkg_check_modules(gvc REQUIRED IMPORTED_TARGET GLOBAL libgvc)
  find_library(SNORTLAB_NEATO_PLUGIN gvplugin_neato_layout
    HINTS ${gvc_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)
  target_link_libraries(snortlab::graphviz_layout INTERFACE ${SNORTLAB_NEATO_PLUGIN} PkgConfig::gvc)
endfunction()
