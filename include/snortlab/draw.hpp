#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"
#include "snortlab/thermograph.hpp"

namespace snortlab {

/// For lattice boards. `automatic` draws triangular ones equilateral, and the others square.
enum class Layout : std::uint8_t { automatic, square, equilateral };

/// `automatic` numbers a lattice's rows and columns, and names every other vertex.
enum class Labels : std::uint8_t { automatic, all, none };

struct DrawOptions {
  Layout layout = Layout::automatic;
  Labels labels = Labels::automatic;
  /// Say below a strategy what its marks mean.
  bool key = true;
};

struct TextOptions {
  /// A wider lattice is cut into bands.
  int columns = 100;
  /// Use ANSI colours.
  bool colour = false;
};

namespace draw {
struct Picture;
}

/// A picture, to be written in any format. Immutable, and cheap to copy. Writing throws
/// LimitReached if the board is too large to draw, or at a limit.
class Figure {
 public:
  /// The same figure, to be written within these limits. `warn` is told of a result that may not
  /// serve, such as TikZ that is too large for pdflatex.
  [[nodiscard]] Figure within(const Limits& limits,
                              std::function<void(const std::string&)> warn = {}) const;

  /// The same figure, scaled to a width such as "12cm", in mm, cm, in, pt or bp. Text is not
  /// scaled. Throws InputError.
  [[nodiscard]] Figure fitted(std::string_view width) const;

  [[nodiscard]] std::string svg() const;
  /// pdflatex compiles it alone, and a document that loads TikZ can \input it.
  [[nodiscard]] std::string tikz() const;
  [[nodiscard]] std::string text(const TextOptions& options = {}) const;
  // These two run the program rsvg-convert, and throw InputError without it.
  [[nodiscard]] std::string png() const;
  [[nodiscard]] std::string pdf() const;

  /// For a strategy, how it is played, in a few sentences. Otherwise empty.
  [[nodiscard]] const std::string& caption() const;

  /// In the format that the name ends in: .svg, .tex, .png, .pdf or .txt. Throws InputError.
  void save(const std::filesystem::path& file) const;
  /// Throws as `save` would for an unknown ending or a missing folder, before any work is done.
  static void require_savable(const std::filesystem::path& file);

  // For the library's own use.
  explicit Figure(std::shared_ptr<const draw::Picture> picture) : picture_(std::move(picture)) {}
  [[nodiscard]] const draw::Picture& picture() const { return *picture_; }

 private:
  std::shared_ptr<const draw::Picture> picture_;
};

/// The board with its stones and tints.
Figure draw_board(const Board& board, const DrawOptions& options = {});

struct StrategyOptions {
  Player first = Player::left;
  /// A split of the user's own, as in ProofOptions. It says itself who starts.
  std::string first_move;
  std::vector<std::string> ignore;
  std::vector<std::string> ignore_edges;
};

/// How the winner wins: the first move, and a checked pairing or window where one is found. Throws
/// LimitReached, and InputError if the user's split is wrong.
Figure draw_strategy(const Board& board, const StrategyOptions& strategy = {},
                     const DrawOptions& options = {}, const Limits& limits = {});

/// Marks each of a player's first moves as winning or losing. Throws LimitReached.
Figure draw_first_moves(const Board& board, Player first = Player::left,
                        const DrawOptions& options = {}, const Limits& limits = {});

Figure draw_thermograph(const Thermograph& thermograph);

/// Draws the 18 figures of "Snort Played on Triangular Grids", and a 19th for its open case, into
/// a folder that it makes if need be. `ending` is as for `Figure::save`. Returns the files.
std::vector<std::filesystem::path> write_paper_figures(const std::filesystem::path& folder,
                                                       const std::string& ending = "svg",
                                                       const Limits& limits = {});

}  // namespace snortlab
