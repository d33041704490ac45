snortlab_library(portable USES formats draw paper play LINKS nlohmann_json::nlohmann_json)
