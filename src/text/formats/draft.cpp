#include "formats/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "formats/lines.hpp"

namespace snortlab::formats {
namespace {

constexpr std::size_t most_warnings = 10;
// With the room to grow, and the graph that is built at the end.
constexpr std::size_t bytes_per_vertex = 88;
constexpr std::size_t bytes_per_edge = 20;

constexpr std::string_view joiners = "-:;|/=<>";

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

/// Equal for names that differ only in letter case, a last full stop, or how a number is written.
std::string likeness(const std::string& name) {
  const bool may_be_a_pair = name.find(',') != std::string::npos;
  const auto number = may_be_a_pair || name.size() > 15 ? std::nullopt : as_number(name);
  return number ? fmt::format("{}", *number)
                : base::lower(name.substr(0, name.find_last_not_of('.') + 1));
}

/// An accent may be part of its letter, or a character of its own. In UTF-8 the first byte tells.
bool has_accents_in_two_ways(const std::vector<std::string>& names) {
  const auto any_has = [&](const char* bytes) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return name.find_first_of(bytes) != name.npos; });
  };
  return any_has("\xCC") && any_has("\xC3\xC4\xC5");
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

std::size_t Draft::slot_of(std::string_view name) const {
  const std::size_t last = slots_.size() - 1;
  std::size_t slot = std::hash<std::string_view>()(name) & last;
  while (slots_[slot] != 0 && names_[slots_[slot] - 1] != name) slot = (slot + 1) & last;
  return slot;
}

std::optional<Vertex> Draft::find(std::string_view name) const {
  budget().step();
  const Vertex entry = slots_[slot_of(name)];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

Vertex Draft::vertex(const std::string& name) {
  if (const auto known = find(name)) return *known;
  if (base::trim(name).empty()) fail("a vertex has an empty name");
  if (name.size() > max_name_bytes)
    fail(fmt::format("the name {} is longer than the limit of {} bytes", base::quote(name),
                     max_name_bytes));
  if (std::ranges::any_of(name, is_control) || !base::is_utf8(name))
    fail(fmt::format("the name {} has a byte that is not printable text", base::quote(name)));
  graph::require_size(std::ssize(names_) + 1);
  meter_.spend(bytes_per_vertex + (name.size() < 16 ? 0 : name.size() + 16));
  const auto added = static_cast<Vertex>(names_.size());
  names_.push_back(name);
  marks_.push_back(0);
  const bool full = 2 * names_.size() > slots_.size();
  if (full) slots_.assign(2 * slots_.size(), 0);
  for (Vertex v = full ? 0 : added; v <= added; ++v, budget().step())
    slots_[slot_of(names_[v])] = v + 1;
  return added;
}

Vertex Draft::declare(const std::string& name) {
  if (find(name)) fail(fmt::format("two vertices are named {}", base::quote(name)));
  return vertex(name);
}

Vertex Draft::declared(const std::string& name) const {
  const auto found = find(name);
  if (!found)
    fail(fmt::format("an edge ends at {}, which is not among the nodes", base::quote(name)));
  return *found;
}

void Draft::declare_numbered(std::int64_t count, int first) {
  graph::require_size(count);
  meter_.spend(graph::bytes_for(count, 0));
  names_.reserve(count);
  for (std::int64_t k = 0; k < count; ++k, budget().step())
    names_.push_back(std::to_string(first + k));
  marks_.resize(names_.size());
}

void Draft::edge(Vertex u, Vertex v) {
  if (u == v)
    fail(fmt::format("a loop at vertex {}; Snort is played on graphs without loops",
                     base::quote(names_[u])));
  graph::require_size(0, std::ssize(edges_) + 1);
  meter_.spend(bytes_per_edge);
  edges_.emplace_back(u, v);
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

void Draft::stood_alone(Vertex v) {
  if (names_[v].starts_with('(') || pieces_of(names_[v], joiners).size() < 2) return;
  meter_.spend(2 * sizeof(alone_on_line_[0]));
  alone_on_line_.emplace_back(v, line_);
}

void Draft::refuse_joined_names() {
  if (alone_on_line_.empty()) return;
  std::vector<bool> has_edge(names_.size());
  for (const auto& [u, v] : edges_) has_edge[u] = has_edge[v] = true;
  const auto is_vertex = [this](std::string_view piece) { return find(piece).has_value(); };
  for (const auto& [v, line] : alone_on_line_)
    if (!has_edge[v] &&
        (edges_.empty() || std::ranges::any_of(pieces_of(names_[v], joiners), is_vertex)))
      fail_at(line, fmt::format("{} looks like several names. Separate them by spaces, or put one "
                                "name in double quotes",
                                base::quote(names_[v])));
}

void Draft::warn_of_similar_names(bool by_hand) {
  if (has_accents_in_two_ways(names_))
    warn("accents are encoded in two ways, so names that look the same may be different vertices");
  // Only a name that is not its own likeness is remembered.
  std::unordered_map<std::string, Vertex> others;
  for (Vertex v = 0; v < names_.size(); ++v, budget().step(names_[v - 1].size())) {
    std::string key(base::trim(as_seen(names_[v])));
    if (by_hand) key = likeness(key);
    if (key == names_[v]) continue;
    meter_.spend(bytes_per_vertex + key.size());
    const Vertex other = find(key).value_or(others.emplace(key, v).first->second);
    if (other != v)
      return warn(fmt::format("{} and {} are read as different vertices",
                              base::quote(names_[std::min(other, v)]),
                              base::quote(names_[std::max(other, v)])));
  }
}

Reading Draft::finish(bool by_hand) {
  line_ = 0;
  refuse_joined_names();
  warn_of_similar_names(by_hand);
  graph::MarkedGraph board(graph::Graph(std::move(names_), edges_, budget()));
  board.marks = std::move(marks_);
  board.validate();
  return {std::move(board), format_, std::move(warnings_)};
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
