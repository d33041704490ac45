snortlab_library(explorer COLD USES portable HIDES draw LINKS nlohmann_json::nlohmann_json)
