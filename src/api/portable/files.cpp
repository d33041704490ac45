#include "portable/files.hpp"

#include "formats/graph_file.hpp"
#include "formats/writers.hpp"
#include "graphviz/dot.hpp"

namespace snortlab {

LoadedBoard api::read_pieces(std::function<std::string()> next, std::string_view path,
                             std::string_view format, base::Budget& budget) {
  const formats::FormatHints hints = formats::hints_for(path, format, graphviz::read_dot);
  formats::Reading reading = formats::GraphFile(std::move(next), hints, budget).read_one();
  return {Board(std::move(reading.board)),
          std::string(reading.format ? name_of(*reading.format) : ""), std::move(reading.warnings)};
}

LoadedBoard api::read_text(std::string_view text, std::string_view format, const Limits& limits) {
  base::Budget budget(limits);
  return read_pieces(formats::text_bytes(text), {}, format, budget);
}

std::string write_board(const Board& board, std::string_view format, const Limits& limits) {
  base::Budget budget(limits);
  return formats::write_board(board.marked(), formats::format_named(format), budget);
}

std::vector<std::string> board_formats() { return formats::format_names(); }

std::string format_of_path(std::string_view path) {
  const auto format = formats::format_by_ending(path);
  return format ? std::string(name_of(*format)) : "";
}

}  // namespace snortlab
