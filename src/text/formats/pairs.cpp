// Edges as mathematicians write them and programs print them, several to a line.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::array<std::string_view, 10> connectors{"<->", "---", "-->", "--", "->",
                                                      "-",   "–",   "—",   "→",  "↔"};

bool opens(std::string_view text) { return text.substr(0, 1).find_first_of("([{") == 0; }

/// From the first row to the last, with the comments between.
std::string_view whole(const TableText& table) {
  if (table.lines.empty()) return {};
  const std::string_view last = table.lines.back().text;
  return base::trim({table.lines[0].text.data(), last.data() + last.size()});
}

class PairReader {
 public:
  PairReader(const TableText& table, bool chosen)
      : draft_(Format::pairs, table.budget), chosen_(chosen) {
    std::string_view all = whole(table);
    if (opens(all) && all[0] != '(' && group_end(all, 0) == all.size() - 1 &&
        (opens(base::trim(all.substr(1))) || all.find("->") != none))
      all = all.substr(1, all.size() - 2);
    for (const Line& line : table.lines) {
      draft_.at_line(line.number);
      const char* const end =
          std::min(line.text.data() + line.text.size(), all.data() + all.size());
      rest_ = {std::min(std::max(line.text.data(), all.data()), end), end};
      items_ = 0;
      while (!skip(" \t,;").empty() && rest_[0] != '#')
        if (rest_ == "." || rest_.starts_with(". "))
          take(1);
        else
          read_item();
    }
  }

  Reading finish() { return draft_.finish(true); }

 private:
  std::string_view skip(std::string_view separators) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(separators), rest_.size()));
    return rest_;
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  [[noreturn]] void refuse(std::string_view item) const {
    draft_.fail(fmt::format("{} does not begin with an edge such as a-b or (a, b). {}",
                            base::quote(item), save_as_graph6));
  }

  void read_item() {
    const std::string_view item = rest_;
    ++items_;
    Cell name = take_name();
    if (opens(rest_)) {
      // A word before the bracket, as in edge(1,2), says nothing more.
      read_bracket(item);
    } else {
      if (name.text.empty()) refuse(item);
      Vertex last = draft_.vertex(name_in(name, blanks));
      bool alone = true;
      for (; take_connector(); alone = false) {
        name = take_name();
        if (name.text.empty()) refuse(item);
        const Vertex next = draft_.vertex(name_in(name, blanks));
        draft_.edge(std::exchange(last, next), next);
      }
      if (alone && !chosen_) refuse(item);
      if (alone) return;
    }
    if (items_ == 1 && rest_.size() < 32 && rest_.find_first_of(" \t:") == 0 &&
        as_number(base::trim(rest_.substr(1)))) {
      pass_over_weight();
      rest_ = {};
    }
  }

  Cell take_name() {
    if (rest_.starts_with('"')) {
      std::size_t end = group_end(rest_, 0);
      while (end != none && rest_.substr(end).starts_with("\"\"")) end = group_end(rest_, end + 1);
      if (end == none) draft_.fail("a quoted name does not end properly");
      return {take(end + 1).substr(1, end - 1), true};
    }
    std::size_t end = 0;
    while (end < rest_.size() && end <= max_name_bytes &&
           std::string_view(" \t,;()[]{}<>").find(rest_[end]) == none &&
           connector_at(rest_.substr(end)).empty())
      ++end;
    // A sentence's full stop is no part of its last name.
    return {take(end == rest_.size() && rest_.ends_with('.') ? end - 1 : end)};
  }

  static std::string_view connector_at(std::string_view text) {
    const auto found = std::ranges::find_if(
        connectors, [&](std::string_view connector) { return text.starts_with(connector); });
    return found == connectors.end() ? "" : *found;
  }

  /// It has a blank on both sides or on neither, so `1 -2` has none.
  bool take_connector() {
    const std::size_t start = std::min(rest_.find_first_not_of(" \t"), rest_.size());
    const std::string_view connector = connector_at(rest_.substr(start));
    const std::size_t end = start + connector.size();
    if (connector.empty() || (start > 0) != (end < rest_.size() && base::is_space(rest_[end])))
      return false;
    if (connector == "→" || (connector[0] == '-' && connector.ends_with('>')))
      draft_.warn_directed();
    // In `New-York -- Ely` the hyphen is part of a name.
    const std::string_view written = take(end);
    if (!chosen_ && !connector_.empty() && written != connector_) refuse(rest_);
    connector_ = written;
    skip(" \t");
    return true;
  }

  void read_bracket(std::string_view item) {
    const std::size_t end = group_end(rest_, 0);
    if (end == none) refuse(item);
    const bool round = rest_[0] == '(';
    const std::string_view inside = take(end + 1).substr(1, end - 1);
    auto cells = split_cells(inside, ',', draft_.budget());
    if (cells && cells->size() == 1) cells = split_cells(inside, blanks, draft_.budget());
    if (!cells || cells->size() < 2 || cells->size() > 3) refuse(item);
    if (const Cell& third = cells->back();
        cells->size() == 3 && third.text != "None" && !is_dictionary(third)) {
      // In square brackets, three numbers are more likely a row of a matrix or a list of
      // neighbours.
      if (!is_number(third) || !(round || chosen_)) refuse(item);
      pass_over_weight();
    }
    const auto vertex = [&](const Cell& cell) {
      const std::string_view text = cell.text;
      if (cell.quoted || !text.starts_with('\'')) return draft_.vertex(name_in(cell, blanks));
      if (text.size() < 2 || !text.ends_with('\'')) refuse(item);
      return draft_.vertex(std::string(text.substr(1, text.size() - 2)));
    };
    const Vertex u = vertex((*cells)[0]);
    draft_.edge(u, vertex((*cells)[1]));
  }

  void pass_over_weight() {
    if (!std::exchange(weighted_, true))
      draft_.warn("a number after an edge's two ends is passed over as a weight");
  }

  Draft draft_;
  bool chosen_;
  bool weighted_ = false;
  std::string_view connector_;
  // Of the current line.
  std::size_t items_ = 0;
  std::string_view rest_;
};

}  // namespace

Reading read_pairs(const TableText& table, bool chosen) {
  return PairReader(table, chosen).finish();
}

bool looks_like_tuples(const TableText& table) {
  const std::string_view all = whole(table);
  return opens(all) && all[0] != '(' && base::trim(all.substr(1)).starts_with('(');
}

}  // namespace snortlab::formats
