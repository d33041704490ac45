snortlab_library(explain COLD USES draw follow certificate_io)

# The lemmas that a proof prints are passages of the manual.
set(pages "")
foreach(name proofs walls segments)
  set(page ${snortlab_SOURCE_DIR}/docs/mathematics/${name}.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(READ ${page} text)
  string(APPEND pages "${text}")
endforeach()
file(CONFIGURE OUTPUT manual.cpp @ONLY CONTENT [[
namespace snortlab::explain {
const char* manual_text() { return R"manual(@pages@)manual"; }
const char* manual_version() { return "@snortlab_VERSION@"; }
}
]])
target_sources(snortlab_explain PRIVATE manual.cpp)
set_source_files_properties(manual.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
