#include "prover/family_prover.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "base/text.hpp"
#include "certificate_io/statement.hpp"
#include "check/segment_family_rule.hpp"
#include "periodic/coverage.hpp"
#include "prover/case_prover.hpp"
#include "shorten/borrowed.hpp"
#include "shorten/tournament.hpp"
#include "window/recipe_reader.hpp"

namespace snortlab::prove {
namespace {

bool has_both(const graph::Family& family) { return family.has(0) && family.has(1); }

bool is_same_case(const check::Progression& one, const check::Progression& other) {
  const auto agree = [&](int p) {
    const int apart = one.base[p] - other.base[p];
    return one.step[p] == 0 ? apart == 0 : apart % one.step[p] == 0;
  };
  return one.step == other.step && agree(0) && agree(1);
}

class FamilyProver {
 public:
  FamilyProver(const graph::Family& family, const FamilyRequest& request, base::Budget& budget)
      : family_(family), request_(request), budget_(budget), work_{family, request, budget} {}

  FamilyResult run() && {
    const std::vector<check::Progression> parities = parity_cases();
    for (const std::string_view line : base::split(request_.recipes, '\n'))
      if (!base::trim(line).empty()) read_recipes(base::trim(line), parities);
    std::vector<Case*> order;
    order.reserve(parities.size());
    for (const check::Progression& members : parities) order.push_back(&add(members, {}));
    if (request_.methods && request_.recipes.empty() && !request_.pairings) ask_whole_family();
    run_scheduler();
    if (leaves_only_lines()) {
      order = ask_lines_left_by_segments();
      run_scheduler();
    }
    if (!has_asked_lines_ && std::ranges::all_of(cases_, &Case::is_settled)) by_segments_ = {};
    if (std::ranges::all_of(parities, [&](const auto& one) { return is_covered(one); }))
      return std::move(by_segments_);

    if (!stated_.empty() && std::ranges::all_of(cases_, &Case::is_settled))
      throw InputError(
          fmt::format("a recipe is for {}, which is no case of this proof",
                      base::quote(check::case_name(family_, stated_.front().members.value()))));
    // Cases end in any order, but each is listed after the one that left it over.
    for (std::size_t k = 0; k < order.size(); ++k)
      order.insert(order.end(), order[k]->left_over.begin(), order[k]->left_over.end());
    if (request_.shorten_until > 0) shorten_cases(order);
    std::erase_if(order,
                  [&](const Case* one) { return !one->is_settled && is_covered(one->asked); });
    FamilyResult result = std::move(by_segments_);
    for (Case* const one : order) {
      CaseResult& told = result.cases.emplace_back(std::move(one->prover->result));
      if (told.limit.empty()) continue;
      if (diagonal_.empty()) small_.look_at(told.members, effort.small_members.for_a_look);
      told.small = small_.among(told.members);
      told.diagonal = diagonal_;
    }
    return result;
  }

 private:
  struct Case {
    check::Progression asked;
    std::optional<CaseProver> prover = {};
    /// It is proved, or has no member.
    bool is_settled = false;
    std::vector<Case*> left_over = {};
  };

  [[nodiscard]] std::vector<check::Progression> parity_cases() const {
    const Parameters least = family_.least();
    const int first = family_.has(0) ? 0 : 1;
    const Parameters step{family_.has(0) ? 2 : 0, family_.has(1) ? 2 : 0};
    std::vector<check::Progression> all;
    for (int n = least[0]; n <= least[0] + step[0] / 2; ++n)
      for (int k = least[1]; k <= least[1] + step[1] / 2; ++k)
        if (const Parameters at{n, k};
            family_.is_whole_at(at) && request_.parity.value_or(at[first] % 2) == at[first] % 2)
          all.push_back({at, step});
    if (all.empty())
      throw InputError(request_.parity
                           ? "no member of that parity has a whole number for each place"
                           : "no member has a whole number for each place");
    return all;
  }

  void read_recipes(std::string_view line, const std::vector<check::Progression>& parities) {
    StatedCase stated = read_stated_case(line, family_);
    if (!stated.members && parities.size() > 1)
      throw InputError("a recipe is for one parity: say odd or even");
    stated.members = stated.members.value_or(parities.front());
    if (stated_for(*stated.members) != stated_.end())
      throw InputError("two recipes are for " +
                       base::quote(check::case_name(family_, *stated.members)));
    stated_.push_back(std::move(stated));
  }

  std::vector<StatedCase>::iterator stated_for(const check::Progression& members) {
    return std::ranges::find_if(
        stated_, [&](const StatedCase& one) { return is_same_case(one.members.value(), members); });
  }

