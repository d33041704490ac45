#include "api/known_strategy.hpp"

namespace snortlab::api {

std::optional<KnownResult> known_strategy(const graph::MarkedGraph&, Player, base::Budget&) {
  return std::nullopt;
}

}  // namespace snortlab::api
