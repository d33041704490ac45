#include "cli/output_file.hpp"

#include <unistd.h>

#include <filesystem>

#include "cli/terminal.hpp"
#include "posix/whole_file.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cli {

namespace fs = std::filesystem;

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (path_ == "-") return;
  std::error_code ignored;
  const fs::path folder = fs::absolute(path_, ignored).parent_path();
  const fs::path target = fs::exists(path_, ignored) ? fs::path(path_) : folder;
  if (fs::is_directory(path_, ignored)) throw InputError(path_ + ": is a folder");
  if (!fs::is_directory(folder, ignored)) throw InputError(path_ + ": its folder does not exist");
  if (access(target.c_str(), W_OK) != 0) throw InputError(path_ + ": cannot be written");
}

void OutputFile::write(std::string_view text) const {
  if (path_ == "-") return print(text);
  if (const auto error = posix::write_whole_file(path_, text))
    throw InputError(path_ + ": cannot be written: " + error.message());
}

}  // namespace snortlab::cli
