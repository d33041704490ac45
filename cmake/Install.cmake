include(CMakePackageConfigHelpers)

# The installed library is one shared object, so that its users need no other library's headers.
add_library(snortlab_shared SHARED)
get_property(parts GLOBAL PROPERTY snortlab_libraries)
list(REMOVE_ITEM parts snortlab_cli snortlab_server snortlab_explorer)
foreach(part IN LISTS parts)
  target_sources(snortlab_shared PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
target_link_libraries(snortlab_shared PRIVATE snortlab_native)
target_compile_features(snortlab_shared PUBLIC cxx_std_20)
set_target_properties(snortlab_shared PROPERTIES OUTPUT_NAME snortlab EXPORT_NAME snortlab
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/snortlab)
install(TARGETS snortlab_shared EXPORT snortlab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT snortlab FILE snortlabConfig.cmake NAMESPACE snortlab:: DESTINATION ${package_folder})
write_basic_package_version_file(snortlabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/snortlabConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY include/snortlab TYPE INCLUDE)
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(SNORTLAB_PROGRAM)
  install(TARGETS snortlab)
  install(FILES packaging/completion.bash RENAME snortlab
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

  add_custom_command(OUTPUT snortlab.1.gz
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-manual $<TARGET_FILE:snortlab> snortlab.1
    COMMAND gzip -9nf snortlab.1
    DEPENDS snortlab packaging/write-manual
    COMMENT "Writing the manual page"
    VERBATIM)
  add_custom_target(snortlab_manual ALL DEPENDS snortlab.1.gz)
  install(FILES ${PROJECT_BINARY_DIR}/snortlab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
