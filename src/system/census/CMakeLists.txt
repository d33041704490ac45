find_package(SQLite3 REQUIRED)
# Newer versions of CMake rename the target.
set(sqlite $<IF:$<TARGET_EXISTS:SQLite3::SQLite3>,SQLite3::SQLite3,SQLite::SQLite3>)

snortlab_library(census USES query posix LINKS ${sqlite})
