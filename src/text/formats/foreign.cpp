// Text that is not read, but has lines of two words and so could pass for an edge list.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "formats/graph_line.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr std::size_t sample_bytes = 4096;
constexpr std::size_t sample_lines = 1000;

struct Foreign {
  std::string_view name;
  /// The ways in which one of its first lines begins, as `outline` has them, between bars.
  std::string_view openings;
  std::string_view way_on = "save the graph as GraphML";
};

constexpr std::array<Foreign, 11> foreign_formats{{
    {"Matrix Market", "%%matrixmarket"},
    {"Pajek", "*vertices|*network"},
    {"GML", "graph [|graph\n[|graph[\n"},
    {"LEDA", "leda.graph"},
    {"GDF", "nodedef>"},
    {"Tulip", "(tlp "},
    {"UCINET DL", "dl n=|dl n =|dl\nn=|dl\nn ="},
    {"YAML", "nodes:\n-|edges:\n-|links:\n-|edges: [|links: ["},
    {"LaTeX", "\\begin{tabular}|\\begin{tikzpicture}", "keep the graph as graph6, GraphML or CSV"},
    {"listg -c", ";n0", "give the graph6 that listg was given"},
    {"dreadnaut", "n=0 g\n|n=0 g 0|n=0g|n=0\ng\n|n=0 $=0", "nauty's dretog turns it into graph6"},
}};

/// The first lines, trimmed and in lower case, each after a "\n", with 0 for every number.
std::string outline(std::string_view text) {
  std::string lines = "\n";
  for (text = text.substr(0, sample_bytes); !text.empty(); lines += '\n')
    for (const char c : base::lower(base::trim(take_line(text))))
      if (c < '0' || c > '9')
        lines += c;
      else if (lines.back() != '0')
        lines += '0';
  return lines;
}

/// The Trivial Graph Format has each vertex and its label, a line with `#`, and then the edges.
bool is_trivial_graph_format(const TableText& table, std::string_view ending) {
  const auto is_divide = [](const Line& line) { return base::trim(line.text) == "#"; };
  const auto divide = std::ranges::find_if(table.later_comments, is_divide);
  if (divide == table.later_comments.end() && ending != "tgf") return false;
  std::set<std::string_view> vertices;
  std::vector<std::string_view> labels;
  Meter meter(table.budget);
  bool fits = true;
  for (const Line& line : table.lines) {
    meter.spend(96);
    const auto words = pieces_of(line.text, " \t\v\f");
    if (divide != table.later_comments.end() && line.number > divide->number) {
      fits = words.size() > 1 && vertices.contains(words[0]) && vertices.contains(words[1]);
    } else {
      fits = vertices.insert(words[0]).second;
      if (words.size() > 1 && words[1] != words[0]) labels.push_back(words[1]);
    }
    if (!fits) break;
  }
  // Without labels it reads rightly as an edge list.
  const auto is_vertex = [&](std::string_view label) { return vertices.contains(label); };
  return !labels.empty() && (ending == "tgf" || (fits && std::ranges::none_of(labels, is_vertex)));
}

bool is_letter(char c) { return is_alphanumeric(c) && (c < '0' || c > '9'); }

/// As against a number, a value, an outcome or a truth, which may stand beside a graph.
bool is_word(std::string_view entry) {
  if (entry.size() == 1) return is_letter(entry[0]) && entry.find_first_of("NPLR") != 0;
  const std::string word = base::lower(entry);
  return std::ranges::count_if(word, is_letter) > 1 && word != "true" && word != "false" &&
         word != "unknown";
}

}  // namespace

void refuse_foreign(std::string_view text, const TableText& table, std::string_view ending) {
  const auto refuse = [](const Foreign& format) {
    throw InputError(fmt::format("the {} format is not read; {}", format.name, format.way_on));
  };
  const std::string lines = outline(text);
  const auto has = [&](std::string_view opening) {
    return lines.find('\n' + std::string(opening)) != std::string::npos;
  };
  for (const Foreign& format : foreign_formats)
    for (const std::string_view opening : base::split(format.openings, '|'))
      if (has(opening)) refuse(format);
  if (has("edges:") && (has("vertices:") || has("nodes:"))) refuse({"'vertices: ... edges: ...'"});
  if (ending == "lgl") refuse({"LGL"});
  if (is_trivial_graph_format(table, ending)) refuse({"TGF"});
}

