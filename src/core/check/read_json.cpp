// Reads the JSON form strictly: a field that is not understood might change the claim.

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "base/text.hpp"
#include "check/game.hpp"
#include "check/json.hpp"
#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::check {
namespace {

using Json = nlohmann::json;
using graph::VertexFinder;

/// A JSON value with the name of the field that holds it. Each reader throws InputError if the
/// value is of another kind.
class Field {
 public:
  Field(const Json& value, std::string_view name) : value_(&value), name_(name) {}

  [[noreturn]] void expected(std::string_view what) const {
    throw InputError(fmt::format("{} must be {}", base::quote(name_), what));
  }

  /// An object with no keys but these.
  void allow(std::initializer_list<std::string_view> keys) const {
    if (!value_->is_object()) expected("an object");
    for (const auto& item : value_->items())
      if (std::ranges::count(keys, item.key()) == 0)
        throw InputError(
            fmt::format("{} has an unknown field {}", base::quote(name_), base::quote(item.key())));
  }
  [[nodiscard]] bool has(std::string_view key) const {
    return value_->contains(key) && !value_->at(key).is_null();
  }
  Field operator[](std::string_view key) const {
    if (!has(key)) expected(fmt::format("an object with the field {}", base::quote(key)));
    return {value_->at(key), key};
  }

  [[nodiscard]] std::vector<Field> list() const {
    if (!value_->is_array()) expected("a list");
    std::vector<Field> items;
    items.reserve(value_->size());
    for (const Json& item : *value_) items.emplace_back(item, name_);
    return items;
  }
  [[nodiscard]] std::array<Field, 2> pair() const {
    if (!value_->is_array() || value_->size() != 2) expected("made of pairs");
    return {Field((*value_)[0], name_), Field((*value_)[1], name_)};
  }
  [[nodiscard]] const std::string& text() const {
    if (!value_->is_string()) expected("text");
    return value_->get_ref<const std::string&>();
  }
  [[nodiscard]] int number() const {
    if (!value_->is_number_integer() || std::abs(value_->get<double>()) > graph::max_vertices)
      expected(fmt::format("a whole number no larger than {}", graph::max_vertices));
    return value_->get<int>();
  }
  [[nodiscard]] bool truth() const {
    if (!value_->is_boolean()) expected("true or false");
    return value_->get<bool>();
  }

  [[nodiscard]] Outcome outcome() const {
    if (text() != "N" && text() != "P" && text() != "L" && text() != "R") expected("N, P, L or R");
    return static_cast<Outcome>(text()[0]);
  }
  [[nodiscard]] Vertex vertex(const VertexFinder& finder) const {
    const auto v = finder.find(text());
    if (!v)
      refute("{} names {}, which is not on the board", base::quote(name_), base::quote(text()));
    return *v;
  }
  [[nodiscard]] std::vector<Vertex> vertices(const VertexFinder& finder) const {
    std::vector<Vertex> result;
    for (const Field& item : list()) result.push_back(item.vertex(finder));
    return result;
  }
  [[nodiscard]] Pairs pairs(const VertexFinder& finder) const {
    Pairs result;
    for (const Field& item : list())
      result.emplace_back(item.pair()[0].vertex(finder), item.pair()[1].vertex(finder));
    return result;
  }