  /// `likely` are the recipes of the case that left this line over.
  Case& add(const check::Progression& asked, const std::vector<Recipe>& likely) {
    Case& one = cases_.emplace_back(Case{asked});
    const check::Progression members =
        stated_for(asked) == stated_.end() && stated_for(finest(asked)) != stated_.end()
            ? finest(asked)
            : asked;
    std::vector<Recipe> recipes = likely;
    const auto stated = stated_for(members);
    const bool is_stated = stated != stated_.end();
    if (is_stated) {
      recipes = std::move(stated->recipes);
      stated_.erase(stated);
    }
    CaseProver& prover = one.prover.emplace(work_, members, [this, &one, likely] {
      one.is_settled = true;
      add_what_is_left(one, likely);
    });
    prover.result.members = asked;
    prover.result.limit = base::until_limit([&] {
      try {
        prover.start(std::move(recipes), is_stated);
      } catch (const graph::Impossible& impossible) {
        if (likely.empty())
          throw InputError(
              fmt::format("the marks are impossible on long boards: {}", impossible.what()));
        if (has_a_member(asked))
          throw LimitReached(fmt::format("for {} the marks are possible only on short boards",
                                         check::case_name(family_, asked)));
        one.is_settled = true;
      }
    });
    return one;
  }

  [[nodiscard]] bool has_a_member(const check::Progression& line) const {
    const Parameters last = long_members(family_, line, 0).base;
    for (Parameters at = line.base; at <= last; at = check::next_member(line, at)) try {
        (void)family_.member(at, budget_);
        return true;
      } catch (const graph::Impossible&) {
        continue;
      }
    return false;
  }

  /// The other residues if the case took longer steps, and the lines below a base in two
  /// parameters.
  void add_what_is_left(Case& one, const std::vector<Recipe>& likely) {
    const check::Progression& asked = one.asked;
    const ProvedCase& proved = one.prover->result.proved.value();
    const check::Progression& got = proved.certificate;
    for (int n = 0; n < std::max(1, got.step[0]); n += std::max(1, asked.step[0]))
      for (int k = 0; k < std::max(1, got.step[1]); k += std::max(1, asked.step[1]))
        if (n + k > 0)
          one.left_over.push_back(&add({{asked.base[0] + n, asked.base[1] + k}, got.step}, likely));
    if (got.is_line()) return;
    for (const int p : {0, 1}) {
      check::Progression line{asked.base, got.step};
      line.step[p] = 0;
      for (; line.base[p] < got.base[p]; line.base[p] += got.step[p])
        one.left_over.push_back(&add(line, proved.recipes));
    }
  }

  void ask_whole_family() {
    const auto on_answer = [this](check::SegmentProof proof) {
      by_segments_.findings =
          accepted(budget_, [&] { return check::verify(family_, proof, budget_); });
      by_segments_.segments = std::make_shared<check::SegmentProof>(std::move(proof));
    };
    // If it fails, the cases say why they are open.
    work_.scheduler.ask(std::make_shared<FamilyQuestion>(
                            FamilyQuestion{family_, request_.parity, request_.first_move}),
                        request_.methods(family_), on_answer, [](const std::string&) {});
  }

  [[nodiscard]] Coverage coverage() const {
    return {check::grid_of(family_, *by_segments_.segments), by_segments_.findings};
  }
  [[nodiscard]] bool is_covered(const check::Progression& members) const {
    return by_segments_.segments && coverage().open_among(members).empty();
  }

  /// Whether the segments give the class of all members that are large in both parameters.
  [[nodiscard]] bool leaves_only_lines() const {
    return by_segments_.segments && has_both(family_) && !has_asked_lines_ &&
           is_covered({by_segments_.segments->from, {1, 1}}) &&
           !std::ranges::all_of(cases_, &Case::is_settled);
  }

  /// They take the place of all cases so far.
  std::vector<Case*> ask_lines_left_by_segments() {
    has_asked_lines_ = true;
    cases_.clear();
    std::vector<Case*> lines;
    for (const check::Progression& members : parity_cases())
      for (const check::Progression& line : coverage().open_lines(members))
        lines.push_back(&add(line, {}));
    return lines;
  }

  /// Two parameters make dozens of cases. Those that are open share the nodes that two would get.
  void run_scheduler() {
    const std::uint64_t most =
        2 * std::min(request_.most_nodes, most_nodes_for(request_.max_window));
    std::string ruled_out;
    work_.scheduler.run([&] {
      const auto is_closed = [&](const Case& one) {
        return one.is_settled || is_covered(one.asked);
      };
      if (std::ranges::all_of(cases_, is_closed) || leaves_only_lines()) return true;
      if (request_.on_interim) report_interim();
      ruled_out = verdict_of_small_members();
      return !ruled_out.empty() || (has_both(family_) && work_.scheduler.open_nodes() > most);
    });
    if (!ruled_out.empty()) work_.scheduler.fail_all(ruled_out);
    work_.scheduler.fail_all(
        fmt::format("the search gave up on the open cases after {} positions between them",
                    base::with_commas(most)));
  }

