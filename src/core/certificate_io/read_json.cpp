// Reads the JSON form strictly: a field that is not understood might change the claim.

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "certificate_io/field.hpp"
#include "certificate_io/node_text.hpp"
#include "certificate_io/segment_text.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/syntax.hpp"

namespace snortlab::check {
namespace {

using graph::VertexFinder;

Strategy read_strategy(const Field& field, const VertexFinder& finder) {
  field.allow({"vertices", "nodes", "taxed"});
  const auto node = [](const Field& line) { return node_in(line.text()); };
  const auto taxed = [](const Field& line) { return taxed_node_in(line.text()); };
  Strategy strategy{field["vertices"].vertices(finder, max_strategy_vertices),
                    field["nodes"].list(node, max_strategy_nodes)};
  if (field.has("taxed")) strategy.taxed = field["taxed"].list(taxed, max_strategy_nodes);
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
