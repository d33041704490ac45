#include "base/players.hpp"
#include "explorer/answers.hpp"
#include "explorer/typed_family.hpp"
#include "portable/certificate.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::explorer {
namespace {

api::ProvedBoard member_in(const Request& request) {
  constexpr int longest = 600;
  const auto parameter = [&](const char* letter) {
    return static_cast<int>(number_in(request.fields, letter, 0, longest));
  };
  const Limits limits = request.budget.remaining();
  return request.setups.theorem(text_in(request.fields, "certificate"), limits)
      .at({parameter("n"), parameter("k")}, limits);
}

Json json_of(const Proof& proof) {
  Json answer = Json::parse(to_json(proof));
  answer["certificate"] = proof.certificate;
  for (const OpenCase& one : proof.open) answer["lessons"].push_back(api::to_text({one}));
  return answer;
}

}  // namespace

Advice certified_move(const Question& question) {
  const api::ProvedBoard proved = member_in(question);
  const Board start = question.setup->match.board();
  if (start.vertices() != proved.board().vertices() || start.edges() != proved.board().edges() ||
      start.marked().marks != proved.board().marked().marks || question.match.winner())
    throw InputError("the certificate is for another position");
  return {proved.reply(question.setup->recipe.first, question.match.moves()), true, "certificate"};
}

Json prove_answer(const Request& request) {
  const TypedFamily typed(text_in(request.fields, "family"));
  const Limits limits = request.budget.remaining();
  ProofOptions options = typed.options;
  options.temperature = is_chosen(request.fields, "goal", "class", "temperature");
  if (!api::has_n(typed.board)) {
    const Board board = Board::parse(typed.board, limits).with_points(typed.points, limits);
    return json_of(prove_board(board.with_leaves(typed.stems, limits), options, limits));
  }
  const std::string text = api::family_with(typed.board, typed.points, typed.stems);
  if (!request.tell) return json_of(prove_family(text, options, limits));
  return json_of(api::prove_family_by_cases(text, options, limits, [&](const Proof& so_far) {
    request.tell(text_of({{"interim", json_of(so_far)}}));
  }));
}

Json check_answer(const Request& request) {
  const std::string certificate = text_in(request.fields, "certificate");
  Json answer;
  const Verdict verdict = api::verdict_of([&] {
    const api::Theorem theorem = request.setups.theorem(certificate, request.budget.remaining());
    answer = {{"family", theorem.family()}, {"least", theorem.least()}, {"base", theorem.base()}};
    return theorem.verdict();
  });
  answer.update(Json::parse(to_json(verdict)));
  return answer;
}

Json member_answer(const Request& request) {
  const api::ProvedBoard proved = member_in(request);
  require_small(proved.board());
  const graph::Graph& graph = proved.board().marked().graph;
  Json position = marks_of(proved.board());
  position["board"] = proved.board().name();
  if (proved.board().name().empty())
    position.update({{"vertex", graph.names()}, {"edge", edges_of(graph)}});
  const Player first = first_in(request.fields);
  const draw::Placement placement(proved.board().marked(), {}, request.budget);
  return with_strategy(
      {{"position", position}, {"claim", proved.claim()}, {"winner", key_of(proved.winner(first))}},
      proved.figure(first), proved.board(), placement, request);
}

}  // namespace snortlab::explorer
