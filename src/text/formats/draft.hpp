#pragma once

#include "formats/format.hpp"
#include "formats/lines.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::formats {

using graph::Vertex;

/// One graph from a file.
struct Reading {
  graph::MarkedGraph board;
  /// None for the board syntax.
  std::optional<Format> format;
  /// Never about which vertices or edges there are: any doubt of that is a refusal.
  std::vector<std::string> warnings;
};

/// A graph while it is being read. It holds every reader to the same rules on names, loops and
/// size, and its errors name the current line.
class Draft {
 public:
  Draft(Format format, base::Budget& budget) : format_(format), meter_(budget) {}

  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] Meter& meter() { return meter_; }
  [[nodiscard]] base::Budget& budget() const { return meter_.budget(); }

  /// 0 where the line is not known.
  void at_line(std::size_t line) { line_ = line; }
  [[noreturn]] void fail(const std::string& cause) const { fail_at(line_, cause); }
  void note_directed() { directed_ = true; }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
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

  Reading finish();

 private:
  /// The slot that holds this name's vertex, or the empty one where it would stand.
  [[nodiscard]] std::size_t slot_of(std::string_view name) const;

  Format format_;
  Meter meter_;
  std::size_t line_ = 0;
  std::vector<std::string> names_;
  /// Open addressing, at most half full, with each vertex plus one. Freeing a map of millions of
  /// names would overrun a time limit.
  std::vector<Vertex> slots_ = std::vector<Vertex>(8);
  std::vector<std::uint8_t> marks_;
  std::vector<graph::Edge> edges_;
  bool directed_ = false;
};

/// Adds a graph to those of its file, within the limit on their number.
void add_reading(std::vector<Reading>& readings, Reading reading, Meter& meter);

/// The advice that gives this reading, with the size of its graph.
std::string option_for(const Reading& reading);

}  // namespace snortlab::formats
