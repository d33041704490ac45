snortlab_library(portable COLD USES base HIDES formats graphviz draw paper play LINKS nlohmann_json::nlohmann_json)
