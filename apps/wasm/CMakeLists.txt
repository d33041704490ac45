add_executable(engine engine.cpp)
snortlab_uses(engine explorer base)
target_link_options(engine PRIVATE
  # The Binaryen that conda-forge pairs with Emscripten 4.0.9 refuses a link at -O2.
  -O1 -g0 --no-entry -sASSERTIONS=0
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPU8
  # web/static/worker.js makes the memory, within these sizes.
  -sIMPORTED_MEMORY -sINITIAL_MEMORY=24MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB
  # The stack comes first in memory, so that an overflow traps and cannot spoil a table.
  -sSTACK_SIZE=16MB -Wl,--stack-first)

# The site is the served page, with workers for its transport.
set(SNORTLAB_SITE ${snortlab_BINARY_DIR}/site CACHE PATH "Where the static explorer goes")
set(web ${snortlab_SOURCE_DIR}/web)
file(GLOB page CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js ${web}/*.svg)
add_custom_target(site
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${SNORTLAB_SITE}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${SNORTLAB_SITE}
  COMMAND ${CMAKE_COMMAND} -E copy ${page} ${SNORTLAB_SITE}
  COMMAND ${CMAKE_COMMAND} -E copy ${web}/static/transport.js ${web}/static/worker.js
    $<TARGET_FILE:engine> $<TARGET_FILE_DIR:engine>/engine.wasm ${SNORTLAB_SITE}
  COMMAND ${CMAKE_COMMAND} -E copy ${snortlab_SOURCE_DIR}/LICENSE ${SNORTLAB_SITE}/LICENSE.txt
  DEPENDS engine
  VERBATIM)
