#include "explain/naming.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "certificate/strip.hpp"
#include "explain/chart.hpp"
#include "graph/syntax.hpp"

namespace snortlab::explain {
namespace {

std::string as_formula(std::string_view text) { return fmt::format("${}$", text); }

bool has_only(std::string_view text, std::string_view signs) {
  return !text.empty() && text.find_first_not_of(signs) == std::string_view::npos;
}

/// For "R3'" or "kR2". Empty if it is no end.
std::string end_latex(std::string_view end) {
  const std::size_t side = end.find_first_of("LR");
  if (side == std::string_view::npos || !has_only(end, "0123456789nkLR'")) return {};
  const std::size_t primes = std::min(end.find('\''), end.size());
  return fmt::format("{}\\mathsf{{{}}}{}_{{{}}}", end.substr(0, side), end[side],
                     end.substr(primes), end.substr(side + 1, primes - side - 1));
}

/// The customary name of a triangular grid with any ends, a path or a cycle. Empty for any other.
std::string part_latex(std::string_view part) {
  const std::vector<std::string_view> terms = base::split(part, '+');
  const std::vector<std::string_view> head = base::split(terms[0], ':');
  const char letter = head[0] == "tri" ? 'T' : head[0] == "path" ? 'P' : 'C';
  if (head.size() != 2 || (letter == 'C' && head[0] != "cycle") ||
      !has_only(head[1], "0123456789nk,"))
    return {};
  std::string name = fmt::format("{}_{{{}}}", letter, head[1]);
  for (const std::string_view end : std::span(terms).subspan(1)) {
    if (end_latex(end).empty()) return {};
    name += "+" + end_latex(end);
  }
  return name;
}

std::string customary_name(const check::Subject& subject) {
  constexpr std::size_t longest = 40;
  if (!subject.marks.empty() || subject.name.size() > longest) return {};
  std::string name;
  for (const std::string_view part : graph::summands(subject.name)) {
    if (part_latex(part).empty()) return {};
    name += (name.empty() ? "" : "\\sqcup ") + part_latex(part);
  }
  return name;
}

/// Within its own board.
std::string spot_name(const graph::Spot& spot) {
  const std::string_view name = std::string_view(spot.text).substr(
      spot.text.starts_with(spot.prefix) ? spot.prefix.size() : 0);
  return spot.coordinates.empty() ? fmt::format("`{}`", literal(name)) : as_formula(name);
}

/// Sets the numbers and the classes that stand among the words of a claim as mathematics.
std::string with_formulas(std::string_view words) {
  std::string text;
  for (bool is_formula = false; const std::string_view piece : base::split(words, '$')) {
    if (std::exchange(is_formula, !is_formula)) {
      text += as_formula(piece);
      continue;
    }
    for (const std::string_view word : base::split(piece, ' ')) {
      const std::string_view bare = word.substr(0, word.find_first_of(",;.)"));
      text += has_only(bare, "0123456789/-") ? as_formula(bare)
              : bare.size() == 1 && has_only(bare, "NPLR")
                  ? either(fmt::format("$\\mathcal{{{}}}$", bare), bare)
              : bare == "mod" ? std::string("modulo")
                              : std::string(bare);
      text.append(word.substr(bare.size())) += ' ';
    }
    text.pop_back();
  }
  return text;
}

std::string strip_text(const graph::Family::Part& part, const graph::BoardName& name,
                       const check::Strip& strip) {
  const std::string columns = name.sizes[0].text();
  if (strip.lattice == graph::Lattice::none)
    return fmt::format(
        "the vertices $1$ to ${}$, each joined to the next{}. We also write its vertex $i$ as the "
        "point $(i,1)$.",
        columns, strip.is_ring ? " and the last to the first" : "");
  const auto point = [&](const graph::EndVertex& end, graph::Linear beyond) {
    const graph::Linear column = end.on_right ? name.sizes[0] + beyond : graph::Linear{1} - beyond;
    return fmt::format("$({},{})$", column.text(), end.row);
  };
  std::vector<std::string> ends;
  ends.reserve(name.ends.size() + name.counted.size() + part.points.size());
  for (const graph::EndVertex& end : name.ends)
    ends.push_back(fmt::format("{} = {}", either("$" + end_latex(end.name()) + "$", end.name()),
                               point(end, {end.primes + 1})));
  for (const auto& [first, count] : name.counted)
    ends.push_back(point(first, {1}) + " to " + point(first, count));
  for (const graph::Spot& spot : part.points) ends.push_back(spot_name(spot));
  std::vector<graph::Point> steps = strip.steps;
  std::erase_if(steps, [](graph::Point step) { return step < graph::Point{}; });
  return fmt::format("the points $(i,j)$ with ${} ≤ i ≤ {}$ and $1 ≤ j ≤ {}${}. {}{}.",
                     strip.is_trapezoid ? 'j' : '1', columns, strip.rows,
                     ends.empty() ? "" : ", and the further points " + listed(ends),
                     joined_by(steps),
                     strip.is_ring ? fmt::format(", with $i$ taken modulo ${}$", columns) : "");
}

}  // namespace

const check::Notation in_print{literal, as_formula, "≥"};

Naming::Naming(const check::Subject& subject, std::string_view given, std::string_view letters,
               Medium medium)
    : subject_(literal(check::with_marks(subject))) {
  if (medium == Medium::text && given.empty()) return;
  std::string name = given.empty() ? customary_name(subject) : std::string(given);
  is_telling_ = !name.empty();
  if (!is_telling_) name = letters.empty() ? "G" : fmt::format("G_{{{}}}", letters);
  name_ = either(as_formula(name), name);
}

std::string Naming::board() const { return name_.empty() ? "The board" : "The board " + name_; }

std::string Naming::title(std::string_view otherwise) const {
  return is_telling_ ? name_ : std::string(otherwise);
}

std::string Naming::claim(std::string_view sentence) const {
  const std::size_t place = sentence.find(subject_);
  if (name_.empty() || place == std::string_view::npos) return std::string(sentence);
  return std::string(sentence.substr(0, place)) + name_ +
         with_formulas(sentence.substr(place + subject_.size()));
}

std::string family_definition(const graph::Family& family, std::string_view board,
                              base::Budget& budget) {
  const auto strips = check::strips_of(family);
  std::string text = strips.size() > 1 ? sum_of(board, strips.size()) : "";
  for (std::size_t k = 0; k < strips.size(); ++k) {
    const graph::Family::Part& part = family.parts()[k];
    text += strips.size() > 1 ? fmt::format("Part~{} consists of ", k + 1)
                              : fmt::format("{} consists of ", board);
    if (part.name && strips[k]) {
      text += strip_text(part, *part.name, *strips[k]) + " ";
      for (std::size_t leaf = 0; leaf < part.stems.size(); ++leaf)
        text += leaf_definition(leaf + 1, spot_name(part.stems[leaf]));
    } else {
      const graph::MarkedGraph fixed = graph::parse_board(part.text, budget);
      text += Chart(fixed, budget).vertices_and_edges() + " ";
    }
  }
  text += marks_definition(check::subject_of(family));
  const auto can_be_missing = [](const graph::Spot* spot) {
    return spot->divisor > 1 || spot->has(1);
  };
  return std::ranges::any_of(family.spots(), can_be_missing)
             ? text + " We consider only the boards on which these places exist."
             : text;
}

std::string marks_definition(const check::Subject& subject) {
  if (subject.marks.empty()) return {};
  return "Play starts with " + literal(subject.marks) +
         ". Only its owner may colour a tinted vertex, and nobody a removed one.";
}

}  // namespace snortlab::explain
