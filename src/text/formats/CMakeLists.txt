snortlab_library(formats USES graph
  LINKS Iconv::Iconv nlohmann_json::nlohmann_json NATIVE pugixml::pugixml)
