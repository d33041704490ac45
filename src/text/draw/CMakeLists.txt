snortlab_find_graphviz_layout()
snortlab_library(draw USES game formats cgt LINKS snortlab::graphviz_layout)
