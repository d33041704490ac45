find_package(SQLite3 REQUIRED)

snortlab_library(census USES formats prove value LINKS SQLite::SQLite3)
