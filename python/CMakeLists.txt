execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
  OUTPUT_VARIABLE pybind11_hint OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 2.12 CONFIG REQUIRED HINTS ${pybind11_hint})

pybind11_add_module(snortlab_python MODULE NO_EXTRAS src/module.cpp src/gil.cpp)
snortlab_uses(snortlab_python native)
target_compile_definitions(snortlab_python PRIVATE SNORTLAB_VERSION="${PROJECT_VERSION}")
# Nothing here is hot. Unoptimised, its copies of templates would replace those of the library.
target_compile_options(snortlab_python PRIVATE -Os)
# Other modules in the process may hold other versions of the same inline functions.
target_link_options(snortlab_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

# With links to the sources and the program, build/python is the whole package.
set(package ${CMAKE_CURRENT_BINARY_DIR}/snortlab)
set_target_properties(snortlab_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package}/bin)
file(CREATE_LINK ${snortlab_BINARY_DIR}/snortlab ${package}/bin/snortlab SYMBOLIC)
file(GLOB sources CONFIGURE_DEPENDS snortlab/*.py snortlab/*.pyi snortlab/py.typed)
foreach(source IN LISTS sources ITEMS ${CMAKE_CURRENT_SOURCE_DIR}/snortlab/cluster)
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS snortlab_python LIBRARY DESTINATION snortlab)
  install(TARGETS snortlab RUNTIME DESTINATION snortlab/bin)
endif()
