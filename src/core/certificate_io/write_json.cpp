// Writes the JSON form. No verdict depends on this file.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <iterator>

#include "base/text.hpp"
#include "certificate_io/json.hpp"
#include "certificate_io/node_text.hpp"
#include "certificate_io/segment_text.hpp"
#include "graph/mark_kinds.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::check {
namespace {

class Writer {
 public:
  explicit Writer(base::Budget& budget) : budget_(budget) {}

  std::string finish() && {
    out_ += '\n';
    keep_to_size();
    return std::move(out_);
  }

  void write(const BoardCertificate& certificate) {
    const graph::MarkedGraph& board = *certificate.board;
    graph_ = &board.graph;
    put("{{\"format\":{},\"board\":", latest_format);
    if (board.name.empty())
      put("null");
    else
      text(board.name);
    put(",\"outcome\":\"{}\"", letter(certificate.outcome));
    if (board.name.empty()) {
      put(",\n\"graph\":{{\"vertices\":");
      list(graph_->names(), [&](const std::string& name) { text(name); });
      pairs(",\"edges\":", graph_->edges());
      put("}}");
    }
    write_marks(board);
    if (certificate.left_first) write("left_first", *certificate.left_first);
    if (certificate.right_first) write("right_first", *certificate.right_first);
    put("}}");
  }

  void write(const FamilyCertificate& certificate) {
    put("{{\"format\":{},\"board\":", latest_format);
    text(certificate.family.text());
    write_marks([&](graph::Mark mark) {
      std::vector<std::string_view> names;
      for (const graph::Family::MarkedVertex& vertex : certificate.family.marks())
        if (vertex.mark == mark) names.push_back(vertex.text);
      return names;
    });
    put(",\"outcome\":{},\"cases\":",
        certificate.outcome ? fmt::format("\"{}\"", letter(*certificate.outcome)) : "null");
    list(certificate.cases, [&](const FamilyCase& one) {
      write_lengthening(one);
      put(",\"boards\":");
      list(one.boards, [&](const BoardCertificate& board) {
        put("\n");
        write(board);
      });
      put("}}");
    });
    if (certificate.segments) write(*certificate.segments);
    put("}}");
  }

 private:
  template <class... Values>
  void put(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Values>(values)...);
  }

  void keep_to_size() const {
    if (out_.size() > max_bytes)
      throw LimitReached(fmt::format("the certificate would be larger than the limit of {}",
                                     base::memory_text(max_bytes)));
  }

  void text(std::string_view value) {
    out_ += '"';
    for (const char c : value) {
      if (c == '"' || c == '\\') out_ += '\\';
      if (static_cast<unsigned char>(c) < ' ')
        put("\\u{:04x}", static_cast<int>(c));
      else
        out_ += c;
    }
    out_ += '"';
  }

  template <class Items, class WriteItem>
  void list(const Items& items, WriteItem write_item) {
    out_ += '[';
    for (const auto& item : items) {
      if (&item != &*items.begin()) out_ += ',';
      write_item(item);
      budget_.step(4);
      keep_to_size();
    }
    out_ += ']';
  }

  void vertices(std::string_view lead, const std::vector<Vertex>& items) {
    out_ += lead;
    list(items, [&](Vertex v) { text(graph_->name(v)); });
  }

  void pairs(std::string_view lead, const Pairs& items) {
    out_ += lead;
    list(items, [&](graph::Edge pair) {
      list(std::array{pair.first, pair.second}, [&](Vertex v) { text(graph_->name(v)); });
    });
  }

  void write_marks(const std::function<std::vector<std::string_view>(graph::Mark)>& names_of) {
    bool any = false;
    for (const graph::MarkKind& kind : graph::mark_kinds) {
      const std::vector<std::string_view> names = names_of(kind.mark);
      if (names.empty()) continue;
      put("{}\"{}\":", std::exchange(any, true) ? "," : ",\n\"marks\":{", kind.key);
      list(names, [&](std::string_view name) { text(name); });
    }
    if (any) put("}}");
  }

  void write_marks(const graph::MarkedGraph& board) {
    write_marks([&](graph::Mark mark) {
      std::vector<std::string_view> names;
      for (Vertex v = 0; v < board.graph.size(); ++v)
        if (board.has(v, mark)) names.push_back(board.graph.name(v));
      return names;
    });
  }

  void write_lengthening(const FamilyCase& one) {
    put("\n{{\"base\":[{}],\"step\":[{}]", fmt::join(one.base, ","), fmt::join(one.step, ","));
    for (const auto& [start, key] : {std::pair(0, "left_first"), {1, "right_first"}}) {
      if (one.stretches[start].empty()) continue;
      put(",\n\"{}\":", key);
      list(one.stretches[start], [&](const Stretches& pair) {
        put(R"({{"parts":[{},{}],"first_rows":[{}],"growth":[{}],)", pair.parts[0] + 1,
            pair.parts[1] + 1, fmt::join(pair.first_rows, ","), fmt::join(pair.growth, ","));
        if (pair.by_induction) put(R"("induction":true,)");
        put("\"stretch\":");
        list(pair.rows, [&](Span row) { put("[{},{}]", row.first, row.last); });
        const Isometry& map = pair.isometry;
        put(R"(,"isometry":{{"sign":{},"shear":{},"shift":{},"flips":{}}}}})", map.sign, map.shear,
            map.shift, map.flips);
      });
    }
  }

