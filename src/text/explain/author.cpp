#include "explain/author.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/players.hpp"
#include "explain/diagrams.hpp"
#include "explain/lemmas.hpp"
#include "explain/tables.hpp"
#include "finite/wins.hpp"

namespace snortlab::explain {
namespace {

constexpr std::string_view rules =
    "In Snort two players take turns to colour a vertex of a graph, Left in blue and Right in red. "
    "Neighbours may not have opposite colours, and a player who cannot move loses.";

std::string diagrams(std::size_t count) { return base::counted(count, "diagram", "diagrams"); }

std::string window_text(const Chart& chart, const graph::Graph& graph,
                        const check::Pairs& stretches) {
  std::vector<Vertex> first;
  std::vector<std::string> pairs;
  for (const auto& [a, b] : stretches) first.push_back(a);
  const auto map = chart.has_coordinates() ? isometry_for(graph, stretches) : std::nullopt;
  if (map)
    return fmt::format(
        "Let the stretch $A$ consist of {}, and let $s$ take ${}$ in $A$ to ${}$ in $B$.",
        chart.runs(first), chart.any_vertex(), chart.formula(*map));
  for (const auto& [a, b] : stretches) pairs.push_back(chart.name(a) + " to " + chart.name(b));
  return fmt::format("Let $s$ map the stretch $A$ onto the stretch $B$ by taking {}.",
                     listed(pairs));
}

}  // namespace

Author::Entry Author::add(const check::BoardCertificate& certificate, const std::string& where) {
  Entry entry{
      charts_.emplace_back(*certificate.board, request_.springs, budget_), {}, &certificate};
  for (const Player starter : {Player::left, Player::right}) {
    const auto& win = starter == Player::left ? certificate.left_first : certificate.right_first;
    has_tables_ = has_tables_ || (win && win->segments);
    if (!win || win->segments) continue;
    entry.openings.push_back(openings_.size());
    openings_.push_back({certificate.board.get(), starter, &*win, entry.chart.has_coordinates()});
    const bool is_one_of_two = certificate.left_first && certificate.right_first;
    homes_.emplace_back(&entry.chart,
                        !is_one_of_two ? where
                                       : fmt::format("{}{}{} starts", where,
                                                     where.empty() ? "" : ", ", name_of(starter)));
  }
  has_one_start_ |= !certificate.left_first || !certificate.right_first;
  for (const std::size_t index : entry.openings) add_claims(index);
  return entry;
}

std::string Author::roles(const Entry& entry, std::size_t index) const {
  const Opening& one = openings_[index];
  if (!entry.certificate->left_first || !entry.certificate->right_first) return {};
  return fmt::format("If {} starts, she is {}. ", name_of(one.starter),
                     name_of(one.win->first_move ? one.starter : opponent(one.starter)));
}

std::string Author::start(const Entry& entry, std::size_t index) const {
  const std::string outcome =
      predicate(argument_.starts[index], argument_, *openings_[index].win, entry.chart);
  if (const auto& induction = openings_[index].win->induction) {
    const auto move = openings_[index].win->first_move;
    return fmt::format(
        "{}. A part of the position is then made of {}. What is left has the lead {}, and {}.",
        move ? "She starts at " + entry.chart.name(*move) : "He starts",
        made_of(index, induction->uses), argument_.games[index].spare, outcome);
  }
  if (const auto move = openings_[index].win->first_move)
    return fmt::format("She starts at {}. The position then {}.", entry.chart.name(*move), outcome);
  return fmt::format("He starts. The position {}.", outcome);
}

void Author::write_wins(const Entry& entry, std::string_view title) {
  for (const std::size_t index : entry.openings) {
    const check::Win& win = *openings_[index].win;
    std::string text = std::string(std::exchange(title, {})) + " " + roles(entry, index);
    if (!win.stretches.empty())
      text += window_text(entry.chart, openings_[index].board->graph, win.stretches) +
              " Every vertex of the stretches is safe when he first moves, so it is enough that "
              "she wins the finite game. ";
    page.paragraphs(text + start(entry, index));
    if (!win.stretches.empty()) figure(entry, index, window_caption);
    write_claims(index);
  }
  for (const Player starter : {Player::left, Player::right})
    if (const auto& win = starter == Player::left ? entry.certificate->left_first
                                                  : entry.certificate->right_first;
        win && win->segments)
      write_win_by_segments(entry, starter, std::exchange(title, {}));
}

void Author::write_win_by_segments(const Entry& entry, Player starter, std::string_view title) {
  const check::Win& win = prove::win_of(*entry.certificate, starter);
  page.paragraphs(
      fmt::format("{} Let {} start. {} The bounds on the position's segments then add up to "
                  "$R(G,0) > 0$, so she "
                  "wins.",
                  title, name_of(starter),
                  win.first_move ? fmt::format("She is {}, and plays {}.", name_of(starter),
                                               entry.chart.name(*win.first_move))
                                 : fmt::format("She is {}.", name_of(opponent(starter)))));
  write_tables(page, *win.segments, budget_);
}

void Author::figure(const Entry& entry, std::optional<std::size_t> index,
                    std::string_view caption) {
  const graph::MarkedGraph& board = *entry.certificate->board;
  draw::Overlay overlay;
  if (index) {
    const Opening& one = openings_[*index];
    overlay = window_overlay(argument_.games[*index], *one.win);
    overlay.player = one.starter;
    overlay.first_move = one.win->first_move;
  }
  if (page.medium() == Medium::latex) {
    if (const auto pictures = entry.chart.board_pictures(overlay); !pictures.empty())
      page.figure(pictures, fmt::format("#Figure {}.# {}", ++figures_, caption), false);
  } else if (entry.chart.has_coordinates() && !board.graph.points().empty() &&
             board.graph.size() <= 200) {
    page.lines(draw::board_text(board, overlay, Layout::automatic, {}, budget_));
  }
}

std::string Author::too_long(std::size_t wanted) const {
  const std::vector<std::size_t>& counts = argument_.to_depth;
  const auto fitting = std::prev(std::ranges::upper_bound(counts, most_diagrams));
  return fmt::format(
      "the proof is too long to print: it takes {}{}, and the limit is {}. --depth {} prints {}",
      diagrams(wanted), wanted < counts.back() ? " to that depth" : "",
      base::with_commas(most_diagrams), fitting - counts.begin(), base::with_commas(*fitting));
}

void Author::write_diagrams(const Section& section) {
  if (section.shown > 0) page.heading("The diagrams");
  for (std::size_t number = 0; number < section.shown; ++number) {
    const std::size_t index = argument_.diagrams[number].opening;
    write_diagram(page, argument_, number, *openings_[index].win, *homes_[index].first,
                  homes_[index].second);
  }
  if (section.shown < section.diagrams) {
    page.paragraphs(fmt::format(
        "#This is not the whole proof.# It stops at depth {}, and shows {} of the {}. The checker "
        "of snortlab has verified the rest.",
        request_.depth.value_or(0), base::with_commas(section.shown), diagrams(section.diagrams)));
  } else {
    page.paragraphs(page.medium() == Medium::latex ? "This completes the proof of the theorem.∎"
                                                   : "This completes the proof.");
  }
}

Section Author::write(const Outline& outline) {
  const std::size_t depth = request_.depth.value_or(~std::size_t{0} - 1);
  argument_ = argue(openings_, depth, most_diagrams, request_.shares, budget_);
  const std::vector<std::size_t>& counts = argument_.to_depth;
  Section section{counts.back(), argument_.diagrams.size()};
  if (const std::size_t wanted = counts[std::min(depth, counts.size() - 1)];
      wanted > most_diagrams) {
    section.limit = too_long(wanted);
    return section;
  }

  const bool is_latex = page.medium() == Medium::latex;
  const Uses uses = uses_of(argument_, openings_);
  page.title("Snort on " + outline.subject);
  if (is_latex) page.paragraphs(rules);
  page.paragraphs("#Theorem.# " + outline.theorem);
  outline.boards();
  if (is_latex) {
    page.heading("Terms and lemmas");
    write_lemmas(page, uses);
    if (has_tables_ || outline.has_tables) write_segment_lemma(page);
    if (outline.further_lemmas) outline.further_lemmas();
  }
  page.heading("Proof of the theorem");
  if (!is_latex && !openings_.empty()) write_summary(page, uses);
  if (has_one_start_)
    page.paragraphs(
        "Where both players have the same options at the start, it does not matter which of them "
        "moves first, and we treat one start only.");
  outline.proof();
  if (is_latex && section.shown > 0) {
    page.heading(fmt::format("How to check the {}",
                             section.shown == 1 ? "diagram" : diagrams(section.shown)));
    write_guide(page, uses);
    std::string example;
    for (std::size_t number = 0; number < section.shown && example.empty(); ++number)
      example =
          worked_example(argument_, number, *homes_[argument_.diagrams[number].opening].first);
    page.paragraphs(example);
  }
  write_diagrams(section);
  section.text = page.finish();
  return section;
}

std::string title_of(const check::Subject& subject) {
  constexpr std::size_t most_bytes_of_marks = 60;
  const std::string name = "`" + literal(subject.name) + "`";
  if (subject.marks.size() > most_bytes_of_marks) return "a position of " + name;
  return subject.marks.empty() ? name : name + " with " + literal(subject.marks);
}

std::string marks_definition(const check::Subject& subject) {
  if (subject.marks.empty()) return {};
  return "Play starts with " + literal(subject.marks) +
         ". Only its owner may colour a tinted vertex, and nobody a removed one.";
}

}  // namespace snortlab::explain
