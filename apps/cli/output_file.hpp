#pragma once

#include <string>
#include <string_view>

namespace snortlab::cli {

/// A file for the result of a long computation. Both calls throw InputError if it cannot be
/// written.
class OutputFile {
 public:
  /// Finds that out now, and leaves the file as it is.
  explicit OutputFile(std::string path);
  /// An older file is replaced only once the new one is whole. "-" is standard output.
  void write(std::string_view text) const;

 private:
  std::string path_;
};

}  // namespace snortlab::cli
