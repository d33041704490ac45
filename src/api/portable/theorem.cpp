#include "portable/theorem.hpp"

#include <fmt/core.h>

#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "follow/growth.hpp"
#include "follow/pilot.hpp"
#include "graph/vertex_finder.hpp"
#include "portable/family_verdict.hpp"
#include "portable/figures.hpp"
#include "prover/family_prover.hpp"

namespace snortlab::api {

ProvedBoard::ProvedBoard(std::shared_ptr<const check::BoardCertificate> verified)
    : certificate_(std::move(verified)), board_(*certificate_->board) {
  prove::require_playable(*certificate_);
}

Outcome ProvedBoard::outcome() const { return certificate_->outcome; }

std::string ProvedBoard::claim() const { return check::claim(*certificate_); }

Player ProvedBoard::winner(Player starter) const { return check::winner(outcome(), starter); }

Figure ProvedBoard::figure(Player starter, const DrawOptions& options) const {
  return draw_win(board_, starter, prove::win_of(*certificate_, starter), options);
}

std::string ProvedBoard::reply(Player starter, const std::vector<std::string>& moves) const {
  const graph::MarkedGraph& marked = board_.marked();
  const graph::VertexFinder finder(marked.graph);
  prove::Pilot pilot(marked, starter, prove::win_of(*certificate_, starter));
  std::optional<graph::Vertex> due = pilot.first_move();
  for (const std::string& move : moves) {
    const graph::Vertex v = finder.get(move);
    if (due && due != v) throw InputError("the game has left the certificate's strategy");
    due = due ? std::nullopt : std::optional(pilot.answer(v));
  }
  if (!due) throw InputError("the certificate plays for the other side");
  return marked.graph.name(*due);
}

struct Theorem::State {
  check::Certificate certificate;
  Verdict verdict;

  [[nodiscard]] const check::FamilyCertificate* family() const {
    return std::get_if<check::FamilyCertificate>(&certificate);
  }
};

Theorem::Theorem(std::string_view json, const Limits& limits) {
  base::Budget budget(limits);
  const auto state = std::make_shared<State>(State{check::from_json(json, budget)});
  if (const auto* const family = state->family()) {
    state->verdict = verdict_on(*family, check::verify(*family, budget));
  } else {
    const auto& single = std::get<check::BoardCertificate>(state->certificate);
    check::verify(single, budget);
    state->verdict = {Verdict::Kind::valid, check::claim(single), single.outcome};
  }
  state_ = state;
}

const Verdict& Theorem::verdict() const { return state_->verdict; }

std::string Theorem::family() const {
  return state_->family() != nullptr ? state_->family()->family.text() : "";
}

Theorem::Parameters Theorem::least() const {
  const check::FamilyCertificate* const certificate = state_->family();
  return certificate != nullptr ? certificate->family.shown(certificate->family.least())
                                : Parameters{};
}

Theorem::Parameters Theorem::base() const {
  const check::FamilyCertificate* const family = state_->family();
  return family != nullptr && !family->cases.empty()
             ? family->family.shown(family->cases.front().base)
             : least();
}

Theorem::Parameters Theorem::member(Parameters chosen) const {
  for (const int p : {0, 1}) {
    if (chosen[p] != 0 && least()[p] == 0)
      throw InputError(fmt::format("the certificate has no {}", graph::parameter_letters[p]));
    if (chosen[p] == 0) chosen[p] = base()[p];
  }
  return chosen;
}

ProvedBoard Theorem::at(Parameters member, const Limits& limits) const {
  if (state_->family() == nullptr)
    return ProvedBoard({state_, &std::get<check::BoardCertificate>(state_->certificate)});
  const graph::Family& family = state_->family()->family;
  base::Budget budget(limits);
  std::optional<check::BoardCertificate> certificate;
  member = family.member_with(member);
  if (member[0] >= family.least()[0] && member[1] >= family.least()[1])
    certificate = prove::member_certificate(*state_->family(), member, budget);
  if (!certificate && state_->family()->segments)
    throw InputError(
        "this certificate has tables of segments, which cannot be drawn or played: "
        "explain writes them out");
  if (!certificate)
    throw InputError(fmt::format("the certificate says nothing of {}", family.label(member)));
  prove::require_valid(*certificate, budget);
  return ProvedBoard(std::make_shared<const check::BoardCertificate>(std::move(*certificate)));
}

}  // namespace snortlab::api
