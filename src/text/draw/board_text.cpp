#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "draw/board.hpp"
#include "draw/canvas.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::draw {
namespace {

constexpr std::size_t most_vertices_as_text = 100'000;

struct Symbol {
  std::string_view letter;
  Ink ink;
  std::string_view meaning;
};

/// In the order of Look.
constexpr std::array<Symbol, 6> symbols{{{"o", Ink::none, "free"},
                                         {"B", Ink::blue, "blue (Left)"},
                                         {"R", Ink::red, "red (Right)"},
                                         {"b", Ink::blue_tint, "Left only"},
                                         {"r", Ink::red_tint, "Right only"},
                                         {"x", Ink::faint, "dead"}}};

const Symbol& symbol_of(Look look) { return symbols.at(static_cast<std::size_t>(look)); }

std::string letter_of(const Symbol& symbol, const TextOptions& options) {
  return in_colour(symbol.letter, options.colour ? symbol.ink : Ink::none);
}

/// "Title: one two three", folded between the items.
std::string listing(std::string_view title, const std::vector<std::string>& items, int columns) {
  if (items.empty()) return {};
  std::string text = fmt::format("{}:", title);
  std::size_t line_start = 0;
  for (const std::string& item : items) {
    if (std::cmp_greater(text.size() - line_start + 1 + item.size(), columns)) {
      line_start = text.size() + 1;
      text += "\n ";
    }
    text += " " + item;
  }
  return text + "\n";
}

class LatticeText {
 public:
  LatticeText(const Diagram& diagram, bool equilateral, base::Budget& budget)
      : diagram_(diagram),
        points_(diagram.graph.points()),
        equilateral_(equilateral),
        canvas_(budget) {}

  void print(Output& output, const TextOptions& options) {
    const bool with_edges = has_short_edges(diagram_.graph);
    if (with_edges)
      for (const graph::Edge& edge : diagram_.edges()) draw_edge(edge);
    for (const auto& [v, wins] : diagram_.overlay.verdicts)
      if (wins) canvas_.write(x_of(points_[v]) - 1, 2 * points_[v].j, "[ ]");
    std::map<int, int> top_of_column;
    std::vector<std::string> named;
    for (Vertex v = 0; v < points_.size(); ++v) {
      const auto [i, j] = points_[v];
      canvas_.head_row(2 * j, std::to_string(j));
      int& top = top_of_column.try_emplace(i, j).first->second;
      top = std::min(top, j);
      if (!diagram_.shown(v)) continue;
      draw_vertex(v);
      if (!diagram_.is_named_by_place(v))
        named.push_back(printable(diagram_.graph.name(v)) + "=" + graph::to_string(points_[v]));
    }
    const int first_row = std::ranges::min(points_, {}, &graph::Point::j).j;
    for (const auto& [i, top] : top_of_column) {
      // A slanting column is numbered where it starts, and an upright one above the board.
      const int row = equilateral_ ? top : first_row;
      const std::string number = std::to_string(i);
      const int shift = equilateral_ ? 1 : -static_cast<int>(number.size() - 1) / 2;
      canvas_.write(x_of({i, row}) + shift, 2 * row - 1, number, Ink::faint);
    }
    canvas_.print(output, options.columns, options.colour);
    output +=
        listing("Names", named, options.columns) + (with_edges ? "" : "Edges are not shown.\n");
    if (is_unrolled_) output += "A + is the vertex at the other end of its row, column or both.\n";
  }

 private:
  [[nodiscard]] int x_of(graph::Point point) const {
    return 4 * point.i - (equilateral_ ? 2 * point.j : 0);
  }

  void draw_edge(graph::Edge edge) {
    const auto wrap = wrap_of(diagram_.graph, edge);
    const graph::Point a = points_[wrap ? wrap->from : edge.first];
    const graph::Point b = wrap ? wrap->image : points_[edge.second];
    if (wrap) canvas_.write(x_of(b), 2 * b.j, "+", Ink::faint);
    is_unrolled_ = is_unrolled_ || wrap;
    const int x = (x_of(a) + x_of(b)) / 2;
    const int y = a.j + b.j;
    const bool ignored = diagram_.is_ignored(edge);
    if (a.j == b.j) return canvas_.write(x - 1, y, ignored ? "..." : "---", Ink::faint);
    const int slope = (x_of(b) - x_of(a)) * (b.j - a.j);
    const char* const stroke = slope == 0 ? "|" : slope > 0 ? "\\" : "/";
    canvas_.write(x, y, ignored ? ":" : canvas_.at(x, y) == ' ' ? stroke : "X", Ink::faint);
  }

