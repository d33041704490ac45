pkg_check_modules(GVC REQUIRED IMPORTED_TARGET libgvc)
snortlab_library(draw USES game formats cgt LINKS PkgConfig::GVC)
