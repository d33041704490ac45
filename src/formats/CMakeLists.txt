find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(cgraph REQUIRED IMPORTED_TARGET GLOBAL libcgraph)

snortlab_library(formats USES graph
  LINKS ZLIB::ZLIB pugixml::pugixml PkgConfig::cgraph nlohmann_json::nlohmann_json)
