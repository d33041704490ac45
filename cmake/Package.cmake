set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The snortlab project")
set(CPACK_PACKAGE_DESCRIPTION
  "Who wins Snort on any graph and why: checked proofs, exact values, censuses,
figures and play. Holds the command, the C++ library and its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS librsvg2-bin)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, nauty")
include(CPack)
