#include "native/system.hpp"

#include "portable/system.hpp"

namespace snortlab::api {

const System& native_system() {
  static const System system{};
  return system;
}

}  // namespace snortlab::api
