#include "formats/graph_file.hpp"
#include "formats/writers.hpp"
#include "graphviz/dot.hpp"
#include "target.hpp"

namespace snortlab::fuzz {
namespace {

graph::MarkedGraph read(std::string_view text, const formats::FormatHints& hints,
                        base::Budget& budget) {
  return formats::GraphFile(formats::text_bytes(text), hints, budget).read_one().board;
}

}  // namespace

/// A byte that may choose the format to read, one that chooses the format to write, and a file.
void try_input(std::string_view text, base::Budget& budget) {
  if (text.size() < 2) return;
  static const std::size_t format_count = formats::format_names().size();
  formats::FormatHints hints{.read_dot = graphviz::read_dot};
  if (const auto choice = static_cast<unsigned char>(text[0]); choice < format_count)
    hints.chosen = static_cast<formats::Format>(choice);
  const graph::MarkedGraph board = read(text.substr(2), hints, budget);
  if (board.graph.size() > 100) return;

  const auto format =
      static_cast<formats::Format>(static_cast<unsigned char>(text[1]) % format_count);
  const std::string written = formats::write_board(board, format);
  const auto again =
      without_refusal([&] { return read(written, {.read_dot = graphviz::read_dot}, budget); });
  require(again.graph.size() == board.graph.size() &&
              again.graph.edge_count() == board.graph.edge_count() &&
              again.has_marks() == board.has_marks(),
          "what is written reads back");
}

}  // namespace snortlab::fuzz
