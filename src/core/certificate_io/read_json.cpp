// Reads the JSON form strictly: a field that is not understood might change the claim.

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "certificate_io/json.hpp"
#include "certificate_io/json_tree.hpp"
#include "certificate_io/numbers.hpp"
#include "certificate_io/segment_text.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::check {
namespace {

using graph::VertexFinder;
using Kind = JsonTree::Kind;

/// A JSON value with the name of the field that holds it. Each reader throws InputError if the
/// value is of another kind.
class Field {
 public:
  Field(const JsonTree& tree, base::Budget& budget, std::uint32_t at, std::string_view name)
      : tree_(&tree), budget_(&budget), at_(at), name_(name) {}

  [[noreturn]] void expected(std::string_view what) const {
    throw InputError(fmt::format("{} must be {}", base::quote(name_), what));
  }

  /// An object with no keys but these, and none twice: readers differ in which they would take.
  void allow(std::initializer_list<std::string_view> keys) const {
    if (value().kind != Kind::object) expected("an object");
    for (Field key = first(); holds(key); key = key.next().next()) {
      const bool known = std::ranges::count(keys, key.text()) > 0;
      if (!known || find(key.text())->at_ != key.next().at_)
        throw InputError(fmt::format("{} has {} field {}", base::quote(name_),
                                     known ? "more than one" : "an unknown",
                                     base::quote(key.text())));
    }
  }
  [[nodiscard]] bool has(std::string_view key) const {
    const auto found = find(key);
    return found && found->value().kind != Kind::null;
  }
  Field operator[](std::string_view key) const {
    if (!has(key)) expected(fmt::format("an object with the field {}", base::quote(key)));
    return *find(key);
  }

