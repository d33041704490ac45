#include "census/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "base/text.hpp"
#include "formats/graph_file.hpp"
#include "formats/graph_line.hpp"
#include "graph/mark_lists.hpp"
#include "graph/syntax.hpp"
#include "graphviz/dot.hpp"
#include "posix/files.hpp"
#include "query/item.hpp"

namespace snortlab::censuses {
namespace {

using query::item_for;

/// The values of one parameter, as --n or --k lists them.
class Values {
 public:
  Values(std::string_view text, char letter) {
    for (const std::string_view part : base::split(text, ','))
      ranges_.push_back(parse(part, letter));
    now_ = ranges_[0].first;
  }

  [[nodiscard]] int now() const { return now_; }

  /// After the last it starts again, and returns false.
  bool advance() {
    now_ += ranges_[at_].step;
    if (now_ <= ranges_[at_].last) return true;
    at_ = (at_ + 1) % ranges_.size();
    now_ = ranges_[at_].first;
    return at_ != 0;
  }

 private:
  struct Range {
    int first = 0;
    int last = 0;
    int step = 1;
  };

  static Range parse(std::string_view text, char letter) {
    const auto number = [&](std::string_view digits) {
      const auto value = base::whole_number(base::trim(digits));
      if (!value || *value > graph::max_vertices)
        throw InputError(
            fmt::format("--{} takes ranges such as 1..9, 1..21:2 or 3,5,8..10, up to {}, not {}",
                        letter, base::with_commas(graph::max_vertices), base::quote(text)));
      return static_cast<int>(*value);
    };
    const std::size_t colon = text.find(':');
    const std::string_view ends = text.substr(0, colon);
    const std::size_t dots = ends.find("..");
    const Range range{number(ends.substr(0, dots)),
                      number(dots == std::string_view::npos ? ends : ends.substr(dots + 2)),
                      colon == std::string_view::npos ? 1 : number(text.substr(colon + 1))};
    if (range.first > range.last || range.step == 0)
      throw InputError(fmt::format("the range {} of --{} is empty", base::quote(text), letter));
    return range;
  }

  std::vector<Range> ranges_;
  std::size_t at_ = 0;
  int now_ = 0;
};

Values values_of(const graph::Family& family, int parameter, const std::string& text) {
  const char letter = graph::parameter_letters.at(parameter);
  if (family.has(parameter) && text.empty())
    throw InputError(fmt::format("a family needs its values of {0}, as in --{0} 1..9", letter));
  if (!family.has(parameter) && !text.empty())
    throw InputError(fmt::format("--{0} is given, but the family {1} has no {0}", letter,
                                 base::quote(family.text())));
  return {text.empty() ? "0" : text, letter};
}

/// For each n in turn, every k.
formats::Pieces family_lines(const graph::Family& family, const CensusInput& input,
                             base::Budget& budget) {
  return [family, &budget, n = values_of(family, 0, input.n), k = values_of(family, 1, input.k),
          more = true]() mutable -> std::string {
    if (!more) return {};
    const graph::Parameters values{n.now(), k.now()};
    more = k.advance() || n.advance();
    return item_for(family, values, budget) + '\n';
  };
}

formats::Pieces just(std::string lines) {
  return [lines = std::move(lines)]() mutable { return std::exchange(lines, {}); };
}

void open_file(const CensusInput& input, const std::function<void(const std::string&)>& notice,
               base::Budget& budget, Source& source) {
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
      lines += item_for(reading.board) + '\n';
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
  if (input.next_board || !is_syntax(input.source)) return std::nullopt;
  // A misspelt family is refused as such, with the nearest names.
  if (!graph::is_board_syntax(input.source)) graph::BoardName::parse(input.source);
  if (!graph::is_family_syntax(input.source)) return std::nullopt;
  graph::Family family = graph::Family::parse(input.source);
  for (const auto& [list, mark] : graph::mark_lists)
    for (const std::string& entry : input.marks.*list) family.add(entry, mark);
  return family;
}

Source open_source(const CensusInput& input, const std::function<void(const std::string&)>& notice,
                   base::Budget& budget) {
  Source source{.shard = Shard::parse(input.shard)};
  const auto is_given = [&](const auto& list) { return !(input.marks.*list.first).empty(); };
  if (const auto family = family_of(input)) {
    source.lines = family_lines(*family, input, budget);
  } else if (!input.n.empty()) {
    throw InputError("--n is for a family, such as tri:n,3");
  } else if (!input.k.empty()) {
    throw InputError("--k is for a family, such as tri:5,3+kR2");
  } else if (std::ranges::any_of(graph::mark_lists, is_given)) {
    throw InputError("a census takes marks only for a family, such as tri:n,3");
  } else if (input.next_board) {
    source.lines = [next = input.next_board] {
      const std::optional<Board> board = next();
      return board ? item_for(board->marked()) + '\n' : "";
    };
  } else if (is_syntax(input.source)) {
    source.lines = just(item_for(graph::parse_board(input.source, budget)) + '\n');
  } else {
    open_file(input, notice, budget, source);
  }
  return source;
}

}  // namespace snortlab::censuses
