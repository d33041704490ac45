// The checker has shown that she wins every node of a strategy, so a line may rest on any node that
// it covers, not only on the one that the certificate names. What it covers has fewer options than
// the diagram that it leaves, so no proof is circular. A claim here is a node of any opening.
#include "explain/argument.hpp"

#include <algorithm>
#include <numeric>

#include "explain/moves.hpp"
#include "explain/orientation.hpp"
#include "explain/selection.hpp"

namespace snortlab::explain {
namespace {

using check::Node;
using graph::Isometry;

/// Sharing compares each claim with each other in each place.
constexpr std::size_t most_comparisons = 4'000'000;
constexpr std::size_t unreached = ~std::size_t{0};

/// A claim, laid on some board.
struct Laid {
  std::size_t claim = 0;
  Position position;
  std::optional<Isometry> map;
};

/// Her answer, if it is her turn, and what she then covers. The reference holds a claim, which
/// becomes a diagram's number at the end.
struct Way {
  std::optional<Vertex> answer;
  Reference then;
};
using Ways = std::vector<Way>;

/// A diagram whose lines and parts have not yet chosen among their ways.
struct Draft {
  Diagram diagram;
  /// For each line that is not like another, or for each part, in order.
  std::vector<Ways> ways;
};

struct Result {
  std::optional<Vertex> answer;
  Position position;
};

/// Every claim that one of the results covers; or, if a count is enough, just that.
Ways ways_from(const Rules& rules, std::span<const Result> results,
               std::span<const Laid* const> laid) {
  for (const auto& [answer, position] : results)
    if (const auto count = rules.covers(position, {})) return {{answer, {.count = *count}}};
  Ways ways;
  for (const Laid* one : laid)
    for (const auto& [answer, position] : results)
      if (const auto count = rules.covers(position, one->position)) {
        ways.push_back({answer, {one->claim, one->map, *count, position == one->position}});
        break;
      }
  return ways;
}

Diagram::Stars stars_of(const Rules& rules, const Position& position,
                        const Node::Centres& centres) {
  Diagram::Stars stars;
  for (const int centre : centres)
    if (const Position star = rules.game().star(position, centre); !star.theirs.empty())
      stars.push_back(
          {rules.vertex(centre), rules.vertices(star.theirs), rules.vertices(star.mine)});
  std::ranges::stable_sort(stars, std::greater(), &Star::gain);
  return stars;
}

class Arguer {
 public:
  Arguer(std::span<const Opening> openings, base::Budget& budget)
      : openings_(openings), budget_(budget), memory_(budget), laid_(openings.size()) {
    first_claim_.push_back(0);
    for (const Opening& opening : openings) {
      const Player she = opening.win->first_move ? opening.starter : opponent(opening.starter);
      check::Game& game = argument_.games.emplace_back(*opening.board, she, *opening.win, budget);
      game.spare = opening.lead;
      if (opening.win->induction) check::take_uses(game, *opening.win->induction);
      const auto* strategy = std::get_if<check::Strategy>(&opening.win->play);
      auto& rules = rules_.emplace_back();
      if (strategy != nullptr) {
        rules.emplace(game, *strategy);
        places_ += strategy->vertices.size();
        has_taxed_ |= !strategy->taxed.empty();
      }
      first_claim_.push_back(
          first_claim_.back() +
          (strategy != nullptr ? strategy->nodes.size() + strategy->taxed.size() : 0));
    }
    memory_.add(claims() * 4 * sizeof(std::size_t) + places_ * 3 * sizeof(Set));
    kept_.assign(claims(), true);
  }

  /// Lays every claim in every place where it fits, and keeps few that prove everything.
  void share() {
    if (has_taxed_ || claims() * std::max(claims(), places_) > most_comparisons) return;
    shares_ = true;
    std::vector<std::size_t> order;
    for (std::size_t claim = 0; claim < claims(); ++claim)
      if (is_needed(claim)) order.push_back(claim);
    const auto size = [&](std::size_t claim) { return Position::of(node(claim)).count(); };
    std::ranges::stable_sort(order, {}, size);
    for (std::size_t opening = 0; opening < openings_.size(); ++opening) {
      for (const std::size_t claim : order) lay(claim, opening);
      // A reader likes a diagram that need not be moved, and next one that is only shifted.
      std::ranges::stable_sort(laid_[opening], {}, [](const Laid& one) {
        return !one.map ? 0 : one.map->kind() == "translation" ? 1 : 2;
      });
    }
    // A position that an earlier opening has too is drawn there, as a family's are on its base.
    std::erase_if(order, [&](std::size_t claim) {
      const std::size_t opening = opening_of(claim);
      return std::ranges::any_of(laid_[opening], [&](const Laid& one) {
        return one.claim < first_claim_[opening] && one.position == Position::of(node(claim));
      });
    });

    std::vector<Needs> needs(claims());
    for (const std::size_t claim : order)
      for (const Ways& ways : draft(claim).ways) add_need(ways, needs[claim]);
    Needs goals;
    for (std::size_t opening = 0; opening < openings_.size(); ++opening)
      add_need(ways_to_start(opening), goals);
    kept_ = few_claims(needs, goals, order, budget_);
  }

