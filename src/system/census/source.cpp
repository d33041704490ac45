#include "census/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "base/text.hpp"
#include "formats/graph_file.hpp"
#include "formats/graph_line.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/shape.hpp"
#include "graph/syntax.hpp"
#include "graphviz/dot.hpp"
#include "posix/files.hpp"
#include "query/item.hpp"
#include "query/ranges.hpp"

namespace snortlab::censuses {
namespace {

using query::item_for;

query::Ranges values_of(const graph::Family& family, int parameter, const std::string& text) {
  const char letter = graph::parameter_letters.at(parameter);
  if (family.has(parameter) && text.empty())
    throw InputError(fmt::format("a family needs its values of {0}, as in --{0} 1..9", letter));
  if (!family.has(parameter) && !text.empty())
    throw InputError(fmt::format("--{0} is given, but the family {1} has no {0}", letter,
                                 base::quote(family.text())));
  return {text.empty() ? "0" : text, fmt::format("--{}", letter), 0, graph::max_vertices};
}

/// For each n in turn, every k.
formats::Pieces family_lines(const graph::Family& family, const CensusInput& input, bool with_names,
                             base::Budget& budget) {
  return [family, with_names, &budget, n = values_of(family, 0, input.n),
          k = values_of(family, 1, input.k), more = true]() mutable -> std::string {
    if (!more) return {};
    const graph::Parameters values{n.now(), k.now()};
    more = k.advance() || n.advance();
    return item_for(family, values, with_names, budget) + '\n';
  };
}

/// For each size in turn, every shape.
formats::Pieces shape_lines(graph::Lattice lattice, const std::string& vertices,
                            base::Budget& budget) {
  if (vertices.empty()) throw InputError("shapes need their sizes, as in --vertices 1..10");
  query::Ranges sizes(vertices, "--vertices", 1, query::largest_listed);
  return [lattice, &budget, sizes, shapes = graph::Shapes(lattice, sizes.now()),
          more = true]() mutable {
    constexpr std::size_t bytes_at_once = 2048;
    std::string lines;
    while (more && lines.size() < bytes_at_once) {
      if (const auto points = shapes.next(budget); !points.empty()) {
        lines.append(graph::shape_text(lattice, points)) += '\n';
      } else {
        more = sizes.advance();
        shapes = graph::Shapes(lattice, sizes.now());
      }
    }
    return lines;
  };
}

formats::Pieces just(std::string lines) {
  return [lines = std::move(lines)]() mutable { return std::exchange(lines, {}); };
}

void open_file(const CensusInput& input, bool with_names,
               const std::function<void(const std::string&)>& notice, base::Budget& budget,
               Source& source) {
  const formats::FormatHints hints =
      formats::hints_for(input.source, input.format, graphviz::read_dot);
  source.name = formats::shown_name(input.source);
  try {
    const auto file = std::make_shared<formats::GraphFile>(posix::file_bytes(input.source, budget),
                                                           hints, budget);
    source.by_line = file->is_stream();
    source.from_file = source.by_line && !file->has_boards();
    source.lines = [file] { return file->next_lines(); };
    if (source.by_line) return;
    std::string lines;
    for (const formats::Reading& reading : file->read_all()) {
      lines += item_for(reading.board, with_names) + '\n';
      for (const std::string& warning : reading.warnings)
        if (notice) notice(fmt::format("warning: {}: {}", source.name, warning));
    }
    source.lines = just(std::move(lines));
  } catch (const InputError& error) {
    throw InputError(source.name + ": " + error.what());
  }
}

/// A file is preferred, unless the name has the colon of the board syntax.
bool is_syntax(const std::string& text) {
  std::error_code ignored;
  const bool has_colon = text.find(':') < text.find_first_of("./");
  const bool exists = std::filesystem::exists(text, ignored);
  return graph::is_board_syntax(text) ? has_colon || !exists : has_colon && !exists;
}

}  // namespace

Shard Shard::parse(std::string_view text) {
  if (text.empty()) return {};
  const auto parts = base::split(text, '/');
  const std::int64_t index = base::whole_number(parts.front()).value_or(0);
  const std::int64_t count = base::whole_number(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count)
    throw InputError(
        fmt::format("--shard takes I/N with I from 1 to N, as in 3/16, not {}", base::quote(text)));
  return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

std::string_view Source::item_on(std::string_view line, std::uint64_t number) const {
  if (!shard.has(number)) return {};
  return by_line ? formats::code_on(line) : line;
}

std::string Source::notice(std::string_view item, std::uint64_t number,
                           std::string_view what) const {
  if (name.empty()) return fmt::format("{}: {}", base::quote(item), what);
  return fmt::format("{}: {} {}: {}", name, by_line ? "line" : "graph", number, what);
}

std::optional<graph::Family> family_of(const CensusInput& input) {
  if (input.next_board || !is_syntax(input.source) ||
      query::lattice_of_shapes(input.source) != graph::Lattice::none)
    return std::nullopt;
  // A misspelt family is refused as such, with the nearest names.
  if (!graph::is_board_syntax(input.source)) graph::BoardName::parse(input.source);
  if (!graph::is_family_syntax(input.source)) return std::nullopt;
  graph::Family family = graph::Family::parse(input.source);
  family.add(input.marks);
  return family;
}

Source open_source(const CensusInput& input, bool with_names,
                   const std::function<void(const std::string&)>& notice, base::Budget& budget) {
  Source source{.shard = Shard::parse(input.shard)};
  // Though no file may be read, a misspelt format is not passed over.
  if (!input.format.empty()) formats::format_named(input.format);
  const graph::Lattice lattice = query::lattice_of_shapes(input.source);
  if (lattice == graph::Lattice::none && !input.vertices.empty())
    throw InputError(
        "--vertices is for shapes:tri and shapes:grid; to choose among other boards, write --where "
        "'vertices <= 10'");
  if (const auto family = family_of(input)) {
    source.lines = family_lines(*family, input, with_names, budget);
  } else if (!input.n.empty()) {
    throw InputError("--n is for a family, such as tri:n,3");
  } else if (!input.k.empty()) {
    throw InputError("--k is for a family, such as tri:5,3+kR2");
  } else if (!graph::is_empty(input.marks)) {
    throw InputError("a census takes marks only for a family, such as tri:n,3");
  } else if (lattice != graph::Lattice::none) {
    source.lines = shape_lines(lattice, input.vertices, budget);
  } else if (input.next_board) {
    source.lines = [next = input.next_board, with_names] {
      const std::optional<Board> board = next();
      return board ? item_for(board->marked(), with_names) + '\n' : "";
    };
  } else if (is_syntax(input.source)) {
    source.lines = just(item_for(graph::parse_board(input.source, budget), with_names) + '\n');
  } else {
    open_file(input, with_names, notice, budget, source);
  }
  return source;
}

}  // namespace snortlab::censuses
