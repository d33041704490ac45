// A family's cases: the window of each in terms of the parameters, and the smaller members.
#include <fmt/core.h>

#include <algorithm>

#include "certificate/strip.hpp"
#include "certificate_io/statement.hpp"
#include "explain/author.hpp"
#include "explain/lemmas.hpp"
#include "explain/tables.hpp"
#include "follow/formula.hpp"
#include "follow/growth.hpp"
#include "graph/syntax.hpp"

namespace snortlab::explain {
namespace {

using graph::Parameters;

/// They count the steps of n and of k beyond the base.
constexpr std::array<const char*, 2> step_letters{"t", "r"};

/// A column, and how far it moves with each step of n and of k.
std::string column_text(int column, Parameters tag, int of_i = 0, int of_j = 0) {
  if (of_i > 0)
    return prove::formula({{of_i, "i"},
                           {of_j, "j"},
                           {column, ""},
                           {tag[0], step_letters[0]},
                           {tag[1], step_letters[1]}});
  return prove::formula({{column, ""},
                         {tag[0], step_letters[0]},
                         {tag[1], step_letters[1]},
                         {of_i, "i"},
                         {of_j, "j"}});
}

Parameters plus(Parameters one, Parameters other, int times = 1) {
  return {one[0] + times * other[0], one[1] + times * other[1]};
}

std::string as_formula(std::string_view text) { return fmt::format("${}$", text); }

constexpr check::Notation in_print{literal, as_formula, "≥"};

std::string strip_text(const graph::BoardName& name, const check::Strip& strip) {
  const std::string columns = strip.columns.text();
  if (strip.lattice == graph::Lattice::none)
    return fmt::format(
        "the vertices $1$ to ${}$, each joined to the next{}. We also write its vertex $i$ as the "
        "point $(i,1)$.",
        columns, strip.is_ring ? " and the last to the first" : "");
  const auto point = [&](const graph::EndVertex& end, graph::Linear beyond) {
    graph::Linear column = end.on_right ? strip.columns : graph::Linear{1};
    const int sign = end.on_right ? 1 : -1;
    column.constant += sign * beyond.constant;
    column.times = plus(column.times, beyond.times, sign);
    return fmt::format("$({},{})$", column.text(), end.row);
  };
  std::vector<std::string> ends;
  ends.reserve(name.ends.size() + name.counted.size());
  for (const graph::EndVertex& end : name.ends)
    ends.push_back(fmt::format("{} = {}", literal(end.name()), point(end, {end.primes + 1})));
  for (const auto& [first, count] : name.counted)
    ends.push_back(point(first, {1}) + " to " + point(first, count));
  std::vector<graph::Point> steps = strip.steps;
  std::erase_if(steps, [](graph::Point step) { return step < graph::Point{}; });
  return fmt::format("the points $(i,j)$ with $1 ≤ i ≤ {}$ and $1 ≤ j ≤ {}${}. {}{}.", columns,
                     strip.rows, ends.empty() ? "" : ", and the further points " + listed(ends),
                     joined_by(steps),
                     strip.is_ring ? fmt::format(", with $i$ taken modulo ${}$", columns) : "");
}

std::string family_text(const graph::Family& family, base::Budget& budget) {
  const auto strips = check::strips_of(family);
  std::string text = strips.size() > 1 ? sum_of(strips.size()) : "";
  for (std::size_t k = 0; k < strips.size(); ++k) {
    const graph::Family::Part& part = family.parts()[k];
    text +=
        strips.size() > 1 ? fmt::format("Part~{} consists of ", k + 1) : "The board consists of ";
    if (part.name && strips[k]) {
      text += strip_text(*part.name, *strips[k]) + " ";
    } else {
      const graph::MarkedGraph board = graph::parse_board(part.text, budget);
      text += Chart(board, nullptr, budget).vertices_and_edges() + " ";
    }
  }
  return text + marks_definition(check::subject_of(family));
}

/// The stretches of one win, as they lie on every member of its case.
class GrowingWindow {
 public:
  GrowingWindow(const prove::Member& base, const std::vector<check::Stretches>& pairs)
      : is_sum_(base.family.parts().size() > 1), pairs_(pairs), growth_(base, pairs) {}

