#include "formats/list_draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "formats/names.hpp"

namespace snortlab::formats {
namespace {

/// In lower case, with blanks for punctuation. `1,000` is one number, and `0..4` is none.
std::string plain_words(std::string_view line) {
  const auto is_digit = [&](std::size_t k) { return base::whole_number(line.substr(k, 1)); };
  std::string text;
  for (std::size_t k = 0; k < line.size(); ++k) {
    const bool after_digit = k > 0 && is_digit(k - 1);
    if (line[k] == ',' && after_digit && is_digit(k + 1)) continue;
    const bool in_range = after_digit && k + 1 < line.size() && line[k + 1] != ' ' &&
                          (line[k] == '.' || line[k] == '-');
    text += is_alphanumeric(line[k]) || in_range ? line[k] : ' ';
  }
  return base::lower(text);
}

/// Refuses a line such as `# Nodes: 5 Edges: 3` whose counts are not those of the graph. Edges may
/// be counted as they are listed.
void require_stated_counts(const Line& line, const Reading& reading, std::size_t listed_edges) {
  const std::string text = plain_words(line.text.substr(0, max_name_bytes));
  const auto words = base::words(text);
  const graph::Graph& graph = reading.board.graph;
  // Among other words, `n = 3` may as well be a parameter.
  const bool is_terse = words.size() == 2 || words.size() == 4;
  for (std::size_t k = 0; k + 1 < words.size(); ++k) {
    const bool leads = base::whole_number(words[k]).has_value();
    const auto count = base::whole_number(words[leads ? k : k + 1]);
    const std::string_view noun = words[leads ? k + 1 : k];
    const bool of_edges = noun == "edges";
    const bool of_vertices = noun == "nodes" || noun == "vertices" || (!leads && noun == "order") ||
                             (noun == "n" && k == 0 && is_terse);
    if (!count || (!of_edges && !of_vertices)) continue;
    ++k;
    // `vertices 1 to 5` and `vertices 1 2 3` give names.
    if (!leads && k + 1 < words.size() &&
        (words[k + 1] == "to" || base::whole_number(words[k + 1])))
      continue;
    const auto stated = static_cast<std::size_t>(*count);
    const std::size_t found = of_edges ? graph.edge_count() : graph.size();
    if (stated == found || (of_edges && stated == listed_edges)) continue;
    fail_at(line.number,
            fmt::format("{} counts {} {}, but the list has {}. A list holds only what it names: "
                        "mend the list or the count, or save the graph as graph6",
                        base::quote(line.text), stated, of_edges ? "edges" : "vertices", found));
  }
}

}  // namespace

Unclear::Unclear(const Line& line, const std::string& cause, bool readable)
    : InputError(fmt::format("line {}: {}", line.number, cause)), has_reading(readable) {}

Vertex ListDraft::mention(const Cell& cell, const Line& line, char separator) {
  at_line(line.number);
  if (!cell.quoted && is_no_name(cell.text))
    throw Unclear(line, base::quote(cell.text) + " is no name, unless it is put in double quotes");
  const Vertex v = vertex(name_in(cell, separator));
  meter().spend(v == uses_.size() ? 2 * sizeof(Use) : 0);
  Use& use = v == uses_.size() ? uses_.emplace_back(Use{&line, cell.quoted}) : uses_[v];
  if (use.first_line == &line || use.first_line->text == line.text) return v;
  use.recurs = true;
  const Line* const first = uses_[0].first_line;
  first_row_shares_ = first_row_shares_ || first == &line || first == use.first_line;
  return v;
}

void ListDraft::join(Vertex u, Vertex v) {
  edge(u, v);
  uses_[u].has_edge = uses_[v].has_edge = true;
  ++listed_edges_;
}

void ListDraft::doubt(Naming settled_by, const Line& line, std::string_view reading,
                      std::string_view remedy) {
  if (naming_ >= settled_by) return;
  needed_ = std::max(needed_, settled_by);
  if (doubted_line_ != nullptr) return;
  doubted_line_ = &line;
  doubt_ = fmt::format("{} may {}. If so, {}", base::quote(line.text), reading, remedy);
}

void ListDraft::doubt_odd_rows() {
  for (Vertex v = 0; v < uses_.size() && naming_ < Naming::option; ++v, budget().step())
    if (!uses_[v].quoted && is_notation(names()[v]))
      throw Unclear(*uses_[v].first_line, base::quote(names()[v]) + " does not look like a name");
  if (listed_edges_ == 0 || naming_ == Naming::comment) return;
  doubt_likenesses();

  const Line& first = *uses_[0].first_line;
  const std::size_t words = uses_.size() - std::ranges::count_if(names(), is_numeral);
  bool heads_numbers = words < uses_.size();
  for (Vertex v = 0; v < uses_.size() && heads_numbers; ++v)
    heads_numbers = is_numeral(names()[v]) != (uses_[v].first_line == &first);
  const Naming usual = has_edge(0) || format() != Format::edges ? Naming::ending : Naming::option;
  // Just `a b` heads nothing. But `a,b` may be what is left of an empty table.
  const bool is_one_edge = table_.lines.size() == 1 && std::ranges::all_of(names(), is_one_word) &&
                           base::trim(first.text) == names()[0] + ' ' + names()[1];
  if (words > 0 && !first_row_shares_ && !is_one_edge)
    doubt(heads_numbers ? Naming::comment : usual, first,
          "be a header or a title, since it shares no name with the rest");

  for (auto v = static_cast<Vertex>(uses_.size()); words < uses_.size() && v-- > 0; budget().step())
    if (!recurs(v) && !is_numeral(names()[v]))
      doubt(words == 1 ? Naming::option : Naming::ending, *uses_[v].first_line,
            "be a title or a total, since no other line has its word, and some names are numbers");
}

void ListDraft::doubt_name(Vertex v) {
  const std::string& name = names()[v];
  const Line& line = *uses_[v].first_line;
  if (!uses_[v].quoted && is_missing_value(name))
    doubt(Naming::ending, line, "have a missing value for an end");
  if (is_one_word(name) || is_numeral(name)) return;
  if (!has_edge(v) && !uses_[v].quoted && !is_point(name))
    doubt(Naming::option, line, "be a note, or several names", "delete it, or separate them");
  // As in `a,"b c"`, where a cell holds all of a vertex's neighbours.
  std::string inside = name;
  for (const char mark : {'[', ']', '(', ')', ',', ';'}) std::ranges::replace(inside, mark, ' ');
  const auto parts = base::words(inside);
  if (parts.size() > 1 && std::ranges::all_of(parts, [&](auto part) { return !!find(part); }))
    doubt(Naming::ending, line, "have several vertices in one entry", "give each edge a line");
}

void ListDraft::doubt_likenesses() {
  const auto note = [&](const std::string& reading, Vertex v) {
    likeness_ = reading;
    doubt(Naming::ending, *uses_[v].first_line, reading, "spell them alike");
  };
  // An accent may be part of its letter, or a character of its own. In UTF-8 the first byte tells.
  const auto first_with = [&](const char* bytes) {
    const auto has = [&](std::string_view name) { return name.find_first_of(bytes) != none; };
    return static_cast<Vertex>(std::ranges::find_if(names(), has) - names().begin());
  };
  if (const Vertex v = std::max(first_with("\xCC"), first_with("\xC3\xC4\xC5")); v < uses_.size())
    note("have one name twice, since accents are encoded in two ways", v);
  // Only a name that is not its own likeness is remembered.
  std::unordered_map<std::string, Vertex> others;
  for (Vertex v = 0; v < uses_.size() && likeness_.empty(); budget().step(names()[v++].size())) {
    const std::string key = likeness(names()[v]);
    if (key == names()[v]) continue;
    meter().spend(4 * sizeof(std::string) + key.size());
    const Vertex other = find(key).value_or(others.emplace(key, v).first->second);
    const auto [early, late] = std::minmax(v, other);
    if (early != late)
      note(fmt::format("mean {} by {}", base::quote(names()[early]), base::quote(names()[late])),
           late);
  }
}

Reading ListDraft::finish_list(std::span<const Line> titles) {
  doubt_likenesses();
  for (Vertex v = 0; v < uses_.size() && naming_ < Naming::option; ++v, budget().step())
    doubt_name(v);
  Reading reading = finish();
  for (const Line& line : titles) require_stated_counts(line, reading, listed_edges_);
  for (const Line& line : table_.comments) {
    if (!uses_.empty() && line.number > uses_[0].first_line->number) break;
    budget().step(line.text.size());
    require_stated_counts(line, reading, listed_edges_);
  }
  if (!likeness_.empty()) reading.warnings.push_back("the list may " + likeness_);
  if (doubt_.empty()) return reading;
  const std::string way = needed_ == Naming::comment
                              ? fmt::format("begin with the line '{}'", own_comment(format()))
                              : option_for(reading);
  throw Unclear(*doubted_line_, doubt_ + ". To read all as it stands, " + way, true);
}

}  // namespace snortlab::formats
