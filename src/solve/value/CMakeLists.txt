snortlab_library(value USES cgt game NATIVE snortlab::nauty)
# nauty's header defines common words, such as `set` and `graph`.
set_source_files_properties(labels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