  [[nodiscard]] std::string text() const {
    std::vector<std::string> sentences;
    for (std::size_t k = 0; k < pairs_.size(); ++k) {
      const std::string index = pairs_.size() > 1 ? fmt::format("_{}", k + 1) : "";
      sentences.push_back(fmt::format(
          "Let the stretch $A{0}$ consist of the points $(i,j)${1} {2}. Let $s$ take "
          "its point $(i,j)$ to {3}{4}, and let $B{0}$ be its image.",
          index, in_part(pairs_[k].parts[0]), runs(k), image(k), in_part(pairs_[k].parts[1])));
      if (pairs_[k].by_induction)
        sentences.push_back(
            fmt::format("She does not copy in $A{0}$ and $B{0}$: a claim below grows with them, or "
                        "two relay them.",
                        index));
    }
    if (pairs_.size() > 1)
      sentences.emplace_back("The unions of those in which she copies are $A$ and $B$.");
    std::string text;
    for (const std::string& sentence : sentences) text += sentence + " ";
    return text;
  }

  /// A vertex of the window, on every member.
  [[nodiscard]] std::string vertex(graph::Family::Place place) const {
    return fmt::format("$({},{})${}", column_text(place.point.i, growth_.tag(place)), place.point.j,
                       in_part(place.part));
  }

 private:
  [[nodiscard]] std::string in_part(int part) const {
    return is_sum_ ? fmt::format(" of part~{}", part + 1) : "";
  }

  [[nodiscard]] std::string runs(std::size_t k) const {
    const check::Stretches& pair = pairs_[k];
    const Parameters left = growth_.left_tag(k, 0);
    std::vector<std::string> items;
    for (auto row = pair.rows.begin(); row != pair.rows.end();) {
      const auto next =
          std::find_if(row, pair.rows.end(), [&](check::Span other) { return other != *row; });
      const auto j = pair.first_rows[0] + (row - pair.rows.begin());
      items.push_back(fmt::format("with ${} ≤ i ≤ {}$ in {}", column_text(row->first, left),
                                  column_text(row->last, plus(left, pair.growth)),
                                  next - row == 1
                                      ? fmt::format("row~{}", j)
                                      : fmt::format("rows {} to~{}", j, j + (next - row) - 1)));
      row = next;
    }
    return listed(items);
  }

  [[nodiscard]] std::string image(std::size_t k) const {
    const check::Stretches& pair = pairs_[k];
    const check::Isometry& map = pair.isometry;
    const int row = pair.image({0, 0}).j;
    return fmt::format(
        "$({},{})$", column_text(map.shift, growth_.shift_tag(k), map.sign, map.shear),
        map.flips ? prove::formula({{row, ""}, {-1, "j"}}) : prove::formula({{1, "j"}, {row, ""}}));
  }

  bool is_sum_;
  std::span<const check::Stretches> pairs_;
  prove::Growth growth_;
};

class CaseWriter {
 public:
  CaseWriter(Author& author, const graph::Family& family, const check::FamilyCase& one,
             base::Budget& budget)
      : author_(author),
        family_(family),
        case_(one),
        budget_(budget),
        base_(author.add(one.boards.back(), label(one.base))) {
    auto board = one.boards.begin();
    const auto end = one.boards.end() - 1;
    for (Parameters member = check::first_member(family, one); board != end;
         member = check::next_member(one, member))
      if (board->board->name == family.name_at(member)) {
        small_.emplace_back(fmt::format("#Smaller board:# {}{}.", label(member),
                                        board->outcome == one.boards.back().outcome
                                            ? ""
                                            : fmt::format(", of class {}", letter(board->outcome))),
                            author.add(*board, label(member)));
        ++board;
      }
  }

  void write() {
    std::vector<std::string> values;
    std::vector<std::string> ranges;
    for (const int p : {0, 1}) {
      if (case_.step[p] == 0) continue;
      Parameters step{};
      step[p] = case_.step[p];
      values.push_back(
          fmt::format("${} = {}$", graph::parameter_letters[p], column_text(case_.base[p], step)));
      ranges.push_back(fmt::format("${} ≥ 0$", step_letters[p]));
    }
    author_.page.paragraphs(fmt::format("#The case of {}.# Write {}, with {}.",
                                        check::case_name(family_, case_, in_print), listed(values),
                                        listed(ranges)));
    for (const std::size_t index : base_.openings) write_window(index);
    for (const auto& [title, entry] : small_) author_.write_wins(entry, title);
  }

 private:
  [[nodiscard]] std::string label(Parameters member) const {
    return as_formula(family_.label(member));
  }

