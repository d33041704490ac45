#include "native/system.hpp"

#include "graphviz/dot.hpp"
#include "graphviz/springs.hpp"
#include "portable/system.hpp"

namespace snortlab::api {

const System& native_system() {
  static const System system{.read_dot = graphviz::read_dot, .springs = graphviz::springs};
  return system;
}

}  // namespace snortlab::api
