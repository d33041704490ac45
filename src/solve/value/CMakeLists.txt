snortlab_find_nauty()
snortlab_library(value USES cgt game LINKS snortlab::nauty)
