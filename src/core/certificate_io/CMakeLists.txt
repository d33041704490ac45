snortlab_library(certificate_io USES check LINKS nlohmann_json::nlohmann_json)
