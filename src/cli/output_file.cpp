#include "cli/output_file.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "cli/terminal.hpp"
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
  std::error_code error;
  // Devices, pipes and links are written in place.
  const fs::file_status status = fs::symlink_status(path_, error);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  const std::string draft = in_place ? path_ : path_ + "." + std::to_string(getpid()) + ".part";
  std::ofstream file(draft, std::ios::binary);
  file << text;
  file.close();
  error.clear();
  if (file && !in_place) fs::rename(draft, path_, error);
  if (file && !error) return;
  if (!in_place) fs::remove(draft, error);
  throw InputError(path_ + ": cannot be written");
}

}  // namespace snortlab::cli
