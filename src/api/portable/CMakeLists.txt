snortlab_library(portable USES draw paper play LINKS nlohmann_json::nlohmann_json)
