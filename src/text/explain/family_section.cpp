// A family's cases: the window of each in terms of the parameters, and the smaller members.
#include <fmt/core.h>

#include <algorithm>
#include <list>

#include "check/checker.hpp"
#include "check/findings.hpp"
#include "explain/author.hpp"
#include "explain/growing_window.hpp"
#include "explain/naming.hpp"
#include "explain/pairings.hpp"
#include "explain/tables.hpp"

namespace snortlab::explain {
namespace {

using graph::Parameters;

std::string member_label(const graph::Family& family, Parameters member) {
  return in_print.formula(family.label(member));
}

/// "n ≥ 9", or "n-k ≥ 9" for a family that counts so.
std::string from_text(const graph::Family& family, int parameter, int least) {
  const auto [name, offset] = family.counter(parameter);
  return fmt::format("${} ≥ {}$", name, least - offset);
}

bool is_accepted(const graph::MarkedGraph& board, Player starter, const check::Win& win,
                 base::Budget& budget) {
  try {
    check::verify(board, starter, win, budget);
    return true;
  } catch (const check::Refuted&) {
    return false;
  }
}

class CaseWriter {
 public:
  CaseWriter(Author& author, const graph::Family& family, const check::FamilyCase& one,
             base::Budget& budget)
      : author_(author),
        family_(family),
        case_(one),
        budget_(budget),
        base_(author.add(one.boards.back(), member_label(family, one.base))),
        member_(family, one, *one.boards.back().board, budget) {
    auto board = one.boards.begin();
    const auto end = one.boards.end() - 1;
    for (Parameters member = check::first_member(family, one); board != end;
         member = check::next_member(one, member))
      if (check::is_member(family, member, *board->board))
        small_.push_back(
            {member, author.add(shorter(*board++, member), member_label(family, member))});
  }

  /// The case with the greatest is the one whose idea is told: the widest, and then the hardest.
  [[nodiscard]] std::pair<bool, bool> interest() const {
    return {!case_.is_line(), !author_.opening(base_.openings[0]).is_pairing()};
  }

  void write_idea(bool is_alone) {
    const std::size_t index = base_.openings[0];
    author_.page.paragraphs(fmt::format("#The idea{}.# {}", is_alone ? "" : ", for " + name(),
                                        author_.idea(base_, index, first_move(index), true)));
  }

  void write() {
    std::vector<std::string> ranges;
    for (const int p : {0, 1})
      if (case_.step[p] > 0) ranges.push_back(from_text(family_, p, case_.base[p]));
    std::string title = fmt::format("#The case of {}.# Let {}. ", name(), listed(ranges));
    for (const std::size_t index : base_.openings) {
      const std::string text = std::exchange(title, {}) + author_.roles(base_, index);
      const std::string pairing = pairing_text(index);
      author_.page.paragraphs(text + (pairing.empty() ? window_text(index) : pairing));
      author_.write_claims(index);
    }
    for (const auto& [member, entry] : small_) {
      const Outcome outcome = entry.certificate->outcome;
      author_.write_wins(entry, fmt::format("#Smaller board:# {}{}.", member_label(family_, member),
                                            outcome == base_.certificate->outcome
                                                ? ""
                                                : fmt::format(", of class {}", letter(outcome))));
    }
  }

 private:
  struct Small {
    Parameters member;
    Author::Entry entry;
  };

  /// A smaller member may be won by the base's strategy, which then takes no further diagram. That
  /// serves in place of its own, once the checker has accepted it.
  const check::BoardCertificate& shorter(const check::BoardCertificate& own, Parameters member) {
    // So many are always few enough to be shared between boards.
    constexpr std::size_t few_nodes = 200;
    const check::BoardCertificate& base = case_.boards.back();
    check::BoardCertificate& result = borrowed_.emplace_back(own);
    for (const Player starter : {Player::left, Player::right}) {
      const bool is_left = starter == Player::left;
      const auto& theirs = is_left ? base.left_first : base.right_first;
      auto& win = is_left ? result.left_first : result.right_first;
      if (own.outcome != base.outcome || !win || !theirs || theirs->induction ||
          std::holds_alternative<check::Split>(theirs->play) || prove::strategy_size(*win) == 0 ||
          prove::strategy_size(*theirs) > std::max(few_nodes, prove::strategy_size(*win)))
        continue;
      const auto carried =
          prove::Growth(member_, case_.stretches[is_left ? 0 : 1])
              .carried(*theirs, {family_, {member, case_.step}, *own.board, budget_});
      if (carried && is_accepted(*own.board, starter, *carried, budget_)) win = carried;
    }
    return result;
  }

