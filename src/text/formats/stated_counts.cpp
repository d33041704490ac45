#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/list_draft.hpp"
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

}  // namespace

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

}  // namespace snortlab::formats
