#include "native/position.hpp"

#include <algorithm>

#include "graph/syntax.hpp"
#include "snortlab/files.hpp"

namespace snortlab::api {
namespace {

std::vector<Board> load_all(const std::vector<std::string>& texts, std::string_view format,
                            base::Budget& budget,
                            const std::function<void(const std::string&)>& warn) {
  if (std::ranges::count(texts, "-") > 1) throw InputError("standard input can be read only once");
  base::Reservation memory(budget);
  std::vector<Board> boards;
  boards.reserve(texts.size());
  for (const std::string& text : texts) {
    if (!boards.empty()) memory.add(boards.back().marked().graph.bytes());
    const LoadedBoard loaded = load_board(text, format, budget.remaining());
    std::ranges::for_each(loaded.warnings, warn);
    boards.push_back(loaded.board);
  }
  return boards;
}

}  // namespace

Board load_position(const std::vector<std::string>& texts, std::string_view format,
                    const Marks& marks, const Limits& limits,
                    const std::function<void(const std::string&)>& warn) {
  base::Budget budget(limits);
  const Limits spanning = budget.remaining();
  std::optional<Board> board;
  const std::string limit = base::until_limit([&] {
    board = Board::sum(load_all(texts, format, budget, warn), spanning);
    board = board->with(marks, spanning);
  });
  if (!limit.empty()) throw LimitReached(limit);
  return *board;
}

std::vector<std::string> family_warnings(std::string_view text) {
  try {
    if (graph::is_family_syntax(text)) return graph::warnings_about(text);
  } catch (const InputError&) {
    // It may be a file's name, and otherwise its reader will say what is wrong.
  }
  return {};
}

}  // namespace snortlab::api
