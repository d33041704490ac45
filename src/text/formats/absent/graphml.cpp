#include "formats/readers.hpp"

namespace snortlab::formats {

std::vector<Reading> read_graphml(std::string_view /*text*/, base::Budget& /*budget*/) {
  throw InputError(
      "GraphML needs the native program; `snortlab convert FILE --to json` gives text to paste");
}

}  // namespace snortlab::formats
