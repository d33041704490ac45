# Everything that builds snortlab, for an account without root. See docs/reference/install.md.
name: snortlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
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