void refuse_compound_names(const graph::Graph& graph, base::Budget& budget) {
  const auto refuse = [](const std::string& name, std::string_view what, std::string_view way_on) {
    throw InputError(fmt::format(
        "{} reads in two ways: as one vertex, with --input-format edges; or as {}, if you write {}",
        base::quote(name), what, way_on));
  };
  const auto names =
      std::span(graph.names()).first(std::min<std::size_t>(graph.size(), sample_lines));
  const std::set<std::string_view> known(names.begin(), names.end());
  const auto is_known = [&](std::string_view part) { return known.contains(part); };
  const auto is_count = [](std::string_view part) { return base::whole_number(part).has_value(); };
  std::array<std::set<std::string_view>, 2> halves;
  bool all_halved = graph.size() == 2 * graph.edge_count();
  for (const std::string& name : names) {
    budget.step(name.size());
    const auto listed = pieces_of(name, "[], ");
    if (name.find(',') != std::string::npos && listed.size() > 1 &&
        (std::ranges::all_of(listed, is_known) ||
         (std::ranges::all_of(listed, is_count) && std::ranges::any_of(listed, is_known))))
      refuse(name, "several neighbours", "lines such as 'a: b c'");
    const auto parts = pieces_of(name, " ,;:|/_~=<>'+*&");
    all_halved = all_halved && parts.size() == 2 && parts[0] != parts[1];
    for (std::size_t k = 0; all_halved && k < 2; ++k) halves[k].insert(parts[k]);
  }
  // The graph has no two edges that meet, but the halves of its names look like vertices.
  const auto in_both = [&](std::string_view half) { return halves[1].contains(half); };
  const auto are_counts = [&](const auto& side) { return std::ranges::all_of(side, is_count); };
  if (all_halved && !names.empty() &&
      (std::ranges::any_of(halves[0], in_both) || std::ranges::all_of(halves, are_counts)))
    refuse(names[0], "an edge", "each edge on a line of its own");
}

void refuse_list_of_graphs(const TableText& table) {
  // Names such as Bo and Houston are graph6 too. So each line below a heading must have a graph, no
  // graph may stand in two columns, and beside other words one must be unlike any name.
  constexpr std::size_t most_headings = 3;
  std::unordered_map<std::string_view, std::size_t> column_of;
  bool has_words = false;
  bool has_board = false;
  bool unlike_a_name = false;
  for (std::size_t k = 0; k < std::min(table.lines.size(), sample_lines); ++k) {
    const auto entries = pieces_of(table.lines[k].text.substr(0, sample_bytes), " \t,;\"'");
    bool graphs = false;
    bool words = false;
    for (std::size_t column = 0; column < entries.size(); ++column) {
      const std::string_view entry = entries[column];
      if (entry == "--" || entry == "->") return;
      const bool board = entry.find(':') != std::string_view::npos && is_board_line(entry);
      if (!board && !is_graph(entry, table.budget)) {
        words = words || is_word(entry);
        continue;
      }
      if (column_of.emplace(entry, column).first->second != column) return;
      graphs = true;
      has_board = has_board || board;
      unlike_a_name = unlike_a_name || !std::ranges::all_of(entry, is_letter);
    }
    const bool heading = words && column_of.empty() && k < most_headings;
    if (!graphs && !heading) return;
    has_words = has_words || (graphs && words);
  }
  if ((has_board || column_of.size() > 1) && (unlike_a_name || !has_words))
    throw InputError(
        fmt::format("this reads in two ways: as graphs in {}, if you put each alone on its line "
                    "(census answers "
                    "for many), or as the names of one graph's vertices, with --input-format {}",
                    has_board ? "the board syntax" : "graph6",
                    looks_like_adjacency_lists(table) ? "adjlist" : "edges"));
}

}  // namespace snortlab::formats