  Argument finish(std::size_t depth, std::size_t most_diagrams) && {
    for (std::size_t opening = 0; opening < openings_.size(); ++opening)
      argument_.starts.push_back(chosen(ways_to_start(opening)).then);
    const std::vector<std::size_t> depths = measure();
    if (argument_.to_depth[std::min(depth, argument_.to_depth.size() - 1)] > most_diagrams)
      return std::move(argument_);

    // The diagrams that each opening is the first to need follow one another.
    std::vector<std::size_t> numbers(claims(), unreached);
    std::vector<std::size_t> numbered;
    const auto number = [&](Reference& reference) {
      if (!reference.diagram) return;
      const std::size_t claim = *reference.diagram;
      if (numbers[claim] == unreached && depths[claim] <= depth) {
        numbers[claim] = numbered.size();
        numbered.push_back(claim);
      }
      reference.diagram = numbers[claim];
    };
    for (Reference& start : argument_.starts)
      for (number(start); argument_.diagrams.size() < numbered.size();)
        for_each_reference(
            argument_.diagrams.emplace_back(diagram(numbered[argument_.diagrams.size()])), number);
    return std::move(argument_);
  }

 private:
  [[nodiscard]] std::size_t claims() const { return first_claim_.back(); }

  [[nodiscard]] std::size_t opening_of(std::size_t claim) const {
    return std::ranges::upper_bound(first_claim_, claim) - first_claim_.begin() - 1;
  }

  [[nodiscard]] const check::Strategy& strategy(std::size_t opening) const {
    return std::get<check::Strategy>(openings_[opening].win->play);
  }

  [[nodiscard]] const Node& node(std::size_t claim) const {
    const std::size_t opening = opening_of(claim);
    return strategy(opening).nodes[claim - first_claim_[opening]];
  }

  /// An opening's taxed nodes are the last of its claims.
  [[nodiscard]] std::size_t first_taxed(std::size_t opening) const {
    return first_claim_[opening] + strategy(opening).nodes.size();
  }

  /// The claim itself; or, for a sum with an empty part, its other part, which it covers.
  [[nodiscard]] std::size_t reduced(std::size_t claim) const {
    const std::size_t first = first_claim_[opening_of(claim)];
    while (const auto* parts = std::get_if<Node::Parts>(&node(claim).reason)) {
      budget_.step();
      const auto is_empty = [&](int k) {
        return Position::of(node(first + (*parts)[k])).count() == 0;
      };
      if (!is_empty(0) && !is_empty(1)) break;
      claim = first + (*parts)[is_empty(0) ? 1 : 0];
    }
    return claim;
  }

  [[nodiscard]] bool is_needed(std::size_t claim) const {
    return reduced(claim) == claim &&
           !rules_[opening_of(claim)]->covers(Position::of(node(claim)), {});
  }

  [[nodiscard]] std::span<const Isometry> turns(std::size_t opening) const {
    if (!openings_[opening].has_coordinates) return {};
    return graph::linear_parts(openings_[opening].board->graph.lattice());
  }

  void lay(std::size_t claim, std::size_t opening) {
    const std::size_t home = opening_of(claim);
    if (!rules_[opening]) return;
    const Rules& from = *rules_[home];
    const Rules& to = *rules_[opening];
    const Position position = Position::of(node(claim));
    const auto try_map = [&](const Isometry& map) {
      budget_.step(position.count());
      const auto image = from.moved(position, map, to);
      if (!image || !is_within(*image, to.start())) return;
      memory_.add(sizeof(Laid));
      laid_[opening].push_back(
          {claim, *image, is_identity(map) ? std::nullopt : std::optional(map)});
    };
    if (turns(home).empty() || turns(opening).empty()) {
      if (openings_[home].board == openings_[opening].board) try_map({});
      return;
    }
    const graph::Point anchor = from.point((position.mine | position.theirs).first());
    for (const Isometry& turn : turns(home))
      for (const int k : to.start().mine | to.start().theirs)
        try_map(turn.taking(anchor, to.point(k)));
  }