 private:
  const Json* value_;
  std::string_view name_;
};

[[noreturn]] void bad_node(std::string_view what) {
  throw InputError(fmt::format("a strategy's node cannot be read at {}", base::quote(what)));
}

template <class Number>
Number number_in(std::string_view word, int radix = 10) {
  Number value{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, radix);
  if (error != std::errc() || end != word.data() + word.size()) bad_node(word);
  return value;
}

/// "RULE MINE THEIRS SPARE ITEM...".
Node read_node(std::string_view line) {
  const std::vector<std::string_view> words = base::words(line);
  if (words.size() < 4 || words.size() > 5 + max_strategy_vertices) bad_node(line);
  Node node{number_in<Mask>(words[1], 16), number_in<Mask>(words[2], 16),
            number_in<std::int16_t>(words[3])};
  if (words[0] == "sum" && words.size() == 6) {
    node.reason =
        Node::Parts{number_in<std::uint32_t>(words[4]), number_in<std::uint32_t>(words[5])};
    return node;
  }
  if (words[0] == "pairing")
    node.reason = Node::Answers();
  else if (words[0] != "replies")
    bad_node(line);
  for (const std::string_view item : std::span(words).subspan(4)) {
    const std::size_t colon = item.find(':');
    if (colon == std::string_view::npos) bad_node(item);
    const std::string_view one = item.substr(0, colon);
    const std::string_view other = item.substr(colon + 1);
    if (auto* answers = std::get_if<Node::Answers>(&node.reason))
      answers->emplace_back(number_in<std::uint8_t>(one), number_in<std::uint8_t>(other));
    else
      std::get<Node::Replies>(node.reason)
          .push_back({one == "spare" ? std::nullopt : std::optional(number_in<std::uint8_t>(one)),
                      number_in<std::uint32_t>(other)});
  }
  return node;
}

Strategy read_strategy(const Field& field, const VertexFinder& finder) {
  field.allow({"vertices", "nodes"});
  Strategy strategy{field["vertices"].vertices(finder), {}};
  if (strategy.vertices.size() > max_strategy_vertices)
    field["vertices"].expected(fmt::format("a list of at most {}", max_strategy_vertices));
  const std::vector<Field> lines = field["nodes"].list();
  if (lines.size() > max_strategy_nodes)
    field["nodes"].expected(fmt::format("a list of at most {}", max_strategy_nodes));
  strategy.nodes.reserve(lines.size());
  for (const Field& line : lines) strategy.nodes.push_back(read_node(line.text()));
  return strategy;
}

Split read_split(const Field& field, const VertexFinder& finder) {
  field.allow({"ignore", "ignore_edges", "halves"});
  const auto [one, other] = field["halves"].pair();
  return {field["ignore"].vertices(finder),
          field["ignore_edges"].pairs(finder),
          {one.vertices(finder), other.vertices(finder)}};
}

Win read_win(const Field& field, const VertexFinder& finder) {
  field.allow({"first_move", "stretches", "pairing", "split", "strategy"});
  if (field.has("pairing") + field.has("split") + field.has("strategy") != 1)
    field.expected("an object with exactly one of pairing, split and strategy");
  Win win;
  if (field.has("first_move")) win.first_move = field["first_move"].vertex(finder);
  if (field.has("stretches")) win.stretches = field["stretches"].pairs(finder);
  if (field.has("pairing")) win.play = Pairing{field["pairing"].pairs(finder)};
  if (field.has("split")) win.play = read_split(field["split"], finder);
  if (field.has("strategy")) win.play = read_strategy(field["strategy"], finder);
  return win;
}

graph::Graph read_graph(const Field& field) {
  field.allow({"vertices", "edges"});
  std::vector<std::string> names;
  for (const Field& name : field["vertices"].list()) names.push_back(name.text());
  graph::require_size(std::ssize(names));
  if (std::unordered_set<std::string_view>(names.begin(), names.end()).size() != names.size())
    field["vertices"].expected("a list of distinct names");
  const graph::Graph edgeless(names, {});
  const Pairs edges = field["edges"].pairs(VertexFinder(edgeless));
  return {std::move(names), edges};
}

/// Takes the board's memory out of `memory_bytes`.
BoardCertificate read_board(const Field& field, std::size_t& memory_bytes) {
  field.allow({"format", "board", "graph", "marks", "outcome", "left_first", "right_first"});
  if (field.has("board") == field.has("graph"))
    field.expected("an object with exactly one of board and graph");
  const auto board = std::make_shared<graph::MarkedGraph>(
      field.has("board") ? graph::parse_board(field["board"].text(), memory_bytes)
                         : graph::MarkedGraph(read_graph(field["graph"])));
  const auto edges = static_cast<std::int64_t>(board->graph.edge_count());
  memory_bytes -= std::min(memory_bytes, graph::bytes_for(board->graph.size(), edges));
  const VertexFinder finder(board->graph);
  if (field.has("marks")) {
    const Field marks = field["marks"];
    marks.allow({"left", "right", "tint_left", "tint_right", "remove"});
    for (const MarkName& kind : mark_names)
      if (marks.has(kind.key))
        for (const Vertex v : marks[kind.key].vertices(finder)) board->add(v, kind.mark);
    board->validate();
  }
  BoardCertificate certificate{board, field["outcome"].outcome()};
  if (field.has("left_first")) certificate.left_first = read_win(field["left_first"], finder);
  if (field.has("right_first")) certificate.right_first = read_win(field["right_first"], finder);
  return certificate;
}

FamilyCase read_case(const Field& field, std::size_t& memory_bytes) {
  field.allow({"n0", "stretch", "isometry", "boards"});
  FamilyCase one{field["n0"].number()};
  for (const Field& row : field["stretch"].list())
    one.stretches.rows.push_back({row.pair()[0].number(), row.pair()[1].number()});
  const Field isometry = field["isometry"];
  isometry.allow({"sign", "shear", "shift", "flips"});
  one.stretches.isometry = {isometry["sign"].number(), isometry["shear"].number(),
                            isometry["shift"].number(), isometry["flips"].truth()};
  for (const Field& board : field["boards"].list())
    one.boards.push_back(read_board(board, memory_bytes));
  return one;
}

FamilyCertificate read_family(const Field& field, std::size_t& memory_bytes) {
  field.allow({"format", "board", "outcome", "cases"});
  FamilyCertificate certificate{graph::BoardName::parse(field["board"].text())};
  if (field.has("outcome")) certificate.outcome = field["outcome"].outcome();
  for (const Field& one : field["cases"].list())
    certificate.cases.push_back(read_case(one, memory_bytes));
  return certificate;
}

Json parse(std::string_view text) {
  if (text.size() > max_bytes)
    throw InputError(fmt::format("a certificate is at most {}", base::memory_text(max_bytes)));
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    const std::size_t start = what.find("] ") + 2;
    throw InputError(
        fmt::format("not JSON: {}", what.substr(start, what.find("; last read") - start)));
  }
}

}  // namespace

Certificate from_json(std::string_view text, std::size_t memory_bytes) {
  const Json json = parse(text);
  const Field top(json, "certificate");
  if (const int version = top["format"].number(); version != format_version)
    throw InputError(fmt::format("the certificate has format {}, but this snortlab reads format {}",
                                 version, format_version));
  if (top.has("cases")) return read_family(top, memory_bytes);
  return read_board(top, memory_bytes);
}

}  // namespace snortlab::check
