snortlab_library(check USES certificate)
# A trusted file must mean just what it says alone.
set_target_properties(snortlab_check PROPERTIES UNITY_BUILD OFF)
