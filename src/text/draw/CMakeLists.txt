snortlab_find_graphviz_layout()
snortlab_library(draw USES game formats graphviz cgt LINKS snortlab::graphviz_layout)
