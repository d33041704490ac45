#include "native/output_file.hpp"

#include <unistd.h>

#include <filesystem>

#include "posix/whole_file.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::api {

namespace fs = std::filesystem;

void require_writable(const std::string& path) {
  std::error_code ignored;
  const fs::path folder = fs::absolute(path, ignored).parent_path();
  const fs::path target = fs::exists(path, ignored) ? fs::path(path) : folder;
  if (fs::is_directory(path, ignored)) throw InputError(path + ": is a folder");
  if (!fs::is_directory(folder, ignored)) throw InputError(path + ": its folder does not exist");
  if (access(target.c_str(), W_OK) != 0) throw InputError(path + ": cannot be written");
}

void write_file(const std::string& path, std::string_view text) {
  if (const auto error = posix::write_whole_file(path, text))
    throw InputError(path + ": cannot be written: " + error.message());
}

}  // namespace snortlab::api
