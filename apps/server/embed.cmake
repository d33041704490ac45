# Writes OUTPUT, a C++ file that holds the bytes of FILES and defines server::assets.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  cmake_path(GET file FILENAME name)
  string(APPEND arrays "constexpr char file${index}[] = {${bytes}};\n")
  string(APPEND entries "    {\"${name}\", {file${index}, sizeof file${index}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/assets.hpp\"
namespace snortlab::server {
${arrays}constexpr Asset all[] = {
${entries}};
std::span<const Asset> assets() { return all; }
}
")