  [[nodiscard]] std::string name() const { return check::case_name(family_, case_, in_print); }

  [[nodiscard]] GrowingWindow window(std::size_t index) const {
    return {member_, case_.stretches[author_.opening(index).starter == Player::left ? 0 : 1]};
  }

  /// On every member. Empty if he starts.
  [[nodiscard]] std::string first_move(std::size_t index) const {
    const auto move = author_.opening(index).win->first_move;
    if (!move) return {};
    const auto place = member_.site(*move);
    return family_.parts()[place.part].name && !member_.is_leaf(*move) ? window(index).vertex(place)
                                                                       : base_.chart.name(*move);
  }

  /// Whether a smaller member's own win is the one that the formulas for this opening give.
  [[nodiscard]] bool follows_formulas(const Small& small, std::size_t index) const {
    if (base_.openings.size() != 1 || small.entry.openings.size() != 1 ||
        small.entry.certificate->outcome != base_.certificate->outcome)
      return false;
    const std::size_t place = small.entry.openings[0];
    const Opening& own = author_.opening(place);
    return own.is_pairing() && own.starter == author_.opening(index).starter &&
           window(index).gives(
               prove::Member(family_, {small.member, case_.step}, *own.board, budget_), *own.win,
               answers_of(author_.game(place), *own.win), author_.opening(index).win->first_move);
  }

  /// The proof in one paragraph, if one map gives all her answers, and otherwise nothing. The
  /// smaller members that it settles need no paragraph of their own.
  std::string pairing_text(std::size_t index) {
    const Opening& opening = author_.opening(index);
    if (!opening.is_pairing()) return {};
    const auto map =
        window(index).whole_map(*opening.win, answers_of(author_.game(index), *opening.win));
    if (!map) return {};
    const std::string drawn = author_.figure(base_, index);
    std::string text = fmt::format(
        "{} she answers each move $(i,j)$ at {}. This {} keeps the edges and is its own inverse. "
        "For {} it takes each of his options to "
        "an option of hers that is not next to it{}. A longer board only has more columns in two "
        "parts $A$ and $B$, which the map "
        "exchanges and which no edge joins. So the map is always a pairing, and she wins by {}.",
        opening.win->first_move ? fmt::format("She starts at {}. Then", first_move(index))
                                : "He starts, and",
        window(index).image(0), map->kind(), member_label(family_, case_.base),
        drawn.empty() ? "" : " (" + drawn + ")", cite("1"));
    std::vector<std::string> alike;
    small_.remove_if([&](const Small& small) {
      const bool follows = follows_formulas(small, index);
      if (follows) alike.push_back(member_label(family_, small.member));
      return follows;
    });
    return alike.empty()
               ? text
               : text + fmt::format(" The same formulas give a pairing for {}.", listed(alike));
  }

  std::string window_text(std::size_t index) {
    const check::Win& win = *author_.opening(index).win;
    const std::string drawn = author_.figure(base_, index);
    const std::string start = author_.start(base_, index);
    return fmt::format(
        "{}{}{}he conditions of {} hold{}. So {} for {}. There {}{}", window(index).text(),
        win.first_move ? fmt::format("She starts at {}. ", first_move(index)) : "",
        win.stretches.empty() ? "T"
                              : "Every vertex of the stretches is safe when he first moves, and t",
        cite("4"), drawn.empty() ? "" : " (" + drawn + ")",
        win.stretches.empty() ? "it is enough that she wins"
                              : "it is enough that she wins the finite game",
        member_label(family_, case_.base), base::lower(start.substr(0, 1)), start.substr(1));
  }

  Author& author_;
  const graph::Family& family_;
  const check::FamilyCase& case_;
  base::Budget& budget_;
  Author::Entry base_;
  prove::Member member_;
  std::list<check::BoardCertificate> borrowed_;
  std::list<Small> small_;
};

/// The members that tables of segments settle, and the small ones that they leave.
class SegmentWriter {
 public:
  SegmentWriter(Author& author, const graph::Family& family, const check::SegmentProof& proof,
                base::Budget& budget)
      : author_(author), family_(family), proof_(proof), budget_(budget) {
    author.add_tables();
    for (const auto& [member, board] : proof.boards)
      entries_.push_back(author.add(board, member_label(family, member)));
  }

