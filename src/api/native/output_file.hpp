#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace snortlab::api {

/// Where a result goes. Every file that snortlab writes for a user, but a store, is written through
/// this. Everything throws InputError, with the file's name and the cause.
class OutputFile {
 public:
  /// Touches nothing, so make it before the work. Refuses a file that cannot be written, or that is
  /// one of the files that the work reads, under whatever name. Among those "-" is standard input.
  explicit OutputFile(std::string path, const std::vector<std::string>& inputs = {});

  /// An older file is replaced only once the new one is whole, and keeps its mode. What
  /// `write_unfinished` put beside it is removed.
  void write(std::string_view text) const;

  /// For the result of an unfinished run, which replaces nothing: beside an older "a.json" it
  /// becomes "a.partial.json", or else "a.partial-2.json". Returns the file that was written. A
  /// later call writes to the same file.
  [[nodiscard]] std::string write_unfinished(std::string_view text);

  /// False for a pipe or a device, where a second text would follow the first.
  [[nodiscard]] bool can_be_rewritten() const;

  using Append = std::function<void(std::string_view)>;
  /// For a result that may not fit in memory. `produce` appends its pieces, and returns whether it
  /// finished. Returns the file that was written, which is that of one of the two functions above.
  [[nodiscard]] std::string write_pieces(const std::function<bool(const Append&)>& produce);

  /// Words that say where `write_unfinished` wrote. Empty if that is the file that was asked for.
  [[nodiscard]] std::string notice_of(const std::string& written) const;

 private:
  [[noreturn]] void refuse(const std::string& cause) const;

  std::string path_;
  /// Where `write_unfinished` has written, if it has.
  std::string unfinished_;
};

}  // namespace snortlab::api