  void write_window(std::size_t index) {
    const Opening& opening = author_.opening(index);
    const prove::Member member(family_, case_, *opening.board, budget_);
    const GrowingWindow window(member, case_.stretches[opening.starter == Player::left ? 0 : 1]);
    std::string text = author_.roles(base_, index) + window.text();
    if (const auto move = opening.win->first_move) {
      const auto place = member.site(*move);
      text += fmt::format("She starts at {}. ", family_.parts()[place.part].name
                                                    ? window.vertex(place)
                                                    : base_.chart.name(*move));
    }
    const std::string start = author_.start(base_, index);
    author_.page.paragraphs(
        text +
        (opening.win->stretches.empty()
             ? "The terms of the lengthening lemma hold. So it is enough to treat "
             : "Every vertex of the stretches is safe when he first moves, and the terms of the "
               "lengthening lemma hold. So it is enough that she wins the finite game for ") +
        label(case_.base) + ". There " + base::lower(start.substr(0, 1)) + start.substr(1));
    author_.figure(base_, index,
                   fmt::format("The board for {}. {}", label(case_.base), window_caption));
    author_.write_claims(index);
  }

  Author& author_;
  const graph::Family& family_;
  const check::FamilyCase& case_;
  base::Budget& budget_;
  Author::Entry base_;
  std::vector<std::pair<std::string, Author::Entry>> small_;
};

/// The members that tables of segments settle, and the small ones that they leave.
class SegmentWriter {
 public:
  SegmentWriter(Author& author, const graph::Family& family, const check::SegmentProof& proof,
                base::Budget& budget)
      : author_(author), family_(family), proof_(proof), budget_(budget) {
    for (const auto& [member, board] : proof.boards)
      entries_.push_back(author.add(board, as_formula(family.label(member))));
  }

  void write() {
    std::vector<std::string> periods;
    for (const int p : {0, 1})
      if (const char letter = graph::parameter_letters[p]; family_.has(p))
        periods.push_back(fmt::format("from ${0} = {1}$ on, adding ${2}$ to ${0}$", letter,
                                      proof_.from[p], proof_.period[p]));
    author_.page.paragraphs(fmt::format(
        "#By segments.# Each member is a sum of segments, and {} only lengthens some runs by whole "
        "periods of the tables below. So finitely many members stand for all. For each of them the "
        "checker has added up the bounds on its parts, and on those with the colours swapped. {}",
        listed(periods),
        proof_.is_on_temperature
            ? "A wall that lies $e$ beyond the mean at the tax $t$ shows a temperature of at least "
              "$t + e$, and walls that have met at $t$ show one of at most $t$."
            : "A positive wall shows a win."));
    write_tables(author_.page, proof_.tables, budget_);
    for (std::size_t k = 0; k < entries_.size(); ++k)
      author_.write_wins(
          entries_[k],
          fmt::format("#The board for {}.#", as_formula(family_.label(proof_.boards[k].first))));
  }

 private:
  Author& author_;
  const graph::Family& family_;
  const check::SegmentProof& proof_;
  base::Budget& budget_;
  std::vector<Author::Entry> entries_;
};

}  // namespace

Section section(const check::FamilyCertificate& certificate,
                const check::FamilyConclusion& conclusion, const Request& request,
                base::Budget& budget) {
  const graph::Family& family = certificate.family;
  Author author(request, budget);
  std::deque<CaseWriter> cases;
  for (const check::FamilyCase& one : certificate.cases)
    cases.emplace_back(author, family, one, budget);
  std::optional<SegmentWriter> segments;
  if (certificate.segments) segments.emplace(author, family, *certificate.segments, budget);
  const auto strips = check::strips_of(family);
  const bool has_ring =
      std::ranges::any_of(strips, [](const auto& strip) { return strip && strip->is_ring; });
  return author.write({.subject = title_of(check::subject_of(family)),
                       .theorem = check::claim(certificate, conclusion, in_print),
                       .boards = [&] { author.page.paragraphs(family_text(family, budget)); },
                       .further_lemmas =
                           [&] {
                             if (!cases.empty())
                               write_lengthening(author.page, has_ring, !family.marks().empty());
                           },
                       .proof =
                           [&] {
                             std::ranges::for_each(cases, &CaseWriter::write);
                             if (segments) segments->write();
                           },
                       .has_tables = segments.has_value()});
}

}  // namespace snortlab::explain
