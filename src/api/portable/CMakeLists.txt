snortlab_library(portable COLD HIDES formats draw paper play LINKS nlohmann_json::nlohmann_json)