  /// What a line from this position may cover: any claim within it, or else the nodes named.
  std::vector<const Laid*> candidates(std::size_t opening, const Position& position,
                                      std::span<const std::uint32_t> named) {
    if (!shares_) {
      laid_[opening].clear();
      for (const std::uint32_t index : named) {
        const std::size_t claim = reduced(first_claim_[opening] + index);
        laid_[opening].push_back({claim, Position::of(node(claim))});
      }
    }
    budget_.step(laid_[opening].size());
    std::vector<const Laid*> found;
    for (const Laid& one : laid_[opening])
      if (is_within(one.position, position)) found.push_back(&one);
    return found;
  }

  Ways ways_to_cover(std::size_t opening, const Position& position, std::uint32_t named) {
    return ways_from(*rules_[opening], std::array{Result{{}, position}},
                     candidates(opening, position, std::array{named}));
  }

  Ways ways_to_start(std::size_t opening) {
    if (!rules_[opening]) return {Way{}};
    return ways_to_cover(opening, rules_[opening]->start(),
                         static_cast<std::uint32_t>(strategy(opening).nodes.size() - 1));
  }

  void add_lines(Draft& result, const Position& position, const Node::Replies& replies) {
    const std::size_t opening = result.diagram.opening;
    const Rules& rules = *rules_[opening];
    const prove::FiniteGame<Set>& game = rules.game();
    std::vector<std::uint32_t> named;
    Set tried = shares_ ? position.mine | game.frontier : Set();
    for (const check::Reply& reply : replies) {
      named.push_back(reply.then);
      if (reply.answer) tried.insert(*reply.answer);
    }
    const std::vector<const Laid*> laid = candidates(opening, position, named);

    Diagram::Lines lines;
    for (auto& [own, move] : lines_of(rules, turns(opening), position, budget_)) {
      Line& line = lines.emplace_back(std::move(own));
      if (line.like) continue;
      line.threatened = rules.vertices(game.threatened(position.theirs, move));
      const Position next = game.after_his(position, move);
      std::vector<Result> results;
      for (const int a : game.answers(position, move) & tried)
        results.push_back({rules.vertex(a), game.after_hers(next, a)});
      if (next.spare > 0 && line.threatened.empty() && !game.in_frontier(move))
        results.push_back({{}, game.after_hers(next, prove::spare_move)});
      budget_.step(results.size() * (1 + laid.size()));
      result.ways.push_back(ways_from(rules, results, laid));
    }
    result.diagram.reason = std::move(lines);
  }

  [[nodiscard]] Bill bill_of(std::size_t opening, const prove::TaxedBook::Account& account,
                             const check::TaxedList& list) const {
    Bill bill{account};
    for (const std::uint32_t index : list) bill.parts.push_back({first_taxed(opening) + index});
    return bill;
  }

  [[nodiscard]] Diagram taxed_diagram(std::size_t opening, std::uint32_t index) const {
    const Rules& rules = *rules_[opening];
    const prove::TaxedBook book{rules.game(), strategy(opening).taxed};
    const Position position{book.options(index)};
    Diagram diagram{opening, rules.vertices(position.mine), rules.vertices(position.theirs)};
    diagram.taxed = &book.nodes[index];
    if (const auto* centres = std::get_if<Node::Centres>(&diagram.taxed->reason)) {
      diagram.reason = stars_of(rules, position, *centres);
      return diagram;
    }
    auto moves = lines_of(rules, turns(opening), position, budget_);
    moves.emplace_back(Line{}, prove::spare_move);
    Diagram::Lines& lines = diagram.reason.emplace<Diagram::Lines>();
    for (auto& [own, move] : moves) {
      Line& line = lines.emplace_back(std::move(own));
      if (line.like) continue;
      budget_.step(moves.size() * position.count());
      const auto [reply, account] = book.reply(index, move);
      if (reply->answer) line.answer = rules.vertex(*reply->answer);
      line.bill = bill_of(opening, account, reply->then);
    }
    return diagram;
  }

