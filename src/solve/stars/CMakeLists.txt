snortlab_library(stars USES game)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(snortlab_stars PRIVATE x86/avx2.cpp x86/avx512.cpp)
  set_source_files_properties(x86/avx2.cpp PROPERTIES COMPILE_OPTIONS "-mavx2")
  set_source_files_properties(x86/avx512.cpp PROPERTIES
    COMPILE_OPTIONS "-mavx512f;-mavx512vl;-mavx512bw;-mavx512dq")
  set_source_files_properties(x86/avx2.cpp x86/avx512.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
