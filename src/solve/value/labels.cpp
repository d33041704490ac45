#include "value/labels.hpp"

#include <csetjmp>
#include <exception>
#include <utility>

// Nauty's header is C11, and defines many short macros: no other file includes it.
#define _Thread_local thread_local
#include <nauty.h>

namespace snortlab::values {
namespace {

/// Nauty's own request to stop would reach every thread. So its callback jumps out of it instead,
/// which loses nothing: its work space belongs to the thread, and each call sets it up anew.
thread_local struct Labelling {
  /// The work space ends with its thread.
  ~Labelling() {
    nauty_freedyn();
    nautil_freedyn();
    naugraph_freedyn();
  }

  base::Budget* budget = nullptr;
  std::jmp_buf way_out{};
  std::exception_ptr limit;
} labelling;

void poll_budget(::graph*, int*, int*, int, int, int, int, int, int size) {
  try {
    return labelling.budget->step(size);
  } catch (...) {
    labelling.limit = std::current_exception();
  }
  std::longjmp(labelling.way_out, 1);
}

}  // namespace

std::vector<int> canonical_order(const ConflictGraph& graph, std::span<const Member> partition,
                                 base::Budget& budget) {
  const int size = static_cast<int>(partition.size());
  const int words = SETWORDSNEEDED(size);
  std::vector<setword> matrix(size * words);
  for (int left = 0; left < graph.left_count(); ++left)
    for (const int right : graph.conflicts_of(left)) {
      ADDONEEDGE(matrix.data(), left, graph.left_count() + right, words);
    }

  std::vector<int> order(size);
  std::vector<int> cell_continues(size);
  for (int k = 0; k < size; ++k) {
    order[k] = partition[k].vertex;
    cell_continues[k] = partition[k].ends_cell ? 0 : 1;
  }

  DEFAULTOPTIONS_GRAPH(options);
  options.getcanon = TRUE;
  options.defaultptn = FALSE;
  options.usernodeproc = poll_budget;
  statsblk statistics;
  std::vector<int> orbits(size);
  std::vector<setword> relabelled(matrix.size());
  labelling.budget = &budget;
  if (setjmp(labelling.way_out) != 0) std::rethrow_exception(std::exchange(labelling.limit, {}));
  densenauty(matrix.data(), order.data(), cell_continues.data(), orbits.data(), &options,
             &statistics, words, size, relabelled.data());
  return order;
}

}  // namespace snortlab::values
