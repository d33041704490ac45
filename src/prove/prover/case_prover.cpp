#include "prover/case_prover.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "certificate_io/statement.hpp"

namespace snortlab::prove {

/// An open case always has a limit, since one without would pass for a case with no member.
Scheduler::OnFailure CaseProver::failure() {
  return [this](const std::string& reason) {
    result.limit = reason.empty() ? "no method found a proof" : reason;
    result.nearest_miss = nearest_miss();
  };
}

std::string CaseProver::nearest_miss() const {
  const graph::Family& family = work_.family;
  if (next_ != Parameters{} && next_ < certificate_.base)
    return fmt::format("the recipe \"{}\" wins from {} on, but the member {} is not settled",
                       recipes_.front().text(family), family.label(certificate_.base),
                       family.label(next_));
  if (!miss_ || !miss_->recipe) return {};
  return fmt::format("the recipe \"{}\", with a window of {} vertices, held out for {} positions",
                     miss_->recipe->text(family), miss_->window, base::with_commas(miss_->nodes));
}

void CaseProver::start(std::vector<Recipe> recipes, bool are_stated) {
  const graph::Family& family = work_.family;
  if (!family.marks().empty()) {
    const Parameters lengthy = long_members(family, members_, work_.request.max_window).base;
    starts_ = starters_to_prove(family.member(lengthy, work_.budget)).size();
  }
  if (are_stated && recipes.size() != starts_)
    throw InputError(
        "a tinted family needs two recipes, Left's start | Right's, and any other one");
  recipes_ = std::move(recipes);
  are_stated_ = are_stated;
  ask_long_members(0, members_);
}

void CaseProver::start(std::vector<WindowWin> wins) {
  long_wins_ = std::move(wins);
  agree_on_a_base();
}

void CaseProver::ask_long_members(std::size_t start, const check::Progression& members) {
  const FamilyRequest& request = work_.request;
  const auto question = std::make_shared<CaseQuestion>(
      CaseQuestion{checker_rules, work_.family, members, check::case_name(work_.family, members),
                   starters[start], request.max_window, request.most_nodes, request.pairings});
  if (start < recipes_.size()) question->recipe = recipes_[start];
  question->is_stated = are_stated_;
  if (start == 0) question->first_move = request.first_move;
  question->nearest_miss = miss_ = std::make_shared<NearestMiss>();
  const auto on_answer = [this, start](WindowWin found) {
    long_wins_.resize(std::max(long_wins_.size(), start + 1));
    long_wins_[start] = std::move(found);
    if (long_wins_.size() < starts_) return ask_long_members(start + 1, members_);
    agree_on_a_base();
  };
  work_.scheduler.ask(question, case_methods(*question, work_.inductions), on_answer, failure());
}

/// Each start's win is on the least base that suits it, and the case has one base for both.
void CaseProver::agree_on_a_base() {
  check::Progression common = members_;
  for (const int p : {0, 1}) {
    for (const WindowWin& one : long_wins_)
      common.step[p] = std::max(common.step[p], one.members.step[p]);
    for (const WindowWin& one : long_wins_)
      while (common.base[p] < one.members.base[p]) common.base[p] += common.step[p];
  }
  const bool had_recipes = !recipes_.empty();
  recipes_.clear();
  for (const WindowWin& one : long_wins_) recipes_.push_back(one.recipe);
  for (std::size_t start = 0; start < long_wins_.size(); ++start) {
    WindowWin& one = long_wins_[start];
    // Only what the window search found is known to lengthen as its recipe says.
    if (one.members.base != common.base && (had_recipes || one.win.induction))
      return ask_long_members(start, common);
    one = moved_to(work_.family, std::move(one), common, work_.budget);
  }
  certificate_ = {common};
  for (std::size_t start = 0; start < recipes_.size(); ++start)
    certificate_.stretches[start] = recipes_[start].stretches(common);
  next_ = check::first_member(work_.family, common);
  ask_short_boards();
}

/// Goes on from `next_`, up to the first board that needs a question.
void CaseProver::ask_short_boards() {
  const graph::Family& family = work_.family;
  for (; next_ < certificate_.base; next_ = check::next_member(certificate_, next_)) {
    if (const auto known = work_.crossings.find(next_); known != work_.crossings.end()) {
      certificate_.boards.push_back(known->second);
      work_.memory.add(bytes_of(known->second));
      short_wins_.clear();
      continue;
    }
    BoardPointer board;
    try {
      board = member_of(family, next_, work_.budget);
    } catch (const graph::Impossible&) {
      continue;
    }
    if (const auto& source = work_.request.pairings; source && short_wins_.empty())
      if (auto paired = source(board, next_[0])) short_wins_.push_back(std::move(*paired));
    if (short_wins_.size() < starters_to_prove(*board).size())
      return ask_short_board(board, starters[short_wins_.size()]);
    const check::BoardCertificate& proved =
        certificate_.boards.emplace_back(certificate_of(board, std::exchange(short_wins_, {})));
    work_.memory.add(bytes_of(proved) + board->graph.bytes());
    if (family.has(0) && family.has(1)) work_.crossings.emplace(next_, proved);
  }
  finish();
}

/// The recipe is likely to win here too, with what is left of its stretches or else with none.
void CaseProver::ask_short_board(const BoardPointer& board, Player starter) {
  work_.budget.set_stage(work_.family.label(next_));
  const Recipe& recipe = recipes_[std::min(short_wins_.size(), recipes_.size() - 1)];
  std::vector<Attempt> likely;
  if (auto attempt =
          recipe.attempt({work_.family, {next_, certificate_.step}, *board, work_.budget})) {
    if (!attempt->stretches.empty() && !checker_rules.window_fault(*board, starter, *attempt))
      likely.push_back(*attempt);
    attempt->stretches.clear();
    likely.push_back(std::move(*attempt));
  }
  const auto question = std::make_shared<BoardQuestion>(*board, starter, work_.budget);
  question->max_window = work_.request.max_window;
  // The callback keeps the board for as long as the question needs it.
  const auto on_answer = [this, board](check::Win win) {
    short_wins_.push_back(std::move(win));
    ask_short_boards();
  };
  work_.scheduler.ask(question, board_methods(*question, likely), on_answer, failure());
}

void CaseProver::finish() {
  std::vector<check::Win> wins;
  wins.reserve(long_wins_.size());
  for (WindowWin& one : long_wins_) wins.push_back(std::move(one.win));
  const check::BoardCertificate& base = certificate_.boards.emplace_back(
      certificate_of(member_of(work_.family, certificate_.base, work_.budget), std::move(wins)));
  work_.memory.add(bytes_of(base) + base.board->graph.bytes());
  require_valid(work_.family, certificate_, work_.budget);
  result = {certificate_, ProvedCase{std::move(recipes_), std::move(certificate_)}};
  on_proved_();
}

}  // namespace snortlab::prove