  void draw_vertex(Vertex v) {
    const int x = x_of(points_[v]);
    const int y = 2 * points_[v].j;
    if (diagram_.nodes[v].ignored) canvas_.write(x - 1, y, "( )");
    if (v == diagram_.overlay.first_move) canvas_.write(x - 1, y, "[ ]");
    const Symbol& symbol = symbol_of(diagram_.nodes[v].look);
    canvas_.write(x, y, symbol.letter, symbol.ink);
  }

  const Diagram& diagram_;
  const std::vector<graph::Point>& points_;
  bool equilateral_;
  bool is_unrolled_ = false;
  Canvas canvas_;
};

/// Each vertex with its state and its neighbours.
void list_vertices(Output& output, const Diagram& diagram, const TextOptions& options) {
  for (Vertex v = 0; v < diagram.nodes.size(); ++v) {
    if (!diagram.shown(v)) continue;
    std::vector<std::string> around;
    for (const Vertex u : diagram.graph.neighbours(v))
      if (diagram.shown(u)) around.push_back(printable(diagram.graph.name(u)));
    const std::string name = printable(diagram.graph.name(v));
    output += letter_of(symbol_of(diagram.nodes[v].look), options) + " " +
              (around.empty() ? name + "\n" : listing(name, around, options.columns - 2));
  }
}

std::string key_text(const Diagram& diagram, const TextOptions& options) {
  std::string text;
  for (const Symbol& symbol : symbols)
    if (std::ranges::any_of(diagram.nodes, [&](const Diagram::Appearance& node) {
          return node.look != Look::removed && &symbol_of(node.look) == &symbol;
        }))
      text += fmt::format("{}{} {}", text.empty() ? "" : ", ", letter_of(symbol, options),
                          symbol.meaning);
  return text.empty() ? "The board has no vertices.\n" : "Key: " + text + "\n";
}

std::string overlay_text(const Diagram& diagram, int columns) {
  const Overlay& overlay = diagram.overlay;
  const auto name = [&](Vertex v) { return printable(diagram.graph.name(v)); };
  const auto vertices = [&](std::string_view title, const std::vector<Vertex>& list) {
    std::vector<std::string> items(list.size());
    std::ranges::transform(list, items.begin(), name);
    return listing(title, items, columns);
  };
  std::vector<std::string> edges;
  edges.reserve(overlay.ignored_edges.size());
  for (const auto& [u, v] : overlay.ignored_edges) edges.push_back(name(u) + "--" + name(v));
  std::vector<std::string> answers;
  for (const Diagram::Answer& answer : diagram.answers)
    if (diagram.is_opponents_option(answer.move))
      answers.push_back(name(answer.move) + (answer.both_ways ? "<->" : "->") + name(answer.reply));
  std::vector<Vertex> window;
  for (Vertex v = 0; overlay.has_window && v < diagram.nodes.size(); ++v)
    if (diagram.shown(v) && !diagram.nodes[v].part) window.push_back(v);
  std::vector<Vertex> winning;
  std::vector<Vertex> losing;
  for (const auto& [v, wins] : overlay.verdicts) (wins ? winning : losing).push_back(v);

  const std::string part = overlay.has_window ? "Stretch" : "Half";
  return (overlay.first_move ? vertices("First move", {*overlay.first_move}) : "") +
         vertices("Winning moves", winning) + vertices("Losing moves", losing) +
         vertices("Ignored", overlay.ignored) + listing("Ignored edges", edges, columns) +
         vertices("Window", window) + vertices(part + " A", overlay.parts[0]) +
         vertices(part + " B", overlay.parts[1]) + vertices("Frontier", overlay.frontier) +
         listing(overlay.are_replies ? "Replies" : "Pairs", answers, columns);
}

}  // namespace

std::string board_text(const graph::MarkedGraph& board, const Overlay& overlay, Layout layout,
                       const TextOptions& options, base::Budget& budget) {
  const graph::Graph& graph = board.graph;
  if (graph.size() > most_vertices_as_text)
    throw LimitReached(fmt::format("a board in text holds up to {} vertices",
                                   base::with_commas(most_vertices_as_text)));
  const base::Reservation memory(budget, graph.size() * Diagram::bytes_for_each_vertex);
  const Diagram diagram(board, overlay);
  Output output(budget);
  if (graph.points().empty()) {
    list_vertices(output, diagram, options);
  } else {
    // Only a triangular lattice's edges can be written aslant.
    const bool equilateral =
        is_equilateral(graph, layout) && graph.lattice() == graph::Lattice::triangular;
    LatticeText(diagram, equilateral, budget).print(output, options);
  }
  output += key_text(diagram, options) + overlay_text(diagram, options.columns);
  return output.take();
}

}  // namespace snortlab::draw
