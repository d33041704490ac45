#include <fmt/core.h>

#include "base/text.hpp"
#include "draw/picture.hpp"
#include "draw/writers.hpp"
#include "posix/whole_file.hpp"

namespace snortlab {
namespace {

namespace fs = std::filesystem;

using Writer = std::string (*)(const Figure&);

Writer writer_for(const fs::path& file) {
  const std::string ending = base::lower(file.extension().string());
  if (ending == ".svg") return [](const Figure& figure) { return figure.svg(); };
  if (ending == ".tex" || ending == ".tikz")
    return [](const Figure& figure) { return figure.tikz(); };
  if (ending == ".png") return [](const Figure& figure) { return figure.png(); };
  if (ending == ".pdf") return [](const Figure& figure) { return figure.pdf(); };
  if (ending == ".txt") return [](const Figure& figure) { return figure.text(); };
  throw InputError(fmt::format("a figure's name must end in .svg, .tex, .png, .pdf or .txt, not {}",
                               base::quote(file.filename().string())));
}

[[noreturn]] void refuse(const fs::path& file, const std::string& cause) {
  throw InputError(fmt::format("cannot write '{}': {}", file.string(), cause));
}

}  // namespace

std::string Figure::svg() const { return draw::to_svg(picture_->scene()); }
std::string Figure::tikz() const { return draw::to_tikz(picture_->scene()); }
std::string Figure::png() const { return draw::to_png(picture_->scene()); }
std::string Figure::pdf() const { return draw::to_pdf(picture_->scene()); }
std::string Figure::text(const TextOptions& options) const { return picture_->text(options); }
const std::string& Figure::caption() const { return picture_->caption; }

void Figure::require_savable(const fs::path& file) {
  writer_for(file);
  std::error_code error;
  if (file.has_parent_path() && !fs::is_directory(file.parent_path(), error))
    refuse(file, "its folder does not exist");
  if (fs::is_directory(file, error)) refuse(file, "it is a folder");
}

void Figure::save(const fs::path& file) const {
  require_savable(file);
  if (const auto error = posix::write_whole_file(file, writer_for(file)(*this)))
    refuse(file, error.message());
}

}  // namespace snortlab
