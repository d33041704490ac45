#pragma once

#include "formats/draft.hpp"
#include "formats/table.hpp"

namespace snortlab::formats {

/// Refuses text that may be in another format than the one that was tried.
struct Unclear : InputError {
  Unclear(const Line& line, const std::string& cause, bool readable = false);
  /// Whether the format that was tried could read it too, as the message says.
  bool has_reading;
};

/// A graph from a list of edges or of neighbours. Any name in a list makes a vertex, and so would a
/// title, a total or a slip of the pen. So the list is read as it stands, and then refused if a row
/// is in doubt and the format is not named firmly enough to settle that.
class ListDraft : public Draft {
 public:
  ListDraft(Format format, Naming naming, const TableText& table)
      : Draft(format, table.budget), naming_(naming), table_(table) {}

  /// The vertex that this cell names. The line must outlive the draft.
  Vertex mention(const Cell& cell, const Line& line, char separator = blanks);
  void join(Vertex u, Vertex v);

  /// Whether it stands on another line than its first, and not just on a copy of that.
  [[nodiscard]] bool recurs(Vertex v) const { return uses_[v].recurs; }
  [[nodiscard]] bool has_edge(Vertex v) const { return uses_[v].has_edge; }

  /// Notes that the line "may" have another `reading`, which the user would choose by `remedy`.
  void doubt(Naming settled_by, const Line& line, std::string_view reading,
             std::string_view remedy = "put '# ' before it");
  /// For a list that has no known header: doubts the rows that stand out from the rest.
  void doubt_odd_rows();

  /// A count in the opening comments or in `titles` must agree with what was read.
  Reading finish_list(std::span<const Line> titles = {});

 private:
  struct Use {
    const Line* first_line = nullptr;
    bool quoted = false;
    bool recurs = false;
    bool has_edge = false;
  };

  void doubt_name(Vertex v);
  void doubt_likenesses();

  Naming naming_;
  const TableText& table_;
  std::vector<Use> uses_;
  std::size_t listed_edges_ = 0;
  bool first_row_shares_ = false;
  /// The first doubt that is not settled, and what it takes to settle all.
  const Line* doubted_line_ = nullptr;
  std::string doubt_;
  Naming needed_ = Naming::none;
  /// Two names that look alike.
  std::string likeness_;
};

}  // namespace snortlab::formats
