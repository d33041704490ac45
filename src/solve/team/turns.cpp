#include "team/turns.hpp"

namespace snortlab::team {

void Turns::limit(std::uint64_t end) {
  share_.limit_nodes(end);
  is_taken_ = end != UINT64_MAX;
}

bool Turns::take(std::uint64_t nodes, const std::function<void()>& work) {
  const std::uint64_t end = share_.nodes() + nodes;
  limit(end);
  try {
    work();
  } catch (const LimitReached&) {
    limit(UINT64_MAX);
    whole_.check();
    if (share_.nodes() <= end) throw;
    return false;
  } catch (...) {
    limit(UINT64_MAX);
    throw;
  }
  limit(UINT64_MAX);
  return true;
}

Turn Turns::take_if_it_fits(std::uint64_t nodes, const std::function<void()>& work) {
  bool finished = false;
  if (base::until_limit([&] { finished = take(nodes, work); }).empty())
    return finished ? Turn::finished : Turn::over;
  whole_.check();
  return Turn::out_of_reach;
}

}  // namespace snortlab::team
