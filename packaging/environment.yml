# Everything that builds and tests snortlab, for an account without root. See docs/reference/install.md.
name: snortlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - binutils
  # What is built then runs on systems as old as Rocky Linux 8.
  - sysroot_linux-64 2.28
  - make
  - cmake >=3.25
  - ninja
  - pkg-config
  - cli11
  - cpp-httplib
  - fast_float
  - fmt
  - graphviz
  - libsqlite
  - nauty >=2.9
  - nlohmann_json
  - pugixml
  - sqlitecpp
  - utfcpp
  - zlib
  - python >=3.10
  - pip
  - pybind11 >=2.12
  - scikit-build-core >=0.11
  # For the tests alone.
  - git
  - gmock
  - gtest
  - nodejs
  - poppler
  - time
  # For packaging/build-wheel.
  - auditwheel
  - patchelf
