# Usage: cmake -DSOURCE=FOLDER -DVERSION=1.2.3 -DOUTPUT=FILE -P Version.cmake
# Writes the one source file that knows the commit. Runs at every build, and leaves the file alone
# unless its text changes.

# In a download, `git archive` has put the commit here.
set(commit "$Format:%h$")

# Sources that merely lie inside another project's repository must not take its commit.
if(EXISTS ${SOURCE}/.git)
  set(git git -C ${SOURCE} --no-optional-locks)
  execute_process(COMMAND ${git} rev-parse --short HEAD
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  execute_process(COMMAND ${git} status --porcelain --untracked-files=no
    OUTPUT_VARIABLE changes ERROR_QUIET)
endif()

if(NOT commit MATCHES "^[0-9a-f]+$")
  set(origin "commit unknown")
elseif(changes)
  set(origin "commit ${commit}, with changes")
else()
  set(origin "commit ${commit}")
endif()

file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
namespace snortlab::cli {
const char* version() { return "@VERSION@ (@origin@)"; }
}
]] @ONLY)