  void write_idea() { write_idea_of_tables(author_.page, proof_.tables, budget_); }

  void write() {
    std::vector<std::string> periods;
    for (const int p : {0, 1})
      if (family_.has(p))
        periods.push_back(fmt::format("adding ${}$ to {}, if {},", proof_.period[p],
                                      p == 1 && family_.counts_from_the_place() ? "both $n$ and $k$"
                                      : p == 0                                  ? "$n$"
                                                                                : "$k$",
                                      from_text(family_, p, proof_.from[p])));
    author_.page.paragraphs(fmt::format(
        "#By segments.# {}\n\nEach member is a sum of segments. By {}, {} only lengthens some runs "
        "by whole "
        "periods, so finitely many members stand for all. For each of those the "
        "checker has added up the bounds on its segments, and on those with the colours swapped. "
        "{}{}",
        tables_text(proof_.tables), cite("8"),
        periods[0] + (periods.size() > 1 ? " or " + periods[1] : ""),
        proof_.is_on_temperature
            ? "A wall that lies $ε$ beyond the mean at the tax $t$ shows a temperature of at least "
              "$t + ε$, and walls that have met at $t$ show one of at most $t$."
            : "A positive wall shows a win.",
        first_moves() + example()));
    for (std::size_t k = 0; k < entries_.size(); ++k)
      author_.write_wins(entries_[k], fmt::format("#The board for {}.#",
                                                  member_label(family_, proof_.boards[k].first)));
  }

 private:
  [[nodiscard]] std::string first_moves() const {
    std::vector<std::string> moves;
    moves.reserve(proof_.first_moves.size());
    for (const graph::Spot& move : proof_.first_moves) moves.push_back(literal(move.text));
    if (moves.empty()) return {};
    return fmt::format(
        " It has done the same for what is left after {} {}. She wins by such a move if the Right "
        "wall is then positive.",
        moves.size() == 1 ? "the first move" : "each of the first moves", listed(moves));
  }

  [[nodiscard]] std::string example() const {
    try {
      const auto layouts = check::layouts_of(family_.member(proof_.from, budget_), budget_);
      const std::string wall = layouts ? wall_text(proof_.tables, (*layouts)[0]) : "";
      return wall.empty() ? ""
                          : fmt::format(" For example, for {} they show that {}.",
                                        member_label(family_, proof_.from), wall);
    } catch (const graph::Impossible&) {
      return {};
    }
  }

  Author& author_;
  const graph::Family& family_;
  const check::SegmentProof& proof_;
  base::Budget& budget_;
  std::vector<Author::Entry> entries_;
};

struct FamilyWriters {
  std::deque<CaseWriter> cases;
  std::optional<SegmentWriter> segments;

  void write_idea() {
    if (segments) return segments->write_idea();
    std::ranges::max_element(cases, {}, &CaseWriter::interest)->write_idea(cases.size() == 1);
  }

  void write() {
    if (segments) segments->write();
    std::ranges::for_each(cases, &CaseWriter::write);
  }
};

}  // namespace

Outline outline_of(const check::FamilyCertificate& certificate, const Theorem& theorem,
                   Author& author, base::Budget& budget) {
  const graph::Family& family = certificate.family;
  const auto writers = std::make_shared<FamilyWriters>();
  if (certificate.segments)
    writers->segments.emplace(author, family, *certificate.segments, budget);
  for (const check::FamilyCase& one : certificate.cases)
    writers->cases.emplace_back(author, family, one, budget);
  const Naming naming(check::subject_of(family), theorem.name,
                      !family.has(0)  ? "k"
                      : family.has(1) ? "n,k"
                                      : "n",
                      author.page.medium());
  return {.title = naming.title("a family of strips"),
          .definition = family_definition(family, naming.board(), budget),
          .claim = naming.claim(check::claim(certificate, theorem.conclusion, in_print)),
          .idea = [writers] { writers->write_idea(); },
          .proof = [writers] { writers->write(); }};
}

}  // namespace snortlab::explain
