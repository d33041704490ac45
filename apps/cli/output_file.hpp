#pragma once

#include "cli/terminal.hpp"
#include "native/output_file.hpp"

namespace snortlab::cli {

/// A file for the result of a long computation, which is refused beforehand if it cannot be
/// written.
/// "-" is standard output.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path) : is_file_(path != "-"), path_(path) {
    if (is_file_) api::require_writable(path);
  }
  void write(std::string_view text) const { is_file_ ? api::write_file(path_, text) : print(text); }

 private:
  bool is_file_;
  std::string path_;
};

}  // namespace snortlab::cli
