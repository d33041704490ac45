pkg_check_modules(nauty REQUIRED IMPORTED_TARGET GLOBAL nauty)
snortlab_library(value USES cgt game LINKS PkgConfig::nauty)
