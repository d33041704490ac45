snortlab_library(certificate USES graph columns)
