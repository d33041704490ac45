#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/budget.hpp"
#include "formats/format.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::formats {

using graph::Vertex;

/// One graph from a file.
struct Reading {
  graph::MarkedGraph board;
  Format format = Format::graph6;
  /// What the reader assumed or passed over.
  std::vector<std::string> warnings;
};

/// A graph while it is being read. It holds every reader to the same rules on names, loops and
/// size, and its errors name the current line.
class Draft {
 public:
  Draft(Format format, base::Budget& budget) : format_(format), budget_(budget) {}

  /// 0 where the line is not known.
  void at_line(std::size_t line) { line_ = line; }
  [[noreturn]] void fail(const std::string& cause) const;
  void warn(const std::string& warning);
  void warn_directed();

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

  /// For formats in which a slip of spelling silently makes a new vertex.
  void warn_of_similar_names();

  Reading finish();

 private:
  void check_limits();

  Format format_;
  base::Budget& budget_;
  std::size_t line_ = 0;
  std::unordered_map<std::string, Vertex> vertices_;
  std::vector<std::string> names_;
  std::vector<std::uint8_t> marks_;
  std::vector<graph::Edge> edges_;
  std::vector<std::string> warnings_;
};

/// Throws InputError beyond the limits on size, and LimitReached beyond the memory limit.
void require_room(base::Budget& budget, std::int64_t vertices, std::int64_t edges);

/// The attribute's value for a vertex with these marks; empty if there is none to write.
std::string_view tint_attribute(std::uint8_t marks);
std::string_view stone_attribute(std::uint8_t marks);

}  // namespace snortlab::formats
