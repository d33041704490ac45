snortlab_library(query USES formats decide HIDES draw team)
