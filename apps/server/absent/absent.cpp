#include "server/server.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::server {

void serve(std::optional<int>, const Limits&, const std::function<void(int port)>&) {
  throw InputError("this program was built without the explorer; build it with SNORTLAB_SERVER=ON");
}

}  // namespace snortlab::server
