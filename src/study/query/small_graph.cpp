#include "query/small_graph.hpp"

#include <algorithm>
#include <bit>

namespace snortlab::query {
namespace {

class SmallSearch {
 public:
  SmallSearch(const SmallGraph& graph, int most_nodes) : graph_(graph), nodes_left_(most_nodes) {}

  [[nodiscard]] bool gave_up() const { return nodes_left_ < 0; }

  /// Does the mover win, with options `mine` against `theirs` and `spare` more free moves?
  bool wins(Mask mine, Mask theirs, int spare) {
    if (--nodes_left_ < 0) return false;
    // A move is its number of kills above its vertex, so that the greatest is the greediest.
    std::array<int, SmallGraph::capacity> moves;
    int count = 0;
    int best = 0;
    Mask my_live = 0;
    Mask their_live = 0;
    for (Mask rest = mine; rest != 0; rest &= rest - 1) {
      const int v = std::countr_zero(rest);
      const Mask kills = graph_.closed[v] & theirs;
      moves[count] = count_bits(kills) * SmallGraph::capacity + v;
      best = std::max(best, moves[count]);
      count += kills != 0 ? 1 : 0;
      my_live |= static_cast<Mask>(kills != 0) << v;
      their_live |= kills;
    }
    // An option that conflicts with none is a free move, whenever it is played.
    spare += count_bits(mine ^ my_live) - count_bits(theirs ^ their_live);
    if (count == 0) return spare > 0;
    // The greediest move and the free ones outlast all that the opponent has left.
    if (spare + best / SmallGraph::capacity >= count_bits(their_live)) return true;
    // The opponent's free moves outlast all that the mover has.
    if (spare + count <= 0) return false;

    while (count > 0) {
      const int v = best % SmallGraph::capacity;
      const Mask survivors = their_live & ~graph_.closed[v];
      if (!wins(survivors, my_live & ~(Mask{1} << v), -spare)) return true;
      // A move that kills nothing more than this losing one is no better.
      int kept = 0;
      best = 0;
      for (int k = 0; k < count; ++k) {
        if ((graph_.closed[moves[k] % SmallGraph::capacity] & survivors) == 0) continue;
        best = std::max(best, moves[k]);
        moves[kept++] = moves[k];
      }
      count = kept;
    }
    return false;
  }

 private:
  const SmallGraph& graph_;
  int nodes_left_;
};

}  // namespace

bool SmallGraph::read(std::string_view code) {
  size = code.empty() ? -1 : code[0] - '?';
  if (size < 0 || size > capacity || std::ssize(code) != 1 + (size * (size - 1) / 2 + 5) / 6)
    return false;
  const char* next = code.data() + 1;
  Mask byte = 0;
  Mask all_bytes = 0;
  int bits_left = 0;
  for (int v = 0; v < size; ++v) {
    Mask own = Mask{1} << v;
    for (int u = 0; u < v; ++u) {
      if (bits_left == 0) {
        byte = static_cast<Mask>(*next++ - '?');
        all_bytes |= byte;
        bits_left = 6;
      }
      const Mask joined = byte >> --bits_left & 1;
      closed[u] |= joined << v;
      own |= joined << u;
    }
    closed[v] = own;
  }
  const Mask padding = byte & ((Mask{1} << bits_left) - 1);
  return all_bytes < 64 && padding == 0;
}

bool SmallGraph::assign(const graph::Graph& graph) {
  if (graph.size() > capacity) return false;
  size = static_cast<int>(graph.size());
  for (int v = 0; v < size; ++v) {
    closed[v] = Mask{1} << v;
    for (const graph::Vertex u : graph.neighbours(v)) closed[v] |= Mask{1} << u;
  }
  return true;
}

std::optional<bool> first_player_wins(const SmallGraph& graph, int most_nodes) {
  SmallSearch search(graph, most_nodes);
  const bool wins = search.wins(graph.all(), graph.all(), 0);
  return search.gave_up() ? std::nullopt : std::optional(wins);
}

}  // namespace snortlab::query
