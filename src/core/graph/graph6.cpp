#include "graph/graph6.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

constexpr char lowest_byte = 63;
constexpr char highest_byte = 126;
constexpr Vertex most_dense_vertices = 100'000;

/// Both formats are strings of bits, six to a byte, the high bit first.
class BitReader {
 public:
  BitReader(std::string_view line, std::size_t start, std::string_view format)
      : line_(line), at_(6 * start), format_(format) {
    for (std::size_t k = start; k < line.size(); ++k)
      if (line[k] < lowest_byte || line[k] > highest_byte)
        refuse(fmt::format("has the byte {} at position {}, outside the range '?' to '~'",
                           base::quote(line.substr(k, 1)), k + 1));
  }

  [[nodiscard]] std::int64_t left() const {
    return static_cast<std::int64_t>(6 * line_.size() - at_);
  }

  std::int64_t take(int count) {
    std::int64_t value = 0;
    for (; count > 0; --count, ++at_)
      value = value << 1 | ((line_[at_ / 6] - lowest_byte) >> (5 - at_ % 6) & 1);
    return value;
  }

  Vertex take_vertex_count() {
    if (left() == 0) refuse("has no vertex count");
    std::int64_t count = take(6);
    if (count == 63) {
      const bool longest = left() > 0 && line_[at_ / 6] == highest_byte;
      if (left() < (longest ? 42 : 18)) refuse("is truncated in its vertex count");
      if (longest) take(6);
      count = take(longest ? 36 : 18);
    }
    if (count > max_vertices)
      refuse(fmt::format("claims {} vertices, and the limit is {}", base::with_commas(count),
                         base::with_commas(max_vertices)));
    return static_cast<Vertex>(count);
  }

  [[noreturn]] void refuse(std::string_view fault) const {
    throw InputError(fmt::format("{} {} {}", format_, base::quote(line_), fault));
  }

 private:
  std::string_view line_;
  std::size_t at_;
  std::string_view format_;
};

class BitWriter {
 public:
  BitWriter(std::size_t most_bits, base::Budget& budget) {
    // The count and a line end take less than the rest of this.
    const std::size_t bytes = most_bits / 6 + 16;
    if (bytes > std::size_t{1} << 20) const base::Reservation trial(budget, bytes);
    text_.reserve(bytes);
  }

  void put(std::uint64_t value, int count) {
    while (count-- > 0) {
      if (free_ == 0) {
        text_ += lowest_byte;
        free_ = 6;
      }
      text_.back() = static_cast<char>(text_.back() + ((value >> count & 1) << --free_));
    }
  }

  void put_vertex_count(Vertex count) {
    if (count < 63) return put(count, 6);
    put(63, 6);
    if (count < (63U << 12)) return put(count, 18);
    put(63, 6);
    put(count, 36);
  }

  [[nodiscard]] int free_bits() const { return free_; }
  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  int free_ = 0;
};

int bits_for_a_vertex(Vertex count) {
  return count <= 1 ? 0 : static_cast<int>(std::bit_width(count - 1));
}

}  // namespace

Graph from_graph6(std::string_view line, base::Budget& budget) {
  BitReader bits(line, 0, "graph6");
  const Vertex count = bits.take_vertex_count();
  const std::int64_t needed = (std::int64_t{count} * (std::int64_t{count} - 1) / 2 + 5) / 6;
  if (const std::int64_t found = bits.left() / 6; found != needed)
    bits.refuse(fmt::format("is {}: {} vertices need {} after the count, and it has {}",
                            found < needed ? "truncated" : "too long", count,
                            base::counted(needed, "byte", "bytes"), found));
  std::vector<Edge> edges;
  for (Vertex v = 1; v < count; ++v) {
    for (Vertex u = 0; u < v; ++u)
      if (bits.take(1) != 0) edges.emplace_back(u, v);
    require_room(budget, count, std::ssize(edges));
    budget.step(v);
  }
  if (bits.take(static_cast<int>(bits.left())) != 0)
    bits.refuse("has bits set in the padding of its last byte");
  return Graph::numbered(count, edges, 0, budget);
}

Graph from_sparse6(std::string_view line, base::Budget& budget) {
  if (!line.starts_with(':'))
    throw InputError(fmt::format("sparse6 {} must start with ':'", base::quote(line)));
  BitReader bits(line, 1, "sparse6");
  const Vertex count = bits.take_vertex_count();
  require_room(budget, count, 0);
  const int width = bits_for_a_vertex(count);
  std::vector<Edge> edges;
  for (std::int64_t v = 0; bits.left() > width; budget.step()) {
    const bool in_padding = bits.left() < 6;
    v += bits.take(1);
    const std::int64_t u = bits.take(width);
    if (std::max(u, v) >= count) {
      // Some writers pad with whole bytes of ones.
      bool all_ones = u + 1 == std::int64_t{1} << width;
      while (bits.left() > 0) all_ones = bits.take(1) != 0 && all_ones;
      if (!in_padding && !all_ones) bits.refuse(fmt::format("names a vertex above {}", count - 1));
    } else if (u > v) {
      v = u;
    } else {
      edges.emplace_back(u, v);
      if (edges.size() % 4096 == 0) require_room(budget, count, std::ssize(edges));
    }
  }
  if (bits.left() >= 6) {
    const int rest = static_cast<int>(bits.left());
    if (bits.take(rest) + 1 != std::int64_t{1} << rest) bits.refuse("is truncated in an edge");
  }
  return Graph::numbered(count, edges, 0, budget);
}

std::string to_graph6(const Graph& graph, base::Budget& budget) {
  if (graph.size() > most_dense_vertices)
    throw InputError(fmt::format("graph6 is written for at most {} vertices; use sparse6",
                                 base::with_commas(most_dense_vertices)));
  BitWriter bits(std::size_t{graph.size()} * graph.size() / 2, budget);
  bits.put_vertex_count(graph.size());
  for (Vertex v = 1; v < graph.size(); ++v) {
    const auto neighbours = graph.neighbours(v);
    budget.step(v);
    auto next = neighbours.begin();
    for (Vertex u = 0; u < v; ++u) {
      const bool joined = next != neighbours.end() && *next == u;
      bits.put(joined ? 1 : 0, 1);
      if (joined) ++next;
    }
  }
  return bits.take();
}

std::string to_sparse6(const Graph& graph, base::Budget& budget) {
  const int width = bits_for_a_vertex(graph.size());
  BitWriter bits((graph.size() + graph.edge_count()) * (width + 1), budget);
  bits.put_vertex_count(graph.size());
  Vertex current = 0;
  for (Vertex v = 0; v < graph.size(); ++v) {
    budget.step(1 + graph.neighbours(v).size());
    for (const Vertex u : graph.neighbours(v)) {
      if (u > v) break;
      bits.put(v == current ? 0 : 1, 1);
      if (v > current + 1) bits.put(std::uint64_t{v} << 1, width + 1);
      bits.put(u, width);
      current = v;
    }
  }
  // Here a padding of ones would read as a loop on the last vertex.
  if (graph.size() == 1U << width && current + 2 == graph.size() && bits.free_bits() > width)
    bits.put(0, 1);
  bits.put(63, bits.free_bits());
  return ':' + bits.take();
}

}  // namespace snortlab::graph