  void write(std::string_view key, const Win& win) {
    put(",\n\"{}\":{{", key);
    if (win.first_move) {
      put("\"first_move\":");
      text(graph_->name(*win.first_move));
      put(",");
    }
    if (win.segments) {
      put("\"segments\":");
      write(*win.segments);
      return put("}}");
    }
    if (!win.stretches.empty()) {
      pairs("\"stretches\":", win.stretches);
      put(",\n");
    }
    std::visit([&](const auto& play) { write(play); }, win.play);
    if (win.induction) {
      put(",\n\"induction\":{{");
      write(win.induction->uses);
      put(",\"claims\":");
      list(win.induction->claims, [&](const Claim& claim) { write(claim); });
      put("}}");
    }
    put("}}");
  }

  void write(const std::vector<Use>& uses) {
    put("\"uses\":");
    list(uses, [&](const Use& use) {
      put(R"({{"claim":{},"length":{},"images":)", use.claim, use.length);
      list(use.images, [&](int x) {
        if (x >= 0)
          text(graph_->name(x));
        else
          put("{}", x % 2 == 0 ? x / 2 : (1 - x) / 2);
      });
      put("}}");
    });
  }

  void write(const Claim& claim) {
    const graph::Graph names =
        graph::Graph::numbered(claim.board.graph.size() + 2 * claim.strategies.size(), {});
    const graph::Graph* const outer = std::exchange(graph_, &names);
    put("\n{{\"vertices\":{},\"spare\":{}", claim.board.graph.size(), claim.spare);
    pairs(",\"edges\":", claim.board.graph.edges());
    write_marks(claim.board);
    if (claim.width > 0) {
      put(",\"width\":{}", claim.width);
      vertices(",\"lanes\":[", claim.lanes[0]);
      vertices(",", claim.lanes[1]);
      vertices("],\"pivots\":", {claim.pivots[0], claim.pivots[1]});
      put(",\"exchanges\":");
      list(claim.exchanges, [&](const Exchange& one) {
        put("\n{{");
        if (one.move) put(R"("move":"{}",)", *one.move);
        if (one.answer) put(R"("answer":"{}",)", *one.answer);
        write(one.uses);
        put("}}");
      });
    }
    put(",\"strategies\":");
    list(claim.strategies, [&](const Strategy& strategy) { write(strategy, ""); });
    put("}}");
    graph_ = outer;
  }

  void write(const SegmentProof& proof) {
    put(",\n\"segments\":{{\"on\":\"{}\",\"from\":[{}],\"period\":[{}],\"members\":",
        proof.is_on_temperature ? "temperature" : "class", fmt::join(proof.from, ","),
        fmt::join(proof.period, ","));
    list(proof.boards, [&](const auto& one) {
      put("\n[[{}],", fmt::join(one.first, ","));
      write(one.second);
      put("]");
    });
    if (!proof.first_moves.empty()) {
      put(",\"first_moves\":");
      list(proof.first_moves, [&](const graph::Spot& move) { text(move.text); });
    }
    put(",\"tables\":");
    write(proof.tables);
    put("}}");
  }

  void write(const std::vector<SegmentTable>& tables) {
    list(tables, [&](const SegmentTable& table) {
      put("\n{{\"switches\":[{}],\"repeats\":", fmt::join(table.switches, ","));
      list(table.repeats, [&](const Repeat& one) { put("[{},{}]", one.from, one.period); });
      put(",\"bounds\":");
      list(table.bounds, [&](const Bounds& bounds) { put("\n\"{}\"", line_of(bounds)); });
      put(",\"entries\":");
      list(lines_of(table.entries), [&](const std::string& line) { put("\n\"{}\"", line); });
      put("}}");
    });
  }

  void write(const Pairing& pairing) { pairs("\"pairing\":", pairing.answers); }

  void write(const Split& split) {
    vertices(R"("split":{"ignore":)", split.ignored);
    pairs(",\"ignore_edges\":", split.ignored_edges);
    vertices(",\"halves\":[\n", split.halves[0]);
    vertices(",\n", split.halves[1]);
    put("]}}");
  }

  void write(const Strategy& strategy, std::string_view lead = "\"strategy\":") {
    out_ += lead;
    vertices(R"({"vertices":)", strategy.vertices);
    const auto write_node = [&](const auto& node) { put("\n\"{}\"", line_of(node)); };
    put(",\"nodes\":");
    list(strategy.nodes, write_node);
    if (!strategy.taxed.empty()) {
      put(",\"taxed\":");
      list(strategy.taxed, write_node);
    }
    put("}}");
  }

  base::Budget& budget_;
  std::string out_;
  const graph::Graph* graph_ = nullptr;
};

template <class Kind>
std::string written(const Kind& certificate, base::Budget& budget) {
  Writer writer(budget);
  writer.write(certificate);
  return std::move(writer).finish();
}

}  // namespace

std::string to_json(const BoardCertificate& certificate, base::Budget& budget) {
  return written(certificate, budget);
}
std::string to_json(const FamilyCertificate& certificate, base::Budget& budget) {
  return written(certificate, budget);
}

}  // namespace snortlab::check
