#include "explain/author.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/players.hpp"
#include "explain/pairings.hpp"
#include "explain/tables.hpp"
#include "finite/wins.hpp"

namespace snortlab::explain {
namespace {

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

Author::Author(Page& on, const Request& request, const Author* before, base::Budget& budget)
    : page(on), request_(request), budget_(budget) {
  if (before == nullptr) return;
  earlier_diagrams_ = before->earlier_diagrams_ + before->argument_.diagrams.size();
  earlier_claims_ = before->earlier_claims_ + before->claims_.size();
}

Author::Entry Author::add(const check::BoardCertificate& certificate, const std::string& where) {
  Entry entry{charts_.emplace_back(*certificate.board, budget_), {}, &certificate};
  for (const Player starter : {Player::left, Player::right}) {
    const auto& win = starter == Player::left ? certificate.left_first : certificate.right_first;
    has_tables_ = has_tables_ || (win && win->segments);
    if (!win || win->segments) continue;
    entry.openings.push_back(openings_.size());
    openings_.push_back({certificate.board.get(), starter, &*win, entry.chart.has_coordinates()});
    const bool is_one_of_two = certificate.left_first && certificate.right_first;
    homes_.push_back({&entry.chart, &*win,
                      !is_one_of_two ? where
                                     : fmt::format("{}{}{} starts", where,
                                                   where.empty() ? "" : ", ", name_of(starter))});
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

std::string Author::pairing_predicate(const Entry& entry, std::size_t index) {
  const check::Game& played = game(index);
  const check::Win& win = *openings_[index].win;
  if (std::ranges::find(played.theirs, true) == played.theirs.end()) return "leaves him no move";
  const check::Pairs pairs = answers_of(played, win);
  if (pairs.empty()) return "leaves him no move in the window, so that she only has to copy";
  const std::string drawn = figure(entry, index);
  return fmt::format("has {}{}, so she wins by {}",
                     drawn.empty() ? "a pairing" : "the pairing of " + drawn,
                     answers_text(pairs, played.graph, entry.chart, !drawn.empty()),
                     cite(win.stretches.empty() ? "1" : "2"));
}

std::string Author::start(const Entry& entry, std::size_t index) {
  const std::string outcome =
      openings_[index].is_pairing()
          ? pairing_predicate(entry, index)
          : predicate(argument_.starts[index], argument_, *openings_[index].win, entry.chart);
  if (const auto& induction = openings_[index].win->induction) {
    const auto move = openings_[index].win->first_move;
    return fmt::format(
        "{}. A part of the position is then made of {}. The claims are stated below, and are true "
        "by {}. What is left has the lead {}, and {}.",
        move ? "She starts at " + entry.chart.name(*move) : "He starts",
        made_of(index, induction->uses), cite("5"), argument_.games[index].spare, outcome);
  }
  if (const auto move = openings_[index].win->first_move)
    return fmt::format("She starts at {}. The position then {}.", entry.chart.name(*move), outcome);
  return fmt::format("He starts. The position {}.", outcome);
}

void Author::write_wins(const Entry& entry, std::string_view title) {
  for (const std::size_t index : entry.openings) {
    const check::Win& win = *openings_[index].win;
    std::string text = std::string(std::exchange(title, {})) + " " + roles(entry, index);
    if (!win.stretches.empty()) {
      const std::string drawn = figure(entry, index);
      text += window_text(entry.chart, openings_[index].board->graph, win.stretches) +
              fmt::format(
                  " Every vertex of the stretches is safe when he first moves{}, so by {} it is "
                  "enough that "
                  "she wins the finite game. ",
                  drawn.empty() ? "" : " (" + drawn + ")", cite("2"));
    }
    page.paragraphs(text + start(entry, index));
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
      fmt::format("{} Let {} start. {} The bounds on the position's segments then add up to $R_0 > "
                  "0$, so she wins. {}",
                  title, name_of(starter),
                  win.first_move ? fmt::format("She is {}, and plays {}.", name_of(starter),
                                               entry.chart.name(*win.first_move))
                                 : fmt::format("She is {}.", name_of(opponent(starter))),
                  tables_text(*win.segments)));
}

std::string Author::too_long(std::size_t wanted) const {
  const std::vector<std::size_t>& counts = argument_.to_depth;
  const auto fitting = std::prev(std::ranges::upper_bound(counts, most_diagrams));
  return fmt::format(
      "the proof is too long to print: it takes {}{}, and the limit is {}. --depth {} prints {}",
      diagrams(wanted), wanted < counts.back() ? " to that depth" : "",
      base::with_commas(most_diagrams), fitting - counts.begin(), base::with_commas(*fitting));
}

void Author::argue(Section& section, Uses& uses) {
  const std::size_t depth = request_.depth.value_or(~std::size_t{0} - 1);
  argument_ = explain::argue(openings_, depth, most_diagrams, request_.shares, budget_);
  argument_.earlier = earlier_diagrams_;
  const std::vector<std::size_t>& counts = argument_.to_depth;
  section.diagrams += counts.back();
  section.shown += argument_.diagrams.size();
  if (const std::size_t wanted = counts[std::min(depth, counts.size() - 1)]; wanted > most_diagrams)
    section.limit = too_long(wanted);
  add_uses(argument_, openings_, uses);
}

bool Author::is_from_search() const {
  return has_tables_ || std::ranges::any_of(openings_, [](const Opening& one) {
           return !std::holds_alternative<check::Split>(one.win->play);
         });
}

void Author::begin_proof() {
  std::string text;
  if (has_one_start_)
    text =
        "Where both players have the same options at the start, it does not matter which of them "
        "moves first, and we treat one start only. ";
  Uses uses;
  add_uses(argument_, openings_, uses);
  if (uses.covering && page.medium() == Medium::latex)
    text += fmt::format("Covers and counts are those of {}{}.", cite("3b"),
                        uses.windows ? ", and in a window those of " + cite("3e") : "");
  page.paragraphs(text);
}

std::string Author::example() const {
  std::string text;
  for (std::size_t number = 0; number < argument_.diagrams.size() && text.empty(); ++number)
    text = worked_example(argument_, number, *homes_[argument_.diagrams[number].opening].chart);
  return text;
}

void Author::end_proof() {
  const std::size_t shown = argument_.diagrams.size();
  if (shown > 0) page.heading("The diagrams");
  // In some classes a heading runs into the next paragraph, which must not be a diagram.
  if (shown > 0 && page.medium() == Medium::latex) page.paragraphs("He is to move in each.");
  for (std::size_t number = 0; number < shown; ++number)
    write_diagram(page, argument_, number, homes_);
  if (const std::size_t all = argument_.to_depth.back(); shown < all) {
    page.paragraphs(fmt::format(
        "#This is not the whole proof.# It stops at depth {}, and shows {} of the {}. The checker "
        "of snortlab has verified the rest.",
        request_.depth.value_or(0), base::with_commas(shown), diagrams(all)));
  } else {
    page.paragraphs(page.medium() == Medium::latex ? "This completes the proof.∎"
                                                   : "This completes the proof.");
  }
}

}  // namespace snortlab::explain
