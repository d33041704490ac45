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
  const auto scene = [=] {
    const draw::Placement placement(board.marked(), options);
    return draw::board_scene(draw::Diagram(board.marked(), overlay), placement, options);
  };
  const auto text = [=](const TextOptions& text_options) {
    return draw::board_text(draw::Diagram(board.marked(), overlay), options.layout, text_options) +
           (caption.empty() ? "" : draw::printable(caption) + "\n");
  };
  return Figure(std::make_shared<draw::Picture>(draw::Picture{scene, text, caption}));
}

Figure draw_board(const Board& board, const DrawOptions& options) {
  return api::board_figure(board, {}, options);
}

Figure draw_thermograph(const Thermograph& thermograph) {
  if (thermograph.left_wall.empty() || thermograph.right_wall.empty())
    throw InputError("each wall of a thermograph needs a corner");
  const auto scene = [=] { return draw::thermograph_scene(thermograph); };
  const auto text = [=](const TextOptions& options) {
    return draw::thermograph_text(thermograph, options.colour);
  };
  return Figure(std::make_shared<draw::Picture>(draw::Picture{scene, text}));
}

}  // namespace snortlab
