#include "draw/picture.hpp"
#include "explorer/answers.hpp"
#include "portable/valuing.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"

namespace snortlab::explorer {
namespace {

Json with_thermograph(Json fields, const Thermograph& thermograph, const Request& request) {
  fields["temperature"] = thermograph.temperature.to_string();
  fields["mean"] = thermograph.mean.to_string();
  fields["left_stop"] = thermograph.left_wall.front().value.to_string();
  fields["right_stop"] = thermograph.right_wall.front().value.to_string();
  return with_scene(std::move(fields),
                    draw_thermograph(thermograph).picture().scene(request.budget));
}

}  // namespace

Json engine_answer(const Question& question) {
  Advice advice;
  if (!question.opening.rule.empty()) {
    // The book answers every reply to a central move, so that move wins and each reply loses.
    advice = {question.opening.moves.front(), question.match.moves().empty(), "book"};
  } else {
    advice = question.fields.contains("certificate")
                 ? certified_move(question)
                 : question.match.advise(question.budget.remaining());
  }
  return {{"move", advice.move},
          {"wins", advice.wins ? Json(*advice.wins) : Json()},
          {"method", advice.method},
          {"limit", advice.limit}};
}

Json moves_answer(const Question& question) {
  question.require_plain_snort();
  const Verdicts verdicts = question.match.judge(question.budget.remaining());
  return {{"winning", verdicts.winning}, {"losing", verdicts.losing}, {"limit", verdicts.limit}};
}

Json margins_answer(const Question& question) {
  const api::RankedMoves ranked = api::rank_moves(
      question.board(), question.match.turn(), api::Figures::margins, question.budget.remaining());
  Json margins = Json::array();
  for (const MoveValue& move : ranked.moves)
    if (move.margin) margins.push_back({{"move", move.move}, {"margin", move.margin->to_string()}});
  return {{"margins", margins}, {"limit", ranked.limit}};
}

Json line_answer(const Question& question) {
  const Player turn = question.match.turn();
  const Solution solution =
      solve(question.board(), {.first = turn, .line = true}, question.budget.remaining());
  const FirstMove& first = turn == Player::left ? solution.left_first : solution.right_first;
  if (!first.line) throw LimitReached(solution.limit);
  return {{"line", *first.line}};
}

Json outcome_answer(const Question& question) {
  return Json::parse(to_json(solve(question.board(), {}, question.budget.remaining())));
}

Json temperature_answer(const Question& question) {
  const Valuation valuation =
      value(question.board(), {.temperature_only = true, .whole_thermograph = true},
            question.budget.remaining());
  if (valuation.thermograph) return with_thermograph({}, *valuation.thermograph, question);
  Json answer{{"limit", valuation.limit}};
  if (valuation.mean) answer["mean"] = valuation.mean->to_string();
  if (valuation.temperature) {
    answer["temperature"] = valuation.temperature->to_string();
  } else if (const auto& bounds = valuation.temperature_bounds) {
    answer["bounds"] = Json::array({bounds->first.to_string(), bounds->second.to_string()});
  }
  return answer;
}

Json value_answer(const Question& question) {
  Writing writing{.full = is_chosen(question.fields, "length", "abridged", "whole")};
  if (is_chosen(question.fields, "parts", "inline", "shared")) writing.notation = Notation::shared;
  const Valuation valuation =
      value(question.board(), {.writing = writing}, question.budget.remaining());
  if (!valuation.limit.empty()) throw LimitReached(valuation.limit);
  return with_thermograph(
      {{"value", valuation.text}, {"abridged", valuation.abridged}, {"seconds", valuation.seconds}},
      valuation.game->thermograph(question.budget.remaining()), question);
}

Json strategy_answer(const Question& question) {
  const Board board = question.board();
  const Figure figure =
      draw_strategy(board, {.first = question.match.turn()}, {}, question.budget.remaining());
  return with_strategy({}, figure, board, question.placement(), question);
}

Json certificate_answer(const Question& question) {
  const Proof proof = prove_board(question.board(), {}, question.budget.remaining());
  if (!proof.proved) throw LimitReached(proof.limit);
  return {{"certificate", proof.certificate}};
}

}  // namespace snortlab::explorer
