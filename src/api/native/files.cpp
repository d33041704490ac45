#include "snortlab/files.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/text.hpp"
#include "formats/graph_file.hpp"
#include "formats/writers.hpp"
#include "graph/syntax.hpp"

namespace snortlab {
namespace {

LoadedBoard read(formats::Pieces bytes, const formats::FormatHints& hints, base::Budget& budget) {
  formats::Reading reading = formats::GraphFile(std::move(bytes), hints, budget).read_one();
  return {Board(std::move(reading.board)), std::string(name_of(reading.format)),
          std::move(reading.warnings)};
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored);
}

}  // namespace

LoadedBoard read_board_file(const std::string& path, std::string_view format,
                            const Limits& limits) {
  const formats::FormatHints hints = formats::hints_for(path, format);
  const std::string prefix = formats::shown_name(path) + ": ";
  base::Budget budget(limits);
  try {
    LoadedBoard loaded = read(formats::file_bytes(path, [&] { budget.check(); }), hints, budget);
    for (std::string& warning : loaded.warnings) warning.insert(0, prefix);
    return loaded;
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  }
}

LoadedBoard read_board_text(std::string_view text, std::string_view format, const Limits& limits) {
  base::Budget budget(limits);
  return read(formats::text_bytes(text), formats::hints_for({}, format), budget);
}

LoadedBoard load_board(const std::string& syntax_or_path, std::string_view format,
                       const Limits& limits) {
  const std::string& text = syntax_or_path;
  const bool is_syntax = graph::is_board_syntax(text);
  const bool is_path = text.find_first_of("./") < text.find(':');
  if (!is_syntax && (text == "-" || is_path || is_file(text)))
    return read_board_file(text, format, limits);
  try {
    LoadedBoard loaded{Board::parse(text, limits)};
    if (is_file(text))
      loaded.warnings.push_back(fmt::format(
          "{} is read as the built-in board; write ./ before it for the file", base::quote(text)));
    return loaded;
  } catch (const InputError& error) {
    if (is_file(text)) return read_board_file(text, format, limits);
    if (is_syntax || text.find(':') != std::string::npos || text.empty()) throw;
    throw InputError(fmt::format("there is no file {}, and: {}", base::quote(text), error.what()));
  }
}

std::string write_board(const Board& board, std::string_view format) {
  return formats::write_board(board.marked(), formats::format_named(format));
}

std::vector<std::string> board_formats() { return formats::format_names(); }

std::string format_of_path(std::string_view path) {
  const auto format = formats::format_by_ending(path);
  return format ? std::string(name_of(*format)) : "";
}

}  // namespace snortlab
