if(NOT SNORTLAB_SERVER)
  add_library(snortlab_server STATIC absent/absent.cpp)
  set_target_properties(snortlab_server PROPERTIES snortlab_shows server)
  snortlab_settings(snortlab_server)
  snortlab_sees(snortlab_server server)
  return()
endif()

snortlab_library(server COLD USES explorer native LINKS snortlab::httplib)

set(web ${snortlab_SOURCE_DIR}/web)
file(GLOB assets CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js ${web}/*.svg)
add_custom_command(OUTPUT assets.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DOUTPUT=assets.cpp
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${assets} embed.cmake
  COMMENT "Embedding the web page"
  VERBATIM)
target_sources(snortlab_server PRIVATE assets.cpp)
set_source_files_properties(assets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
