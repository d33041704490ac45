#include "formats/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"

namespace snortlab::formats {
namespace {

constexpr std::size_t most_warnings = 10;

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

/// Equal for names that differ only in letter case, or in how a number is written.
std::string likeness(const std::string& name) {
  const bool may_be_a_pair = name.find(',') != std::string::npos;
  const auto number = may_be_a_pair || name.size() > 15 ? std::nullopt : as_number(name);
  return number ? fmt::format("{}", *number) : base::lower(name);
}

}  // namespace

void Draft::fail(const std::string& cause) const { fail_at(line_, cause); }

void Draft::warn(const std::string& warning) {
  if (warnings_.size() < most_warnings)
    warnings_.push_back(line_ == 0 ? warning : fmt::format("line {}: {}", line_, warning));
  else if (warnings_.size() == most_warnings)
    warnings_.emplace_back("further warnings are left out");
}

void Draft::warn_directed() {
  const std::string warning = "the graph is directed, and is read as undirected";
  if (warnings_.empty() || warnings_.front() != warning)
    warnings_.insert(warnings_.begin(), warning);
}

Vertex Draft::vertex(const std::string& name) {
  const auto [entry, is_new] = vertices_.try_emplace(name, static_cast<Vertex>(names_.size()));
  if (!is_new) return entry->second;
  if (base::trim(name).empty()) fail("a vertex has an empty name");
  if (name.size() > max_name_bytes)
    fail(fmt::format("the name {} is longer than the limit of {} bytes", base::quote(name),
                     max_name_bytes));
  if (std::ranges::any_of(name, is_control) || !base::is_utf8(name))
    fail(fmt::format("the name {} has a byte that is not printable text", base::quote(name)));
  names_.push_back(name);
  marks_.push_back(0);
  check_limits();
  return entry->second;
}

Vertex Draft::declare(const std::string& name) {
  if (vertices_.contains(name)) fail(fmt::format("two vertices are named {}", base::quote(name)));
  return vertex(name);
}

Vertex Draft::declared(const std::string& name) const {
  const auto found = vertices_.find(name);
  if (found == vertices_.end())
    fail(fmt::format("an edge ends at {}, which is not among the nodes", base::quote(name)));
  return found->second;
}

void Draft::declare_numbered(std::int64_t count, int first) {
  require_room(budget_, count, 0);
  for (std::int64_t k = 0; k < count; ++k) names_.push_back(std::to_string(first + k));
  marks_.resize(names_.size());
}

void Draft::edge(Vertex u, Vertex v) {
  if (u == v)
    fail(fmt::format("a loop at vertex {}; Snort is played on graphs without loops",
                     base::quote(names_[u])));
  edges_.emplace_back(u, v);
  check_limits();
}

void Draft::attribute(Vertex v, std::string_view name, std::string_view value) {
  const std::string kind = base::lower(base::trim(name));
  if (kind != "tint" && kind != "stone") return;
  const bool is_tint = kind == "tint";
  const std::string side = base::lower(base::trim(value));
  const bool both = is_tint && side == "both";
  const bool left = both || side == "left" || side == "blue";
  const bool right = both || side == "right" || side == "red";
  if (!left && !right && !side.empty() && side != "none")
    fail(fmt::format("vertex {} has the {} {}; it must be left, right{} or none",
                     base::quote(names_[v]), kind, base::quote(value), is_tint ? ", both" : ""));
  if (left) mark(v, is_tint ? graph::left_tint : graph::left_stone);
  if (right) mark(v, is_tint ? graph::right_tint : graph::right_stone);
}

void Draft::warn_of_similar_names() {
  line_ = 0;
  std::unordered_map<std::string, Vertex> seen;
  for (Vertex v = 0; v < names_.size(); ++v)
    if (const auto [other, is_new] = seen.emplace(likeness(names_[v]), v); !is_new)
      return warn(fmt::format("{} and {} are read as different vertices",
                              base::quote(names_[other->second]), base::quote(names_[v])));
}

Reading Draft::finish() {
  vertices_ = {};
  graph::MarkedGraph board(graph::Graph(std::move(names_), edges_));
  board.marks = std::move(marks_);
  board.validate();
  return {std::move(board), format_, std::move(warnings_)};
}

void Draft::check_limits() {
  constexpr std::size_t period = 4096;
  if ((names_.size() + edges_.size()) % period != 0) return;
  require_room(budget_, std::ssize(names_), std::ssize(edges_));
  budget_.check();
}

void require_room(base::Budget& budget, std::int64_t vertices, std::int64_t edges) {
  graph::require_size(vertices, edges);
  const base::Reservation trial(budget, graph::bytes_for(vertices, edges));
}

std::string_view tint_attribute(std::uint8_t marks) {
  if ((marks & graph::left_tint) != 0) return (marks & graph::right_tint) != 0 ? "both" : "left";
  return (marks & graph::right_tint) != 0 ? "right" : "";
}

std::string_view stone_attribute(std::uint8_t marks) {
  if ((marks & graph::left_stone) != 0) return "left";
  return (marks & graph::right_stone) != 0 ? "right" : "";
}

}  // namespace snortlab::formats
