#include "native/output_file.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "posix/writing.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::api {

namespace fs = std::filesystem;

OutputFile::OutputFile(std::string path, const std::vector<std::string>& inputs)
    : path_(std::move(path)) {
  std::error_code ignored;
  if (fs::is_directory(path_, ignored)) refuse("it is a folder");
  if (!fs::is_directory(fs::absolute(path_, ignored).parent_path(), ignored))
    refuse("its folder does not exist");
  for (const std::string& input : inputs)
    if (fs::is_regular_file(path_, ignored) &&
        fs::equivalent(path_, input == "-" ? "/dev/stdin" : input, ignored))
      refuse("it is also the input, which would be lost. Choose another name");
  if (const auto error = posix::obstacle_to_writing(path_)) refuse(error.message());
}

void OutputFile::write(std::string_view text) const {
  if (const auto error = posix::write_whole_file(path_, text)) refuse(error.message());
  if (std::error_code ignored; !unfinished_.empty() && unfinished_ != path_)
    fs::remove(unfinished_, ignored);
}

std::string OutputFile::write_unfinished(std::string_view text) {
  if (unfinished_.empty() && !posix::would_replace(path_)) unfinished_ = path_;
  if (!unfinished_.empty()) {
    if (const auto error = posix::write_whole_file(unfinished_, text)) refuse(error.message());
    return unfinished_;
  }
  const std::string ending = fs::path(path_).extension().string();
  const std::string stem = path_.substr(0, path_.size() - ending.size());
  for (int count = 1;; ++count) {
    std::string beside =
        fmt::format("{}.partial{}{}", stem, count == 1 ? "" : fmt::format("-{}", count), ending);
    const std::error_code error = posix::write_new_file(beside, text, path_);
    if (!error) return unfinished_ = beside;
    if (error != std::errc::file_exists)
      refuse("the run did not finish, and no file can be made beside it: " + error.message());
  }
}

std::string OutputFile::write_pieces(const std::function<bool(const Append&)>& produce) {
  const auto require = [&](std::error_code error) {
    if (error) refuse(error.message());
  };
  posix::Draft draft;
  require(draft.open(path_));
  const bool is_whole = produce([&](std::string_view piece) { require(draft.append(piece)); });
  std::string written = is_whole || !posix::would_replace(path_) ? path_ : write_unfinished({});
  require(draft.put_at(written));
  return written;
}

bool OutputFile::can_be_rewritten() const { return !posix::is_stream(path_); }

std::string OutputFile::notice_of(const std::string& written) const {
  if (written == path_) return {};
  return fmt::format("the run did not finish, so '{}' is left as it was. What it found is in '{}'",
                     base::printable(path_), base::printable(written));
}

void OutputFile::refuse(const std::string& cause) const {
  throw InputError(fmt::format("cannot write '{}': {}", base::printable(path_), cause));
}

}  // namespace snortlab::api
