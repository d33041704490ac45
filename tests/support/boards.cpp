#include "support/boards.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "graph/graph6.hpp"
#include "graph/syntax.hpp"

namespace snortlab::testing {

using graph::Vertex;

graph::MarkedGraph random_board(Random& random, int vertices, int edge_percent, int tint_percent) {
  std::vector<graph::Edge> edges;
  for (int v = 0; v < vertices; ++v)
    for (int u = 0; u < v; ++u)
      if (below(random, 100) < edge_percent) edges.emplace_back(u, v);
  graph::MarkedGraph board(graph::Graph::numbered(vertices, edges));
  board.name = "g6:" + graph::to_graph6(board.graph);
  add_random_tints(random, board, tint_percent);
  return board;
}

void add_random_tints(Random& random, graph::MarkedGraph& board, int tint_percent) {
  for (Vertex v = 0; v < board.graph.size(); ++v)
    if (below(random, 100) < tint_percent)
      board.add(v, below(random, 2) == 0 ? graph::left_tint : graph::right_tint);
}

graph::MarkedGraph tinted_board(std::string_view syntax, std::string_view tints) {
  graph::MarkedGraph board = graph::parse_board(syntax);
  for (Vertex v = 0; v < tints.size(); ++v)
    if (tints[v] != '.') board.add(v, tints[v] == 'b' ? graph::left_tint : graph::right_tint);
  return board;
}

std::string describe(const graph::MarkedGraph& board) {
  std::string text = "'g6:" + graph::to_graph6(board.graph) + "'";
  for (const auto& [mark, option] : {std::pair{graph::left_stone, " --left "},
                                     {graph::right_stone, " --right "},
                                     {graph::left_tint, " --tint-left "},
                                     {graph::right_tint, " --tint-right "},
                                     {graph::removed, " --remove "}})
    for (Vertex v = 0; v < board.graph.size(); ++v)
      if (board.has(v, mark)) text += option + std::to_string(v);
  return text;
}

std::vector<std::map<std::string, std::string>> read_records(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot open " + path + "; run the test in the folder tests");
  std::vector<std::map<std::string, std::string>> records;
  for (std::string line; std::getline(file, line);) {
    auto& record = records.emplace_back();
    const auto object = nlohmann::json::parse(line);
    for (const auto& field : object.items())
      if (field.value().is_string()) record[field.key()] = field.value().get<std::string>();
  }
  return records;
}

}  // namespace snortlab::testing
