#include "method/method.hpp"

#include <algorithm>

namespace snortlab::prove {

BoardQuestion::BoardQuestion(const graph::MarkedGraph& subject, Player first, base::Budget& whole)
    : board(subject),
      position(subject),
      starter(first),
      size(free_count(position)),
      budget(whole) {}

unsigned BoardQuestion::doublings(unsigned from) const {
  // Beyond this every effort is endless, and a shift would overflow.
  constexpr unsigned most = 30;
  return std::min((std::max(size, from) - from) / effort.board.vertices_per_doubling, most);
}

}  // namespace snortlab::prove
