#include "graphviz/dot.hpp"

namespace snortlab::graphviz {

std::vector<formats::Reading> read_dot(std::string_view /*text*/, base::Budget& /*budget*/) {
  throw InputError(
      "DOT needs the native program; `snortlab convert FILE --to json` gives text to paste");
}

}  // namespace snortlab::graphviz
