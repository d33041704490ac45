find_package(SQLite3 REQUIRED)

snortlab_library(census USES formats search value pairing LINKS SQLite::SQLite3)