  /// Why they make a longer search hopeless, if they do. It looks once, when the search turns out
  /// to be long, and in time for a limit.
  std::string verdict_of_small_members() {
    const auto& own = effort.small_members;
    const bool is_early = has_both(family_) || request_.first_move;
    const double limit = budget_.remaining().seconds;
    if (has_looked_ ||
        (work_.scheduler.clock() < (is_early ? own.before_an_early_look : own.before_a_late_look) &&
         (limit == 0 || budget_.seconds() < own.share_of_a_limit * limit)))
      return {};
    has_looked_ = true;
    small_.look_at({family_.least(), {family_.has(0) ? 1 : 0, family_.has(1) ? 1 : 0}},
                   own.for_a_look);
    diagonal_ = small_.lone_diagonal();
    if (!diagonal_.empty())
      return fmt::format(
          "the small members rule out a period: but for the smallest, search finds the class P "
          "just if {}. If that goes on, no method can prove the family",
          diagonal_);
    const auto is_done = [&](const Case& one) {
      return one.is_settled || small_.refutes_hint(one.asked);
    };
    if (!std::ranges::all_of(cases_, is_done)) return {};
    return fmt::format("the first move {} loses on the largest members that search settles",
                       request_.first_move.value().text);
  }

  void report_interim() {
    const auto settled = std::ranges::count_if(cases_, &Case::is_settled);
    if (settled == reported_ || budget_.seconds() < reported_at_ + request_.interim_seconds) return;
    reported_ = settled;
    reported_at_ = budget_.seconds();
    FamilyResult so_far;
    for (const Case& one : cases_) {
      CaseResult& copy = so_far.cases.emplace_back(one.prover->result);
      if (!one.is_settled && copy.limit.empty()) copy.limit = "the search goes on";
    }
    request_.on_interim(std::move(so_far));
  }

  /// Shares the time by the cases' lengths. One that meets a limit stays as it was.
  void shorten_cases(const std::vector<Case*>& order) {
    const auto length = [](const Case* one) {
      const auto& proved = one->prover->result.proved;
      return proved ? static_cast<double>(diagrams(proved->certificate)) : 0;
    };
    double total = 0;
    for (const Case* const one : order) total += length(one);
    work_.crossings.clear();
    for (Case* const one : order) {
      const double own = length(one);
      const double left = request_.shorten_until - budget_.seconds();
      if (own == 0 || left <= 0) continue;
      (void)base::until_limit([&] { shorten_case(*one, {left * own / total, budget_}); });
      total -= own;
    }
  }

  void shorten_case(Case& one, const Deadline& deadline) {
    CaseResult& known = one.prover->result;
    const check::FamilyCase& first = known.proved.value().certificate;
    CaseProver rival(work_, {one.asked.base, first.step}, [] {});
    if (auto wins = shortest_windows(family_, first, request_.max_window, checker_rules, deadline);
        !wins.empty()) {
      rival.start(std::move(wins));
      work_.scheduler.run();
    }
    ProvedCase shorter = rival.result.proved ? std::move(*rival.result.proved) : *known.proved;
    const Borrowed borrowed =
        borrow_from_base(family_, shorter.certificate, checker_rules, budget_);
    const std::span<check::BoardCertificate> boards = shorter.certificate.boards;
    shorten(boards.first(boards.size() - 1 - borrowed.boards), checker_rules, deadline);
    if (diagrams(shorter.certificate) - borrowed.repeats > diagrams(first)) return;
    require_valid(family_, shorter.certificate, budget_);
    known = {shorter.certificate, std::move(shorter)};
  }

  const graph::Family& family_;
  const FamilyRequest& request_;
  base::Budget& budget_;
  FamilyWork work_;
  /// Those that no case has taken yet.
  std::vector<StatedCase> stated_;
  std::deque<Case> cases_;
  /// How many were settled at the last interim report, and its time on the budget's clock.
  std::ptrdiff_t reported_ = 0;
  double reported_at_ = 0;
  /// It has no cases.
  FamilyResult by_segments_;
  bool has_asked_lines_ = false;
  SmallMembers small_{family_, request_.first_move, budget_};
  bool has_looked_ = false;
  std::string diagonal_;
};

}  // namespace

FamilyResult prove_cases(const graph::Family& family, const FamilyRequest& request,
                         base::Budget& budget) {
  return FamilyProver(family, request, budget).run();
}

BoardPointer member_of(const graph::Family& family, Parameters at, base::Budget& budget) {
  return std::make_shared<const graph::MarkedGraph>(family.member(at, budget));
}

void require_valid(const graph::Family& family, check::FamilyCase& one, base::Budget& budget) {
  check::FamilyCertificate alone{family};
  alone.cases.push_back(std::move(one));
  require_valid(alone, budget);
  one = std::move(alone.cases.front());
}

std::string recipes_text(const graph::Family& family, const ProvedCase& proved) {
  const check::Progression& members = proved.certificate;
  std::string text;
  for (const Recipe& recipe : proved.recipes)
    text += (text.empty() ? "" : " | ") + recipe.text(family);
  if (!has_both(family) && std::ranges::max(members.step) == 2) return text;
  return fmt::format("[{}] {}", check::case_name(family, members), text);
}

}  // namespace snortlab::prove
