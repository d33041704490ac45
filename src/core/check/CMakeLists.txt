snortlab_library(check USES graph LINKS nlohmann_json::nlohmann_json)
