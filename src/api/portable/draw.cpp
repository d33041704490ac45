#include "snortlab/draw.hpp"

#include "draw/board.hpp"
#include "draw/picture.hpp"
#include "draw/thermograph.hpp"
#include "portable/board_figure.hpp"

namespace snortlab {

Figure api::board_figure(const Board& board, const draw::Overlay& overlay,
                         const DrawOptions& options, const std::string& caption) {
  // A layout that does not suit the board is refused now, and not when the figure is written.
  draw::is_equilateral(board.marked().graph, options.layout);
  const auto scene = [=](draw::Springs springs, base::Budget& budget) {
    budget.reserve(board.marked().graph.bytes());
    const draw::Placement placement(board.marked(), options, springs, budget);
    return draw::board_scene(draw::Diagram(board.marked(), overlay), placement, options, budget);
  };
  const auto text = [=](const TextOptions& text_options, base::Budget& budget) {
    budget.reserve(board.marked().graph.bytes());
    return draw::board_text(board.marked(), overlay, options.layout, text_options, budget) +
           (caption.empty() ? "" : draw::printable(caption) + "\n");
  };
  return Figure(std::make_shared<draw::Picture>(draw::Picture{scene, text, caption}));
}

Figure Figure::within(const Limits& limits, std::function<void(const std::string&)> warn) const {
  auto picture = std::make_shared<draw::Picture>(*picture_);
  picture->limits = limits;
  picture->warn = std::move(warn);
  return Figure(std::move(picture));
}

std::string Figure::text(const TextOptions& options) const {
  base::Budget budget(picture_->limits);
  return picture_->text(options, budget);
}

const std::string& Figure::caption() const { return picture_->caption; }

Figure draw_board(const Board& board, const DrawOptions& options) {
  return api::board_figure(board, {}, options);
}

Figure draw_thermograph(const Thermograph& thermograph) {
  if (thermograph.left_wall.empty() || thermograph.right_wall.empty())
    throw InputError("each wall of a thermograph needs a corner");
  const auto scene = [=](draw::Springs, base::Budget& budget) {
    return draw::thermograph_scene(thermograph, budget);
  };
  const auto text = [=](const TextOptions& options, base::Budget& budget) {
    return draw::thermograph_text(thermograph, options.colour, budget);
  };
  return Figure(std::make_shared<draw::Picture>(draw::Picture{scene, text}));
}

}  // namespace snortlab
