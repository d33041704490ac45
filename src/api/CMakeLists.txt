snortlab_library(api
  USES base census cgt check draw formats game graph pairing play prove search value
  LINKS nlohmann_json::nlohmann_json)
add_library(snortlab::snortlab ALIAS snortlab_api)
