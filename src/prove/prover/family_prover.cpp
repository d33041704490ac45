#include "prover/family_prover.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "base/text.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "prover/smallest.hpp"

namespace snortlab::prove {
namespace {

/// Two parameters make dozens of cases. Once one is open, the rest are worth only a short search.
constexpr std::uint64_t most_nodes_once_open = 1 << 19;

bool has_both(const graph::Family& family) { return family.has(0) && family.has(1); }

class FamilyProver {
 public:
  FamilyProver(const graph::Family& family, const FamilyRequest& request, base::Budget& budget)
      : family_(family),
        request_(request),
        budget_(budget),
        prover_(family, request.max_window, budget),
        kept_(budget) {
    const Parameters least = family.least();
    const int first = family.has(0) ? 0 : 1;
    const Parameters step{family.has(0) ? 2 : 0, family.has(1) ? 2 : 0};
    for (int n = least[0]; n <= least[0] + step[0] / 2; ++n)
      for (int k = least[1]; k <= least[1] + step[1] / 2; ++k)
        if (const Parameters at{n, k}; request.parity.value_or(at[first] % 2) == at[first] % 2)
          tasks_.push_back({{at, step}});
    for (const std::string_view line : base::split(request.recipes, '\n'))
      if (!base::trim(line).empty()) read_recipes(base::trim(line));
  }

  std::vector<CaseResult> run() && {
    for (; !tasks_.empty(); tasks_.pop_front()) {
      CaseResult result{tasks_.front().members};
      result.limit = base::until_limit([&] { result.proved = prove(tasks_.front()); });
      if (result.proved) {
        result.members = result.proved->certificate;
        add_what_is_left(tasks_.front().members, *result.proved);
      }
      results_.push_back(std::move(result));
    }
    if (!stated_.empty() && !has_an_open_case())
      throw InputError(fmt::format("a recipe is for {}, which is no case of this proof",
                                   base::quote(stated_.begin()->first)));
    if (request_.shorten_until > 0) shorten_cases();
    return std::move(results_);
  }

 private:
  struct Task {
    check::Progression members;
    /// Those of the case that left this line over, which are worth a try.
    std::vector<Recipe> likely;
  };

  [[nodiscard]] bool has_an_open_case() const {
    return std::ranges::any_of(results_, [](const CaseResult& one) { return !one.limit.empty(); });
  }

  void read_recipes(std::string_view line) {
    std::string name = check::case_name(family_, tasks_.front().members);
    if (const std::size_t end = line.find(']'); line[0] == '[' && end != std::string_view::npos) {
      name = line.substr(1, end - 1);
      line.remove_prefix(end + 1);
    } else if (tasks_.size() > 1) {
      throw InputError("a recipe is for one parity: say odd or even");
    }
    if (stated_.contains(name)) throw InputError("two recipes are for " + base::quote(name));
    for (const std::string_view text : base::split(line, '|'))
      stated_[name].push_back(Recipe::parse(text, family_));
  }

  std::optional<ProvedCase> prove(const Task& task) {
    std::optional<ProvedCase> proved = find(task);
    if (proved) kept_.add(verify(*proved));
    return proved;
  }

  /// Returns the bytes that it takes.
  std::size_t verify(ProvedCase& proved) {
    check::FamilyCertificate alone{family_};
    alone.cases.push_back(std::move(proved.certificate));
    require_valid(alone, budget_);
    const std::size_t bytes = bytes_of(alone);
    proved.certificate = std::move(alone.cases.front());
    return bytes;
  }

  /// Shares the time by the cases' lengths. One that meets a limit stays as it was.
  void shorten_cases() {
    const auto length = [](const CaseResult& result) {
      return result.proved ? static_cast<double>(diagrams(result.proved->certificate)) : 0;
    };
    double total = 0;
    for (const CaseResult& result : results_) total += length(result);
    for (CaseResult& result : results_) {
      const double own = length(result);
      const double left = request_.shorten_until - budget_.seconds();
      if (own == 0 || left <= 0) continue;
      (void)base::until_limit([&] {
        ProvedCase shorter =
            shortened(family_, *result.proved, request_.max_window, left * own / total, budget_);
        verify(shorter);
        result.members = shorter.certificate;
        result.proved = std::move(shorter);
      });
      total -= own;
    }
  }

  std::optional<ProvedCase> find(const Task& task) {
    check::Progression finer = task.members;
    for (int& step : finer.step) step = step > 0 ? check::longest_step : 0;
    for (const check::Progression& members : {task.members, finer})
      if (auto stated = stated_.extract(check::case_name(family_, members)))
        return prover_.by_recipes(members, stated.mapped());
    try {
      if (auto proved = prover_.if_recipes_win(task.members, task.likely)) return proved;
      if (has_both(family_) && has_an_open_case())
        return prover_.by_search(task.members, most_nodes_once_open);
      return prover_.by_search(task.members, request_.most_nodes);
    } catch (const graph::Impossible& impossible) {
      if (task.likely.empty())
        throw InputError(
            fmt::format("the marks are impossible on long boards: {}", impossible.what()));
      if (has_a_member(task.members))
        throw LimitReached(fmt::format("for {} the marks are possible only on short boards",
                                       check::case_name(family_, task.members)));
      return std::nullopt;
    }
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
  void add_what_is_left(const check::Progression& asked, const ProvedCase& proved) {
    const check::Progression& got = proved.certificate;
    for (int n = 0; n < std::max(1, got.step[0]); n += std::max(1, asked.step[0]))
      for (int k = 0; k < std::max(1, got.step[1]); k += std::max(1, asked.step[1]))
        if (n + k > 0)
          tasks_.push_back(
              {{{asked.base[0] + n, asked.base[1] + k}, got.step}, tasks_.front().likely});
    if (got.is_line()) return;
    for (const int p : {0, 1}) {
      check::Progression line{asked.base, got.step};
      line.step[p] = 0;
      for (; line.base[p] < got.base[p]; line.base[p] += got.step[p])
        tasks_.push_back({line, proved.recipes});
    }
  }

  const graph::Family& family_;
  const FamilyRequest& request_;
  base::Budget& budget_;
  CaseProver prover_;
  base::Reservation kept_;
  /// By the name of their case.
  std::map<std::string, std::vector<Recipe>> stated_;
  std::deque<Task> tasks_;
  std::vector<CaseResult> results_;
};

}  // namespace

void require_strips(const graph::Family& family) {
  for (const graph::Family::Part& part : family.parts())
    if (part.name && !check::Strip::of(*part.name))
      throw InputError(fmt::format(
          "{} is not a family of strips: write path:n or cycle:n, or tri, grid, king, knight, "
          "cylinder or tricylinder with a fixed number of rows, as in tri:n,3+R2+R3",
          base::quote(part.text)));
}

std::vector<CaseResult> prove_cases(const graph::Family& family, const FamilyRequest& request,
                                    base::Budget& budget) {
  require_strips(family);
  return FamilyProver(family, request, budget).run();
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