  Draft draft(std::size_t claim) {
    const std::size_t opening = opening_of(claim);
    const Rules& rules = *rules_[opening];
    const Node& own = node(claim);
    const Position position = Position::of(own);
    Draft result{
        {opening, rules.vertices(position.mine), rules.vertices(position.theirs), position.spare}};
    if (const auto* replies = std::get_if<Node::Replies>(&own.reason)) {
      add_lines(result, position, *replies);
    } else if (const auto* centres = std::get_if<Node::Centres>(&own.reason)) {
      result.diagram.reason = stars_of(rules, position, *centres);
    } else if (const auto* list = std::get_if<check::TaxedList>(&own.reason)) {
      const prove::TaxedBook book{rules.game(), strategy(opening).taxed};
      result.diagram.reason = bill_of(opening, book.account(position, *list).value(), *list);
    } else if (const auto* answers = std::get_if<Node::Answers>(&own.reason)) {
      auto& pairs = result.diagram.reason.emplace<check::Pairs>();
      for (const auto& [move, answer] : *answers)
        pairs.emplace_back(rules.vertex(move), rules.vertex(answer));
    } else {
      auto& parts = result.diagram.reason.emplace<Diagram::Parts>();
      for (const std::uint32_t index : std::get<Node::Parts>(own.reason)) {
        const Position part = Position::of(node(first_claim_[opening] + index));
        parts.push_back({rules.vertices(part.mine | part.theirs)});
        result.ways.push_back(ways_to_cover(opening, part, index));
      }
    }
    return result;
  }

  void add_need(const Ways& ways, Needs& needs) {
    if (!ways.at(0).then.diagram) return;
    memory_.add(ways.size() * sizeof(std::size_t));
    std::vector<std::size_t>& any = needs.emplace_back();
    for (const Way& way : ways) any.push_back(way.then.diagram.value_or(0));
    std::ranges::sort(any);
    any.erase(std::unique(any.begin(), any.end()), any.end());
  }

  [[nodiscard]] Way chosen(const Ways& ways) const {
    const auto found = std::ranges::find_if(
        ways, [&](const Way& way) { return !way.then.diagram || kept_[*way.then.diagram]; });
    return ways.at(found - ways.begin());
  }

  Diagram diagram(std::size_t claim) {
    if (const std::size_t opening = opening_of(claim); claim >= first_taxed(opening))
      return taxed_diagram(opening, static_cast<std::uint32_t>(claim - first_taxed(opening)));
    Draft result = draft(claim);
    auto ways = result.ways.begin();
    if (auto* parts = std::get_if<Diagram::Parts>(&result.diagram.reason))
      for (Part& part : *parts) part.then = chosen(*ways++).then;
    if (auto* lines = std::get_if<Diagram::Lines>(&result.diagram.reason))
      for (Line& line : *lines) {
        if (line.like) continue;
        const Way way = chosen(*ways++);
        line.answer = way.answer;
        line.then = way.then;
      }
    return std::move(result.diagram);
  }

  /// The least depth of each claim, and with it `to_depth`.
  std::vector<std::size_t> measure() {
    std::vector<std::size_t> depths(claims(), unreached);
    std::vector<std::size_t> reached;
    const auto reach = [&](const Reference& reference) {
      if (!reference.diagram || depths[*reference.diagram] != unreached) return;
      depths[*reference.diagram] = argument_.to_depth.size();
      reached.push_back(*reference.diagram);
    };
    argument_.to_depth = {0};
    std::ranges::for_each(argument_.starts, reach);
    for (std::size_t next = 0; next < reached.size();) {
      argument_.to_depth.push_back(reached.size());
      for (; next < argument_.to_depth.back(); ++next) {
        Diagram one = diagram(reached[next]);
        for_each_reference(one, reach);
      }
    }
    return depths;
  }

  std::span<const Opening> openings_;
  base::Budget& budget_;
  base::Reservation memory_;
  Argument argument_;
  /// For each opening. A pairing has none.
  std::deque<std::optional<Rules>> rules_;
  /// Each opening's claims are numbered on from the last one's.
  std::vector<std::size_t> first_claim_;
  std::size_t places_ = 0;
  bool has_taxed_ = false;
  bool shares_ = false;
  std::vector<std::vector<Laid>> laid_;
  std::vector<bool> kept_;
};

}  // namespace

Argument argue(std::span<const Opening> openings, std::size_t depth, std::size_t most_diagrams,
               bool shares, base::Budget& budget) {
  Arguer arguer(openings, budget);
  if (shares) arguer.share();
  Argument argument = std::move(arguer).finish(depth, most_diagrams);
  orient(argument, openings, budget);
  return argument;
}

}  // namespace snortlab::explain
