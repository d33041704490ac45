snortlab_library(portable USES draw play LINKS nlohmann_json::nlohmann_json)
