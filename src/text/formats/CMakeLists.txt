find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)

snortlab_library(formats USES graph
  LINKS Iconv::Iconv pugixml::pugixml nlohmann_json::nlohmann_json)
