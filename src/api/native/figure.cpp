#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "draw/picture.hpp"
#include "draw/writers.hpp"
#include "native/output_file.hpp"
#include "portable/figures.hpp"
#include "posix/programs.hpp"

namespace snortlab {
namespace {

namespace fs = std::filesystem;

constexpr double print_dots_per_inch = 300;
/// Cairo's limit is 32,767 on a side; this one keeps a square picture within 256 MB.
constexpr double most_pixels = 64e6;
constexpr double longest_side = 32000;

/// What `write` makes of the figure's scene, all within the figure's limits.
template <class Write>
std::string written(const draw::Picture& picture, const Write& write) {
  base::Budget budget(picture.limits);
  return write(picture.scene(budget));
}

std::string to_png(const draw::Scene& scene) {
  const draw::Box frame = scene.frame();
  const double width = frame.width() * scene.scale();
  const double height = frame.height() * scene.scale();
  const double area = width * height;
  const double pixels_per_point =
      std::min({print_dots_per_inch / 72, longest_side / std::max(width, height),
                std::sqrt(most_pixels / area)});
  const std::string dots = draw::decimal(72 * pixels_per_point);
  return posix::convert_svg(
      draw::to_svg(scene),
      {"--format=png", "--background-color=white", "--dpi-x=" + dots, "--dpi-y=" + dots},
      static_cast<std::size_t>(area * pixels_per_point * pixels_per_point), scene.budget());
}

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

/// "Lemma 3.1, n odd" gives "lemma-3-1-n-odd".
std::string file_words(std::string_view caption) {
  std::string words;
  for (const char c : base::lower(caption))
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      words += c;
    } else if (!words.ends_with('-')) {
      words += '-';
    }
  return words;
}

}  // namespace

std::string Figure::svg() const { return written(*picture_, draw::to_svg); }
std::string Figure::png() const { return written(*picture_, to_png); }

std::string Figure::pdf() const {
  return written(*picture_, [](const draw::Scene& scene) {
    return posix::convert_svg(draw::to_svg(scene), {"--format=pdf"}, 0, scene.budget());
  });
}

std::string Figure::tikz() const {
  return written(*picture_, [&](const draw::Scene& scene) {
    if (picture_->warn && draw::strains_tex(scene))
      picture_->warn(
          "this figure may exceed pdflatex's memory; compile it with lualatex, or draw it as .pdf");
    return draw::to_tikz(scene);
  });
}

void Figure::require_savable(const fs::path& file) {
  writer_for(file);
  static_cast<void>(api::OutputFile(file.string()));
}

void Figure::save(const fs::path& file) const {
  const Writer writer = writer_for(file);
  const api::OutputFile output(file.string());
  output.write(writer(*this));
}

std::vector<fs::path> write_paper_figures(const fs::path& folder, const std::string& ending,
                                          const Limits& limits) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw InputError(
        fmt::format("cannot make the folder '{}': {}", folder.string(), error.message()));
  base::Budget budget(limits);
  std::vector<fs::path> files;
  for (const auto& [number, caption, figure] : api::paper_figures(budget))
    figure.within(budget.remaining())
        .save(files.emplace_back(
            folder / fmt::format("figure-{:02}-{}.{}", number, file_words(caption), ending)));
  return files;
}

}  // namespace snortlab
