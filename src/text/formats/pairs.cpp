// Edges as mathematicians write them and Python prints them, several to a line.
#include <algorithm>

#include "base/text.hpp"
#include "formats/list_draft.hpp"
#include "formats/names.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

bool opens(std::string_view text) { return text.substr(0, 1).find_first_of("([{") == 0; }

/// The length of the dash or arrow that begins `text`, or 0.
std::size_t connector_size(std::string_view text) {
  for (const std::string_view connector : {"<->", "--", "->", "-", "–", "—", "→", "↔"})
    if (text.starts_with(connector)) return connector.size();
  return 0;
}

/// Reads the edges and paths of one line.
class PairLine {
 public:
  PairLine(const Line& line, std::string_view text, bool is_named, ListDraft& draft)
      : line_(line), rest_(text), is_named_(is_named), draft_(draft) {}

  void read() {
    for (bool is_first = true;; is_first = false) {
      const std::string_view gap = take(rest_.find_first_not_of(" \t,;"));
      if (rest_.empty() || rest_[0] == '#') return;
      item_ = rest_;
      if (opens(rest_))
        read_bracket();
      else  // After nothing but a blank, a name alone may be the weight of the edge before it.
        read_path(is_named_ && (is_first || !base::trim(gap).empty()));
    }
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void require(bool condition) const {
    if (!condition)
      fail_at(line_.number,
              base::quote(item_) + " does not begin with an edge such as a-b or (a, b)");
  }

  /// What stands inside the quotes or brackets that come next.
  std::string_view take_group() {
    const std::size_t end = group_end(rest_, 0);
    require(end != none);
    return take(end + 1).substr(1, end - 1);
  }

  Vertex take_vertex() {
    if (rest_.starts_with('"')) return draft_.mention({take_group(), true}, line_);
    std::size_t end = 0;
    while (end < rest_.size() && end <= max_name_bytes && connector_size(rest_.substr(end)) == 0 &&
           std::string_view(" \t,;()[]{}<>").find(rest_[end]) == none)
      ++end;
    require(end > 0 && rest_[end - 1] != '.' && !opens(rest_.substr(end)));
    return draft_.mention({take(end)}, line_);
  }

  void read_path(bool may_be_alone) {
    for (Vertex last = take_vertex();; may_be_alone = true) {
      const std::size_t start = std::min(rest_.find_first_not_of(" \t"), rest_.size());
      const std::string_view connector = rest_.substr(start, connector_size(rest_.substr(start)));
      if (connector.empty()) return require(may_be_alone);
      if (connector == "->" || connector == "→") draft_.note_directed();
      take(start + connector.size());
      // It has a blank on both sides or on neither, so `1 -2` is no edge.
      require((start == 0) == take(rest_.find_first_not_of(" \t")).empty());
      const Vertex next = take_vertex();
      draft_.join(std::exchange(last, next), next);
    }
  }

  void read_bracket() {
    const std::string_view inside = take_group();
    const char separator = separator_of(inside, draft_.budget()).value_or(',');
    auto cells = split_cells(inside, separator, draft_.budget());
    // In square brackets, three numbers may be a row of a matrix or a list of neighbours.
    if (cells.size() == 3 && (cells[2].text == "None" || is_dictionary(cells[2].text) ||
                              (as_number(cells[2].text) && (item_[0] == '(' || is_named_))))
      cells.pop_back();
    require(cells.size() == 2);
    for (Cell& cell : cells) {
      if (cell.quoted || !cell.text.starts_with('\'')) continue;
      require(cell.text.size() > 1 && cell.text.ends_with('\''));
      cell = {cell.text.substr(1, cell.text.size() - 2), true};
    }
    const Vertex u = draft_.mention(cells[0], line_);
    draft_.join(u, draft_.mention(cells[1], line_));
  }

  const Line& line_;
  std::string_view rest_;
  std::string_view item_;
  bool is_named_;
  ListDraft& draft_;
};

}  // namespace

Reading read_pairs(const TableText& table, Naming naming) {
  ListDraft draft(Format::pairs, Naming::option, table);
  if (table.lines.empty()) return draft.finish();
  // One pair of brackets may hold the whole list.
  const std::string_view last = table.lines.back().text;
  const std::string_view all = base::trim({table.lines[0].text.data(), last.data() + last.size()});
  const bool is_in_brackets = opens(all) && all[0] != '(' && group_end(all, 0) == all.size() - 1 &&
                              (opens(base::trim(all.substr(1))) || all.find("->") != none);
  for (const Line& line : table.lines) {
    std::string_view text = base::trim(line.text);
    if (is_in_brackets && &line == &table.lines.front()) text.remove_prefix(1);
    if (is_in_brackets && &line == &table.lines.back()) text.remove_suffix(1);
    PairLine(line, text, naming != Naming::none, draft).read();
  }
  return draft.finish_list();
}

}  // namespace snortlab::formats