  /// What `read` makes of each item of a list.
  template <class Read>
  [[nodiscard]] auto list(Read read, std::size_t most = max_bytes) const {
    if (value().kind != Kind::list) expected("a list");
    std::size_t size = 0;
    for (Field item = first(); holds(item); item = item.next()) ++size;
    if (size > most) expected(fmt::format("a list of at most {}", most));
    std::vector<std::invoke_result_t<Read, Field>> items;
    items.reserve(size);
    for (Field item = first(); holds(item); item = item.next()) items.push_back(read(item));
    return items;
  }
  [[nodiscard]] std::array<Field, 2> pair() const {
    if (value().kind != Kind::list || !holds(first()) || !holds(first().next()) ||
        holds(first().next().next()))
      expected("made of pairs");
    return {first(), first().next()};
  }
  [[nodiscard]] std::string_view text() const {
    if (value().kind != Kind::text) expected("text");
    budget_->step(1 + value().text_size);
    return std::string_view(tree_->texts).substr(value().content, value().text_size);
  }
  [[nodiscard]] int number() const {
    const int whole = value().content;
    if (value().kind != Kind::whole || whole > graph::max_vertices || whole < -graph::max_vertices)
      expected(fmt::format("a whole number no larger than {}", graph::max_vertices));
    return whole;
  }
  [[nodiscard]] std::array<int, 2> numbers() const {
    return {pair()[0].number(), pair()[1].number()};
  }
  [[nodiscard]] bool is_text() const { return value().kind == Kind::text; }
  [[nodiscard]] bool truth() const {
    if (value().kind != Kind::truth) expected("true or false");
    return value().content != 0;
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
  [[nodiscard]] std::vector<Vertex> vertices(const VertexFinder& finder,
                                             std::size_t most = max_bytes) const {
    return list([&](const Field& item) { return item.vertex(finder); }, most);
  }
  [[nodiscard]] Pairs pairs(const VertexFinder& finder) const {
    return list([&](const Field& item) {
      const auto [one, other] = item.pair();
      return graph::Edge{one.vertex(finder), other.vertex(finder)};
    });
  }

 private:
  [[nodiscard]] const JsonTree::Value& value() const { return tree_->values[at_]; }
  [[nodiscard]] Field first() const { return {*tree_, *budget_, at_ + 1, name_}; }
  [[nodiscard]] Field next() const { return {*tree_, *budget_, value().end, name_}; }
  [[nodiscard]] bool holds(const Field& later) const { return later.at_ < value().end; }

  [[nodiscard]] std::optional<Field> find(std::string_view name) const {
    if (value().kind != Kind::object) return std::nullopt;
    for (Field key = first(); holds(key); key = key.next().next())
      if (key.text() == name) return Field(*tree_, *budget_, key.next().at_, name);
    return std::nullopt;
  }

  const JsonTree* tree_;
  base::Budget* budget_;
  std::uint32_t at_;
  std::string_view name_;
};

Mask mask_in(std::string_view digits) {
  std::array<std::uint64_t, max_strategy_vertices / 64> words{};
  std::size_t count = 0;
  for (std::string_view rest = digits; !rest.empty();) {
    const std::size_t size = std::min<std::size_t>(rest.size(), 16);
    const auto word = number_in<std::uint64_t>(rest.substr(rest.size() - size), 16);
    if (count == words.size() && word != 0) bad_line(digits);
    if (count < words.size()) words[count++] = word;
    rest.remove_suffix(size);
  }
  return Mask(std::span(words).first(count));
}

using Words = std::span<const std::string_view>;

/// Those of a node, of which `fixed` come before its items.
std::vector<std::string_view> words_of(std::string_view line, std::size_t fixed) {
  constexpr std::size_t longest = 20'000;
  if (line.size() > longest) bad_line(line);
  std::vector<std::string_view> words = base::words(line);
  if (words.size() < fixed || words.size() > fixed + 1 + max_strategy_vertices) bad_line(line);
  return words;
}

template <class Number>
std::vector<Number> numbers_in(Words words) {
  std::vector<Number> numbers;
  numbers.reserve(words.size());
  for (const std::string_view word : words) numbers.push_back(number_in<Number>(word));
  return numbers;
}

/// What `read` makes of each item, from what stands before its colon and after it.
template <class Read>
auto items_in(Words words, Read read) {
  std::vector<std::invoke_result_t<Read, std::string_view, std::string_view>> items;
  items.reserve(words.size());
  for (const std::string_view item : words) {
    const std::size_t colon = item.find(':');
    if (colon == std::string_view::npos) bad_line(item);
    items.push_back(read(item.substr(0, colon), item.substr(colon + 1)));
  }
  return items;
}

std::optional<Place> answer_in(std::string_view word, std::string_view none) {
  return word == none ? std::nullopt : std::optional(number_in<Place>(word));
}

/// "RULE MINE THEIRS SPARE ITEM...".
Node read_node(const Field& field) {
  const std::vector<std::string_view> words = words_of(field.text(), 4);
  const Words items = Words(words).subspan(4);
  Node node{mask_in(words[1]), mask_in(words[2]), number_in<std::int16_t>(words[3])};
  if (words[0] == "sum" && items.size() == 2)
    node.reason =
        Node::Parts{number_in<std::uint32_t>(items[0]), number_in<std::uint32_t>(items[1])};
  else if (words[0] == "stars")
    node.reason = numbers_in<Place>(items);
  else if (words[0] == "taxed")
    node.reason = numbers_in<std::uint32_t>(items);
  else if (words[0] == "pairing")
    node.reason = items_in(items, [](std::string_view move, std::string_view answer) {
      return std::pair(number_in<Place>(move), number_in<Place>(answer));
    });
  else if (words[0] == "replies")
    node.reason = items_in(items, [](std::string_view answer, std::string_view then) {
      return Reply{answer_in(answer, "spare"), number_in<std::uint32_t>(then)};
    });
  else
    bad_line(field.text());
  return node;
}

/// "RULE MINE THEIRS COST TAX ITEM...".
TaxedNode read_taxed_node(const Field& field) {
  const std::vector<std::string_view> words = words_of(field.text(), 5);
  const Words items = Words(words).subspan(5);
  TaxedNode node{mask_in(words[1]), mask_in(words[2]), number_in<std::int32_t>(words[3]),
                 number_in<std::int32_t>(words[4])};
  if (words[0] == "stars")
    node.reason = numbers_in<Place>(items);
  else if (words[0] == "replies")
    node.reason = items_in(items, [](std::string_view answer, std::string_view then) {
      return TaxedReply{answer_in(answer, "open"),
                        numbers_in<std::uint32_t>(then.empty() ? std::vector<std::string_view>()
                                                               : base::split(then, ','))};
    });
  else
    bad_line(field.text());
  return node;
}

Strategy read_strategy(const Field& field, const VertexFinder& finder) {
  field.allow({"vertices", "nodes", "taxed"});
  Strategy strategy{field["vertices"].vertices(finder, max_strategy_vertices),
                    field["nodes"].list(read_node, max_strategy_nodes)};
  if (field.has("taxed")) strategy.taxed = field["taxed"].list(read_taxed_node, max_strategy_nodes);
  return strategy;
}

Split read_split(const Field& field, const VertexFinder& finder) {
  field.allow({"ignore", "ignore_edges", "halves"});
  const auto [one, other] = field["halves"].pair();
  return {field["ignore"].vertices(finder),
          field["ignore_edges"].pairs(finder),
          {one.vertices(finder), other.vertices(finder)}};
}

/// Calls `add` with each item of each list of marks.
void read_marks(const Field& marks, const std::function<void(const Field&, graph::Mark)>& add) {
  marks.allow({"left", "right", "tint_left", "tint_right", "remove"});
  for (const graph::MarkKind& kind : graph::mark_kinds)
    if (marks.has(kind.key))
      for (const Field& item : marks[kind.key].list([](const Field& same) { return same; }))
        add(item, kind.mark);
}

std::vector<Use> read_uses(const Field& uses, const VertexFinder& finder) {
  return uses.list([&](const Field& field) {
    field.allow({"claim", "length", "images"});
    const auto image = [&](const Field& item) {
      if (item.is_text()) return static_cast<int>(item.vertex(finder));
      if (item.number() == 0) item.expected("made of names, and of numbers other than 0");
      return item.number() > 0 ? 1 - 2 * item.number() : 2 * item.number();
    };
    return Use{static_cast<std::uint32_t>(field["claim"].number()),
               field.has("length") ? field["length"].number() : 0, field["images"].list(image)};
  });
}

Claim read_claim(const Field& field, base::Budget& budget) {
  field.allow({"vertices", "edges", "marks", "spare", "strategies", "width", "lanes", "pivots",
               "exchanges"});
  const int size = field["vertices"].number();
  if (size < 0 || size > static_cast<int>(max_strategy_vertices))
    field["vertices"].expected(fmt::format("a number from 0 to {}", max_strategy_vertices));
  // Calls `read` with the names of the position of that length.
  const auto at_length = [&](std::size_t length, const auto& read) {
    const graph::Graph names = graph::Graph::numbered(size + 2 * length, {}, 0, budget);
    read(VertexFinder(names, budget));
  };
  Claim claim{.spare = field["spare"].number()};
  const bool grows =
      field.has("width") || field.has("lanes") || field.has("pivots") || field.has("exchanges");
  at_length(0, [&](const VertexFinder& finder) {
    claim.board =
        graph::MarkedGraph(graph::Graph::numbered(size, field["edges"].pairs(finder), 0, budget));
    if (field.has("marks"))
      read_marks(field["marks"], [&](const Field& name, graph::Mark mark) {
        if (mark != graph::left_tint && mark != graph::right_tint)
          field["marks"].expected("tints alone in a claim");
        claim.board.add(name.vertex(finder), mark);
      });
    if (!grows) return;
    claim.width = field["width"].number();
    if (claim.width < 1 || claim.width > 2) field["width"].expected("1 or 2");
    for (const int side : {0, 1}) claim.lanes[side] = field["lanes"].pair()[side].vertices(finder);
  });
  for (const Field& one :
       field["strategies"].list([](const Field& same) { return same; }, max_claim_strategies))
    at_length(claim.strategies.size(), [&](const VertexFinder& finder) {
      claim.strategies.push_back(read_strategy(one, finder));
    });
  if (!grows) return claim;
  at_length(claim.strategies.size(), [&](const VertexFinder& finder) {
    for (const int side : {0, 1}) claim.pivots[side] = field["pivots"].pair()[side].vertex(finder);
    claim.exchanges = field["exchanges"].list([&](const Field& one) {
      one.allow({"move", "answer", "uses"});
      const auto vertex = [&](std::string_view key) {
        return one.has(key) ? std::optional(one[key].vertex(finder)) : std::nullopt;
      };
      return Exchange{vertex("move"), vertex("answer"), read_uses(one["uses"], finder)};
    });
  });
  return claim;
}

SegmentTable read_table(const Field& field, base::Reservation& memory) {
  field.allow({"switches", "repeats", "bounds", "entries"});
  SegmentTable table{field["switches"].list(std::mem_fn(&Field::number), most_switches)};
  const auto repeats = field["repeats"].list(std::mem_fn(&Field::numbers), table.repeats.size());
  for (std::size_t k = 0; k < repeats.size(); ++k)
    table.repeats[k] = {repeats[k][0], repeats[k][1]};
  table.bounds = field["bounds"].list([](const Field& line) { return bounds_in(line.text()); });
  for (const std::string_view line : field["entries"].list(std::mem_fn(&Field::text))) {
    const std::vector<SegmentTable::Entry> entries = entries_in(line);
    // With their places in the checker's index.
    memory.add(2 * entries.size() * sizeof(SegmentTable::Entry));
    table.entries.insert(table.entries.end(), entries.begin(), entries.end());
  }
  return table;
}

std::vector<SegmentTable> read_tables(const Field& tables, base::Reservation& memory) {
  return tables.list([&](const Field& one) { return read_table(one, memory); }, most_tables);
}

Win read_win(const Field& field, const VertexFinder& finder, base::Budget& budget,
             base::Reservation& memory) {
  if (field.has("segments")) {
    field.allow({"first_move", "segments"});
    return {
        .first_move = field.has("first_move") ? std::optional(field["first_move"].vertex(finder))
                                              : std::nullopt,
        .segments =
            std::make_shared<std::vector<SegmentTable>>(read_tables(field["segments"], memory))};
  }
  field.allow({"first_move", "stretches", "pairing", "split", "strategy", "induction"});
  if (field.has("pairing") + field.has("split") + field.has("strategy") != 1)
    field.expected("an object with exactly one of pairing, split, strategy and segments");
  Win win;
  if (field.has("first_move")) win.first_move = field["first_move"].vertex(finder);
  if (field.has("stretches")) win.stretches = field["stretches"].pairs(finder);
  if (field.has("pairing")) win.play = Pairing{field["pairing"].pairs(finder)};
  if (field.has("split")) win.play = read_split(field["split"], finder);
  if (field.has("strategy")) win.play = read_strategy(field["strategy"], finder);
  if (field.has("induction")) {
    const Field induction = field["induction"];
    induction.allow({"claims", "uses"});
    win.induction = std::make_shared<Induction>(Induction{
        induction["claims"].list([&](const Field& one) { return read_claim(one, budget); }),
        read_uses(induction["uses"], finder)});
  }
  return win;
}

graph::Graph read_graph(const Field& field, base::Budget& budget) {
  field.allow({"vertices", "edges"});
  auto names = field["vertices"].list([](const Field& name) { return std::string(name.text()); });
  graph::require_room(budget, std::ssize(names), 0);
  const graph::Graph edgeless(names, {}, budget);
  const VertexFinder finder(edgeless, budget);
  for (Vertex v = 0; v < edgeless.size(); ++v, budget.step())
    if (finder.find(names[v]) != v) field["vertices"].expected("a list of distinct names");
  const Pairs edges = field["edges"].pairs(finder);
  return {std::move(names), edges, budget};
}

void require_format(const Field& field) {
  const int format = field["format"].number();
  if (format < 1 || format > latest_format)
    throw InputError(
        fmt::format("the certificate has format {}, but this snortlab reads formats 1 to {}",
                    format, latest_format));
}

/// Adds the board to `memory`.
BoardCertificate read_board(const Field& field, base::Budget& budget, base::Reservation& memory) {
  field.allow({"format", "board", "graph", "marks", "outcome", "left_first", "right_first"});
  if (field.has("format")) require_format(field);
  if (field.has("board") == field.has("graph"))
    field.expected("an object with exactly one of board and graph");
  const auto board = std::make_shared<graph::MarkedGraph>(
      field.has("board") ? graph::parse_board(field["board"].text(), budget)
                         : graph::MarkedGraph(read_graph(field["graph"], budget)));
  memory.add(board->graph.bytes());
  const VertexFinder finder(board->graph, budget);
  if (field.has("marks")) {
    read_marks(field["marks"],
               [&](const Field& name, graph::Mark mark) { board->add(name.vertex(finder), mark); });
    board->validate();
  }
  BoardCertificate certificate{board, field["outcome"].outcome()};
  if (field.has("left_first"))
    certificate.left_first = read_win(field["left_first"], finder, budget, memory);
  if (field.has("right_first"))
    certificate.right_first = read_win(field["right_first"], finder, budget, memory);
  return certificate;
}

/// Its fields `stretch` and `isometry`.
Stretches read_spans(const Field& field) {
  const Field isometry = field["isometry"];
  isometry.allow({"sign", "shear", "shift", "flips"});
  return {field["stretch"].list([](const Field& row) {
            return Span{row.numbers()[0], row.numbers()[1]};
          }),
          {isometry["sign"].number(), isometry["shear"].number(), isometry["shift"].number(),
           isometry["flips"].truth()}};
}

Stretches read_stretches(const Field& field) {
  field.allow({"parts", "first_rows", "stretch", "isometry", "growth", "induction"});
  Stretches pair = read_spans(field);
  pair.growth = field["growth"].numbers();
  pair.parts = field["parts"].numbers();
  for (int& part : pair.parts) --part;
  pair.first_rows = field["first_rows"].numbers();
  pair.by_induction = field.has("induction") && field["induction"].truth();
  return pair;
}

/// The one upgrade of older files: their cases may have a short form, for one strip in n.
FamilyCase upgraded_case(const Field& field) {
  field.allow({"n0", "stretch", "isometry", "boards"});
  FamilyCase one{{.base = {field["n0"].number(), 0}, .step = {2, 0}}};
  one.stretches.fill({read_spans(field)});
  return one;
}

FamilyCase read_lengthening(const Field& field) {
  constexpr std::size_t most_pairs = 16;
  field.allow({"base", "step", "left_first", "right_first", "boards"});
  FamilyCase one{{.base = field["base"].numbers(), .step = field["step"].numbers()}};
  for (const auto& [start, key] : {std::pair(0, "left_first"), {1, "right_first"}})
    if (field.has(key)) one.stretches[start] = field[key].list(read_stretches, most_pairs);
  return one;
}

FamilyCase read_case(const Field& field, base::Budget& budget, base::Reservation& memory) {
  FamilyCase one = field.has("n0") ? upgraded_case(field) : read_lengthening(field);
  one.boards =
      field["boards"].list([&](const Field& board) { return read_board(board, budget, memory); });
  return one;
}

SegmentProof read_segments(const Field& field, const graph::Family& family, base::Budget& budget,
                           base::Reservation& memory) {
  field.allow({"on", "from", "period", "tables", "members", "first_moves"});
  const std::string_view subject = field["on"].text();
  if (subject != "class" && subject != "temperature") field["on"].expected("class or temperature");
  SegmentProof proof{subject == "temperature", field["from"].numbers(), field["period"].numbers(),
                     read_tables(field["tables"], memory),
                     field["members"].list([&](const Field& one) {
                       const auto [member, board] = one.pair();
                       return std::pair(member.numbers(), read_board(board, budget, memory));
                     })};
  if (field.has("first_moves"))
    proof.first_moves =
        field["first_moves"].list([&](const Field& one) { return family.spot_named(one.text()); });
  return proof;
}

FamilyCertificate read_family(const Field& field, base::Budget& budget, base::Reservation& memory) {
  field.allow({"format", "board", "marks", "outcome", "cases", "segments"});
  FamilyCertificate certificate{graph::Family::parse(field["board"].text(), budget)};
  if (field.has("marks"))
    read_marks(field["marks"], [&](const Field& name, graph::Mark mark) {
      certificate.family.add(name.text(), mark);
    });
  certificate.family.count_from_the_place();
  if (field.has("outcome")) certificate.outcome = field["outcome"].outcome();
  certificate.cases =
      field["cases"].list([&](const Field& one) { return read_case(one, budget, memory); });
  if (field.has("segments"))
    certificate.segments = std::make_shared<SegmentProof>(
        read_segments(field["segments"], certificate.family, budget, memory));
  return certificate;
}

}  // namespace

void require_size(std::uintmax_t bytes) {
  if (bytes > max_bytes)
    throw InputError(fmt::format("a certificate is at most {}", base::memory_text(max_bytes)));
}

Certificate from_json(std::string_view text, base::Budget& budget) {
  require_size(text.size());
  // About what the text, its tree and the certificate take together.
  base::Reservation memory(budget, 4 * text.size());
  const auto starts_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  memory.add(40 * std::ranges::count_if(text, starts_value));

  const JsonTree tree(text, budget);
  const Field top(tree, budget, 0, "certificate");
  require_format(top);
  if (top.has("cases")) return read_family(top, budget, memory);
  return read_board(top, budget, memory);
}

}  // namespace snortlab::check
