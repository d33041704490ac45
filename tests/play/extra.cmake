target_link_libraries(${test} PRIVATE snortlab_api)
