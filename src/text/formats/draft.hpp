#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "formats/format.hpp"
#include "formats/limits.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::formats {

using graph::Vertex;

/// One graph from a file.
struct Reading {
  graph::MarkedGraph board;
  /// None for the board syntax.
  std::optional<Format> format;
  /// What the reader assumed or passed over.
  std::vector<std::string> warnings;
};

/// A graph while it is being read. It holds every reader to the same rules on names, loops and
/// size, and its errors name the current line.
class Draft {
 public:
  Draft(Format format, base::Budget& budget) : format_(format), meter_(budget) {}

  [[nodiscard]] Meter& meter() { return meter_; }
  [[nodiscard]] base::Budget& budget() const { return meter_.budget(); }

  /// 0 where the line is not known.
  void at_line(std::size_t line) { line_ = line; }
  [[noreturn]] void fail(const std::string& cause) const;
  void warn(const std::string& warning);
  void warn_directed();

  [[nodiscard]] std::optional<Vertex> find(std::string_view name) const;
  /// Adds the vertex if it is new.
  Vertex vertex(const std::string& name);
  /// For formats that list their vertices: it must be new.
  Vertex declare(const std::string& name);
  /// For formats that list their vertices: it must be there.
  [[nodiscard]] Vertex declared(const std::string& name) const;
  /// Declares `count` vertices, named by numbers from `first`.
  void declare_numbered(std::int64_t count, int first);
  void edge(Vertex u, Vertex v);

  void mark(Vertex v, std::uint8_t marks) { marks_[v] |= marks; }
  /// Takes the attributes `tint` and `stone`, and passes over all others.
  void attribute(Vertex v, std::string_view name, std::string_view value);

  /// Its name stood alone and without quotes. If it stays isolated, `finish` refuses a name such as
  /// `1-2` that seems to join other names.
  void stood_alone(Vertex v);

  /// Warns of names that look alike. `by_hand` is for formats in which a slip silently makes a new
  /// vertex: there letter case and a number's spelling count too.
  Reading finish(bool by_hand = false);

 private:
  /// The slot that holds this name's vertex, or the empty one where it would stand.
  [[nodiscard]] std::size_t slot_of(std::string_view name) const;
  void refuse_joined_names();
  void warn_of_similar_names(bool by_hand);

  Format format_;
  Meter meter_;
  std::size_t line_ = 0;
  std::vector<std::string> names_;
  /// Open addressing, at most half full, with each vertex plus one. Freeing a map of millions of
  /// names would overrun a time limit.
  std::vector<Vertex> slots_ = std::vector<Vertex>(8);
  std::vector<std::uint8_t> marks_;
  std::vector<graph::Edge> edges_;
  std::vector<std::pair<Vertex, std::size_t>> alone_on_line_;
  std::vector<std::string> warnings_;
};

/// The way on from a file that is not read.
inline constexpr std::string_view save_as_graph6 =
    "Save the graph as GraphML or graph6 (networkx: write_graph6; Sage: graph6_string; GAP: "
    "Graph6String; igraph: write_graphml)";

/// The attribute's value for a vertex with these marks; empty if there is none to write.
std::string_view tint_attribute(std::uint8_t marks);
std::string_view stone_attribute(std::uint8_t marks);

}  // namespace snortlab::formats
