#include "portable/figures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/players.hpp"
#include "base/text.hpp"
#include "decide/decider.hpp"
#include "draw/board.hpp"
#include "draw/picture.hpp"
#include "draw/thermograph.hpp"
#include "follow/reason.hpp"
#include "follow/sketch.hpp"
#include "paper/paper.hpp"
#include "play/referee.hpp"
#include "portable/stated_split.hpp"

namespace snortlab {
namespace {

Figure board_figure(const Board& board, const draw::Overlay& overlay, const DrawOptions& options,
                    const std::string& caption = {}) {
  // A layout that does not suit the board is refused now, and not when the figure is written.
  draw::is_equilateral(board.marked().graph, options.layout);
  const auto scene = [=](base::Budget& budget) {
    budget.reserve(board.marked().graph.bytes());
    const draw::Placement placement(board.marked(), options, budget);
    return draw::board_scene(draw::Diagram(board.marked(), overlay), placement, options, budget);
  };
  const auto text = [=](const TextOptions& text_options, base::Budget& budget) {
    budget.reserve(board.marked().graph.bytes());
    return draw::board_text(board.marked(), overlay, options.layout, text_options, budget) +
           (caption.empty() ? "" : draw::printable(caption) + "\n");
  };
  return Figure(std::make_shared<draw::Picture>(draw::Picture{scene, text, caption, overlay}));
}

Figure figure_by_search(const Board& board, Player starter, std::optional<graph::Vertex> move,
                        const DrawOptions& options) {
  const std::string result = move ? fmt::format("{} wins by playing {}", name_of(starter),
                                                board.marked().graph.name(*move))
                                  : fmt::format("{} wins, whatever {} plays first",
                                                name_of(opponent(starter)), name_of(starter));
  return board_figure(board, {.player = starter, .first_move = move}, options,
                      result + ". Search shows it; no short strategy was found.");
}

Figure figure_of_split(const Board& board, const prove::StatedSplit& split,
                       const DrawOptions& options, base::Budget& budget) {
  const Player starter = split.first_move ? Player::left : Player::right;
  try {
    const check::BoardCertificate certificate = prove::prove_split(
        std::make_shared<const graph::MarkedGraph>(board.marked()), split, budget);
    return api::draw_win(board, starter, prove::win_of(certificate, starter), options);
  } catch (const check::Refuted& fault) {
    throw InputError(fmt::format("the split is wrong: {}", fault.what()));
  }
}

}  // namespace

Figure Figure::within(const Limits& limits, std::function<void(const std::string&)> warn) const {
  auto picture = std::make_shared<draw::Picture>(*picture_);
  picture->limits = limits;
  picture->warn = std::move(warn);
  return Figure(std::move(picture));
}

Figure Figure::fitted(std::string_view width) const {
  auto picture = std::make_shared<draw::Picture>(*picture_);
  picture->scene = [drawn = picture_->scene,
                    points = draw::parse_width(width)](base::Budget& budget) {
    draw::Scene scene = drawn(budget);
    scene.page_width = points;
    return scene;
  };
  return Figure(std::move(picture));
}

std::string Figure::text(const TextOptions& options) const {
  base::Budget budget(picture_->limits);
  return picture_->text(options, budget);
}

const std::string& Figure::caption() const { return picture_->caption; }

Figure draw_board(const Board& board, const DrawOptions& options) {
  return board_figure(board, {}, options);
}

Figure draw_first_moves(const Board& board, Player first, const DrawOptions& options,
                        const Limits& limits) {
  draw::is_equilateral(board.marked().graph, options.layout);
  base::Budget budget(limits);
  decide::Decider decider(board.marked(), budget);
  const std::vector<graph::Vertex> winning = decider.winning_moves(first);
  draw::Overlay overlay{.player = first};
  for (const graph::Vertex v : decider.position().options(first))
    overlay.verdicts.emplace_back(v, std::ranges::binary_search(winning, v));
  return board_figure(
      board, overlay, options,
      fmt::format("{} has {}, of which {} {}.", name_of(first),
                  base::counted(overlay.verdicts.size(), "first move", "first moves"),
                  winning.empty() ? "none" : base::with_commas(winning.size()),
                  winning.size() > 1 ? "win" : "wins"));
}

Figure draw_thermograph(const Thermograph& thermograph) {
  if (thermograph.left_wall.empty() || thermograph.right_wall.empty())
    throw InputError("each wall of a thermograph needs a corner");
  const auto scene = [=](base::Budget& budget) {
    return draw::thermograph_scene(thermograph, budget);
  };
  const auto text = [=](const TextOptions& options, base::Budget& budget) {
    return draw::thermograph_text(thermograph, options.colour, budget);
  };
  return Figure(std::make_shared<draw::Picture>(draw::Picture{scene, text}));
}

Figure draw_strategy(const Board& board, const StrategyOptions& strategy,
                     const DrawOptions& options, const Limits& limits) {
  base::Budget budget(limits);
  if (const auto split =
          api::stated_split(board.marked().graph, {.first_move = strategy.first_move,
                                                   .ignore = strategy.ignore,
                                                   .ignore_edges = strategy.ignore_edges})) {
    if (strategy.first == Player::right && split->first_move)
      throw InputError("the first move of a split is Left's, so Right cannot start");
    return figure_of_split(board, *split, options, budget);
  }

  const decide::Decision decision =
      decide::Decider(board.marked(), budget, {.wants_strategy = true}).decide(strategy.first);
  return decision.win ? api::draw_win(board, strategy.first, *decision.win, options)
                      : figure_by_search(board, strategy.first, decision.move, options);
}

Figure api::draw_win(const Board& board, Player starter, const check::Win& win,
                     const DrawOptions& options) {
  prove::Sketch sketch = prove::sketch(board.marked(), starter, win);
  const bool has_window = !win.stretches.empty();
  std::string caption = prove::explain(board.marked(), starter, win);
  if (sketch.kind == prove::WinKind::strategy) {
    sketch.pairs = prove::first_replies(board.marked(), starter, win);
    if (!sketch.pairs.empty())
      caption += " Search shows it all; only the first reply to each move is drawn.";
  }
  return board_figure(board,
                      {.player = sketch.player,
                       .first_move = sketch.first_move,
                       .ignored = std::move(sketch.ignored),
                       .ignored_edges = std::move(sketch.ignored_edges),
                       .parts = std::move(has_window ? sketch.stretches : sketch.halves),
                       .has_window = has_window,
                       .frontier = std::move(sketch.frontier),
                       .answers = std::move(sketch.pairs),
                       .are_replies = sketch.kind == prove::WinKind::strategy},
                      options, caption);
}

std::vector<api::PaperFigure> api::paper_figures(base::Budget& budget) {
  std::vector<PaperFigure> figures{{1, "labelling",
                                    draw_board(Board::parse("tri:5,3+L1+L2+R2+R3+R3'"),
                                               {.layout = Layout::square, .labels = Labels::all})}};
  for (const paper::Illustration& figure : paper::illustrations(budget)) {
    const check::Win& win = *figure.certificate.left_first;
    // A window's stretches are upright, and so plain to see, only among equilateral triangles.
    const Layout layout = win.stretches.empty() ? Layout::square : Layout::equilateral;
    figures.push_back(
        {figure.number, figure.caption,
         api::draw_win(Board(*figure.certificate.board), Player::left, win, {.layout = layout})});
  }
  return figures;
}

}  // namespace snortlab
