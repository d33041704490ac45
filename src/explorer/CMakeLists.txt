snortlab_library(explorer USES portable HIDES draw LINKS nlohmann_json::nlohmann_json)
# nlohmann is slow to optimise, and nothing here is hot.
target_compile_options(snortlab_explorer PRIVATE -O1)
