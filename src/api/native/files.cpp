#include "snortlab/files.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/text.hpp"
#include "formats/graph_file.hpp"
#include "graph/syntax.hpp"
#include "native/system.hpp"
#include "portable/files.hpp"
#include "posix/file_bytes.hpp"

namespace snortlab {
namespace {

bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored);
}

}  // namespace

LoadedBoard read_board_file(const std::string& path, std::string_view format,
                            const Limits& limits) {
  const std::string prefix = formats::shown_name(path) + ": ";
  base::Budget budget(limits);
  try {
    LoadedBoard loaded = api::read_pieces(api::native_system(), posix::file_bytes(path, budget),
                                          path, format, budget);
    for (std::string& warning : loaded.warnings) warning.insert(0, prefix);
    return loaded;
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  }
}

LoadedBoard read_board_text(std::string_view text, std::string_view format, const Limits& limits) {
  base::Budget budget(limits);
  return api::read_pieces(api::native_system(), posix::uncompressed(formats::text_bytes(text)), {},
                          format, budget);
}

LoadedBoard load_board(const std::string& syntax_or_path, std::string_view format,
                       const Limits& limits) {
  const std::string& text = syntax_or_path;
  const bool is_syntax = graph::is_board_syntax(text);
  const bool is_path = text.find_first_of("./") < text.find(':');
  if (!is_syntax && (text == "-" || is_path || is_file(text)))
    return read_board_file(text, format, limits);
  try {
    LoadedBoard loaded{Board::parse(text, limits), {}, graph::warnings_about(text)};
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

}  // namespace snortlab
