find_package(Iconv REQUIRED)
if(NOT EMSCRIPTEN)
  find_package(pugixml REQUIRED)
endif()

snortlab_library(formats USES graph
  LINKS Iconv::Iconv nlohmann_json::nlohmann_json NATIVE pugixml::pugixml)
