#pragma once
// One function for each route. web/api.js lists the fields of their answers.

#include "draw/scene.hpp"
#include "explorer/request.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::explorer {

// views.cpp: pictures.

/// The picture, with the place and the state of each vertex.
Json view_answer(const Question& question);
Json figure_answer(const Question& question);

/// The fields, and the scene in both forms.
Json with_scene(Json fields, const draw::Scene& scene);
/// The fields, and a strategy's figure and caption. A request that states its screen's `room`, in
/// points, also gets a figure to show there.
Json with_strategy(Json fields, const Figure& figure, const Board& board,
                   const draw::Placement& placement, const Request& request);
/// The fields of a request that would give these marks.
Json marks_of(const Board& board);
/// As in a Drawing.
std::vector<std::string> edges_of(const graph::Graph& graph);

// analyses.cpp: what the solvers say of a position.

Json engine_answer(const Question& question);
Json moves_answer(const Question& question);
Json margins_answer(const Question& question);
Json line_answer(const Question& question);
Json outcome_answer(const Question& question);
Json temperature_answer(const Question& question);
Json value_answer(const Question& question);
Json strategy_answer(const Question& question);
Json certificate_answer(const Question& question);

// theorems.cpp: certificates.

Json prove_answer(const Request& request);
Json check_answer(const Request& request);
/// A certificate's strategy on one of its boards, and that board as a request would give it.
Json member_answer(const Request& request);
Advice certified_move(const Question& question);

}  // namespace snortlab::explorer
