list(APPEND uses graphviz)
