#include "native/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "certificate_io/json.hpp"
#include "formats/graph_file.hpp"
#include "graph/shape.hpp"
#include "graph/syntax.hpp"
#include "portable/certificate.hpp"
#include "portable/files.hpp"
#include "posix/files.hpp"
#include "snortlab/errors.hpp"
#include "snortlab/files.hpp"

namespace snortlab {
namespace {

namespace fs = std::filesystem;

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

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

void warn_of_isolated(const graph::Graph& graph, const std::vector<std::string>& entries,
                      const std::function<void(const std::string&)>& warn) {
  std::set<graph::Point> added;
  for (const std::string& entry : entries)
    for (const graph::Point point : graph::parse_points(entry)) added.insert(point);
  for (graph::Vertex v = 0; v < graph.size() && !added.empty(); ++v)
    if (graph.neighbours(v).empty() && added.contains(graph.points()[v]))
      warn(fmt::format("the added point {} is isolated", to_string(graph.points()[v])));
}

}  // namespace

LoadedBoard read_board_file(const std::string& path, std::string_view format,
                            const Limits& limits) {
  const std::string prefix = formats::shown_name(path) + ": ";
  base::Budget budget(limits);
  try {
    LoadedBoard loaded = api::read_pieces(posix::file_bytes(path, budget), path, format, budget);
    for (std::string& warning : loaded.warnings) warning.insert(0, prefix);
    return loaded;
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  }
}

LoadedBoard read_board_text(std::string_view text, std::string_view format, const Limits& limits) {
  base::Budget budget(limits);
  return api::read_pieces(posix::uncompressed(formats::text_bytes(text)), {}, format, budget);
}

LoadedBoard load_board(const std::string& syntax_or_path, std::string_view format,
                       const Limits& limits) {
  const std::string& text = syntax_or_path;
  const bool is_syntax = graph::is_board_syntax(text);
  const bool is_path = text.find_first_of("./") < text.find(':');
  if (!is_syntax && (text == "-" || is_path || is_file(text)))
    return read_board_file(text, format, limits);
  // Though no file may be read, a misspelt format is not passed over.
  if (!format.empty()) formats::format_named(format);
  try {
    LoadedBoard loaded{Board::parse(text, limits), {}, graph::warnings_about(text)};
    if (is_file(text))
      loaded.warnings.push_back(fmt::format(
          "{} is read as the built-in board; write ./ before it for the file", base::quote(text)));
    return loaded;
  } catch (const InputError& error) {
    if (is_file(text)) return read_board_file(text, format, limits);
    if (is_syntax || text.find(':') != std::string::npos || text.empty()) throw;
    throw InputError(fmt::format("there is no file {}, and: {}", base::quote(text), error.what()));
  }
}

Board api::load_position(const std::vector<std::string>& texts, std::string_view format,
                         const std::vector<std::string>& points,
                         const std::vector<std::string>& stems, const Marks& marks,
                         const Limits& limits,
                         const std::function<void(const std::string&)>& warn) {
  base::Budget budget(limits);
  const Limits spanning = budget.remaining();
  std::optional<Board> board;
  const std::string limit = base::until_limit([&] {
    board = Board::sum(load_all(texts, format, budget, warn), spanning);
    board = board->with_points(points, spanning).with_leaves(stems, spanning).with(marks, spanning);
    warn_of_isolated(board->marked().graph, points, warn);
  });
  if (!limit.empty()) throw LimitReached(limit);
  return *board;
}

std::vector<std::string> api::family_warnings(std::string_view text) {
  try {
    if (graph::is_family_syntax(text)) return graph::warnings_about(text);
  } catch (const InputError&) {
    // It may be a file's name, and otherwise its reader will say what is wrong.
  }
  return {};
}

std::string api::whole_text(const std::function<std::string()>& next, base::Budget& budget,
                            base::Reservation& memory, void (*grown)(std::size_t)) {
  std::string text;
  for (std::string piece = next(); !piece.empty(); piece = next()) {
    if (grown != nullptr) grown(text.size() + piece.size());
    // While the text grows it is held twice.
    memory.add(2 * piece.size());
    budget.step(piece.size());
    text += piece;
  }
  return text;
}

std::string api::certificate_text(const std::string& path, base::Budget& budget) {
  const auto next = posix::file_bytes(path, budget);
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); path != "-" && !no_size)
    check::require_size(size);
  base::Reservation memory(budget);
  return whole_text(next, budget, memory, check::require_size);
}

Verdict check_certificate_file(const std::string& path, const Limits& limits) {
  Verdict verdict = api::verdict_of([&] {
    base::Budget budget(limits);
    const std::string text = api::certificate_text(path, budget);
    return check_certificate(text, budget.remaining());
  });
  verdict.file = path;
  return verdict;
}

}  // namespace snortlab
