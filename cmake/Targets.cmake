# The compiler settings that every target of the project shares.
function(snortlab_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # g++ 12 reports overlapping copies inside std::string where there are none.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -fno-semantic-interposition>
    $<$<BOOL:${SNORTLAB_WERROR}>:-Werror>)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${snortlab_SOURCE_DIR}/include>
    PRIVATE ${snortlab_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  # Newer versions keep fmt::format in <fmt/core.h> only on request.
  if(fmt_VERSION VERSION_GREATER_EQUAL 11)
    target_compile_definitions(${target} PRIVATE FMT_DEPRECATED_HEAVY_CORE)
  endif()
  if(SNORTLAB_SANITIZE)
    target_compile_definitions(${target} PRIVATE SNORTLAB_SANITIZED)
    target_compile_options(${target} PRIVATE
      -fsanitize=${SNORTLAB_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${SNORTLAB_SANITIZE})
  endif()
endfunction()

# Makes the library snortlab_<name> from the sources of the current folder.
#   USES   the project's folders that it may call. Its tests link nothing else, so a call to
#          another folder fails to link.
#   LINKS  other people's libraries.
function(snortlab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(snortlab_${name} STATIC ${sources})
  snortlab_settings(snortlab_${name})
  list(TRANSFORM arg_USES PREPEND snortlab_)
  target_link_libraries(snortlab_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
  set_property(GLOBAL APPEND PROPERTY snortlab_libraries snortlab_${name})
endfunction()
