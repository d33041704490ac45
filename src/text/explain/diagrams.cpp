#include "explain/diagrams.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "base/text.hpp"
#include "explain/taxed_words.hpp"

namespace snortlab::explain {
namespace {

/// "a", or "a′" for an image of that line. Letters that are coordinates or look like digits are
/// skipped.
std::string letter_of(const Diagram::Lines& lines, const Line& line) {
  constexpr std::string_view letters = "abcdefghmpqrtuvwxyz";
  const auto own = std::ranges::find(lines, line.like ? line.like->first : line.move, &Line::move);
  const auto place = static_cast<std::size_t>(
      std::count_if(lines.begin(), own, [](const Line& one) { return !one.like; }));
  const std::size_t round = place / letters.size();
  return letters[place % letters.size()] + (round == 0 ? "" : std::to_string(round + 1)) +
         (line.like ? "′" : "");
}

class DiagramWriter {
 public:
  DiagramWriter(const Argument& argument, const Diagram& diagram, const check::Win& win,
                Chart& chart, Medium medium)
      : argument_(argument),
        diagram_(diagram),
        game_(argument.games[diagram.opening]),
        win_(win),
        chart_(chart) {
    if (std::ranges::any_of(diagram.theirs, [&](Vertex v) { return game_.frontier[v]; })) {
      overlay_ = window_overlay(game_, win);
      std::erase_if(overlay_.frontier,
                    [&](Vertex f) { return !is_his(f) && !is_his(game_.copy[f]); });
    }
    overlay_.fades_dead = true;
    std::visit([&](const auto& reason) { mark(reason); }, diagram.reason);
    if (medium == Medium::latex)
      pictures_ = chart.position_pictures(diagram.mine, diagram.theirs, overlay_);
  }

  void write(Page& page, std::size_t number, std::string_view where) {
    // A picture without a frontier says all, whichever board it comes from.
    if (!pictures_.empty() && overlay_.frontier.empty() && !game_.graph.points().empty() &&
        std::holds_alternative<check::Strategy>(win_.play))
      where = {};
    std::string title = fmt::format("#Diagram {}#{}.", number + 1,
                                    where.empty() ? "" : fmt::format(" ({})", where));
    if (diagram_.taxed != nullptr)
      title += taxed_title(*diagram_.taxed);
    else if (std::holds_alternative<check::Strategy>(win_.play))
      title += fmt::format(" Lead ${}$.", diagram_.lead);
    const std::string text =
        copies() + std::visit([&](const auto& reason) { return words(reason); }, diagram_.reason);
    const auto* lines = std::get_if<Diagram::Lines>(&diagram_.reason);
    if (pictures_.empty()) {
      page.paragraphs(fmt::format("{} {}{}", title, options(), text));
    } else {
      page.figure(pictures_, fmt::format("{} {}", title, text), lines == nullptr);
    }
    if (lines != nullptr) page.table(rows(*lines));
  }

 private:
  [[nodiscard]] bool is_his(Vertex v) const {
    return std::ranges::binary_search(diagram_.theirs, v);
  }
  [[nodiscard]] const check::Split* split() const { return std::get_if<check::Split>(&win_.play); }

  [[nodiscard]] bool has_crowded_label() const {
    return std::ranges::any_of(overlay_.labels, [](const auto& label) {
      return label.second.find(',') != std::string::npos;
    });
  }

  /// In place of a picture. A win by a pairing starts from all that the first move leaves.
  [[nodiscard]] std::string options() const {
    if (!std::holds_alternative<check::Strategy>(win_.play)) return {};
    std::vector<Vertex> frontier;
    std::vector<Vertex> window;
    for (const Vertex v : diagram_.theirs) (game_.frontier[v] ? frontier : window).push_back(v);
    const auto sentence = [&](std::string_view whose, const std::vector<Vertex>& list) {
      return list.empty() ? "" : fmt::format("{}: {}. ", whose, chart_.names(list));
    };
    return sentence("Her options", diagram_.mine) + sentence("His options", window) +
           sentence("His options in the frontier", frontier);
  }

  void mark(const Diagram::Lines& lines) {
    for (const Line& line : lines) {
      const std::string letter = letter_of(lines, line);
      if (line.move) overlay_.labels.emplace_back(*line.move, letter);
      for (const Vertex v : line.dominated) overlay_.labels.emplace_back(v, "≤" + letter);
    }
  }

  void mark(const check::Pairs& pairs) {
    const std::map<Vertex, Vertex> answers(pairs.begin(), pairs.end());
    std::map<Vertex, std::string> labels;
    std::size_t count = 0;
    for (const auto& [move, answer] : answers) {
      const auto back = answers.find(answer);
      const bool is_mutual = back != answers.end() && back->second == move;
      if (is_mutual && answer < move) continue;
      const std::string number = std::to_string(++count);
      labels[move].insert(0, labels[move].empty() ? number : number + ",");
      labels[answer] += (labels[answer].empty() ? "" : ",") + number + (is_mutual ? "" : "′");
    }
    overlay_.labels.assign(labels.begin(), labels.end());
    if (split() == nullptr) return;
    overlay_.parts = split()->halves;
    overlay_.ignored_edges = split()->ignored_edges;
  }

  void mark(const Diagram::Stars& stars) {
    for (std::size_t k = 0; k < stars.size(); ++k) {
      std::vector<Vertex> members;
      std::ranges::set_union(stars[k].taken, stars[k].saved, std::back_inserter(members));
      for (const Vertex v : members)
        overlay_.labels.emplace_back(v,
                                     fmt::format("{}{}", k + 1, v == stars[k].centre ? "∗" : ""));
    }
  }

  void mark(const Diagram::Parts& parts) {
    for (std::size_t k = 0; k < parts.size(); ++k)
      for (const Vertex v : parts[k].vertices)
        overlay_.labels.emplace_back(v, std::to_string(k + 1));
  }

  void mark(const Bill& /*bill*/) {}

  [[nodiscard]] std::string copies() const {
    if (overlay_.frontier.empty()) return {};
    const auto map =
        chart_.has_coordinates() ? isometry_for(game_.graph, win_.stretches) : std::nullopt;
    if (map)
      return fmt::format("The copy of ${}${} is ${}$. ", chart_.any_vertex(),
                         map->is_involution() ? "" : " in $A$", chart_.formula(*map));
    std::vector<std::string> items;
    for (const Vertex f : overlay_.frontier)
      if (f < game_.copy[f]) items.push_back(chart_.name(f) + "$↔$" + chart_.name(game_.copy[f]));
    return fmt::format("Copies: {}. ", listed(items));
  }

  [[nodiscard]] std::string words(const Diagram::Lines& lines) const {
    std::vector<std::string> maps;
    for (const Line& line : lines) {
      if (!line.like) continue;
      const std::string map =
          fmt::format("${} ↦ {}$", chart_.any_vertex(), chart_.formula(line.like->second));
      if (std::ranges::count(maps, map) == 0) maps.push_back(map);
    }
    return maps.empty() ? "" : fmt::format("It is symmetric under {}.", listed(maps));
  }

  /// Her answers as a formula, if an isometry gives them all.
  [[nodiscard]] std::optional<std::string> formula_of(const check::Pairs& pairs) const {
    constexpr std::size_t fewest_pairs = 5;
    if (!chart_.has_coordinates() || pairs.size() < fewest_pairs) return std::nullopt;
    const auto map = isometry_for(game_.graph, pairs);
    if (!map) return std::nullopt;
    return fmt::format("${}$ at ${}$", chart_.any_vertex(), chart_.formula(*map));
  }

  [[nodiscard]] std::string words(const check::Pairs& pairs) const {
    std::string text = "A pairing";
    if (const auto formula = formula_of(pairs)) {
      text += ": she answers " + *formula;
    } else if (pictures_.empty() ? !pairs.empty() : has_crowded_label()) {
      std::vector<std::string> items;
      for (const auto& [move, answer] : pairs)
        items.push_back(chart_.name(move) + " at " + chart_.name(answer));
      text += ": she answers " + listed(items);
    }
    text += ".";
    if (split() == nullptr || pictures_.empty()) return text;
    return text + fmt::format(
                      " Without {}her other options, the board falls into two isomorphic halves, "
                      "which are shaded.",
                      split()->ignored_edges.empty() ? "" : "the dashed edges and ");
  }

  [[nodiscard]] std::string words(const Diagram::Stars& stars) const {
    std::vector<std::string> weights;
    std::string sum = std::to_string(diagram_.lead);
    for (std::size_t k = 0; k < stars.size(); ++k) {
      const Star& star = stars[k];
      weights.push_back(fmt::format("${}+{} = {}${}", star.taken.size(), star.saved.size(),
                                    star.weight(),
                                    pictures_.empty() ? " at " + chart_.name(star.centre) : ""));
      if (k % 2 == 1) sum += fmt::format("+{}", star.weight());
    }
    if (diagram_.taxed != nullptr)
      return fmt::format("Stars, of the weights {}. {}", listed(weights),
                         taxed_stars(stars, diagram_));
    return fmt::format(
        "Stars, of the weights {}. Her lead and every second weight reach his options: ${} ≥ {}$.",
        listed(weights), sum, diagram_.theirs.size());
  }

  [[nodiscard]] std::string words(const Diagram::Parts& parts) const {
    std::string text = "A sum.";
    for (std::size_t k = 0; k < parts.size(); ++k)
      text +=
          fmt::format(" Its {} part, {}with lead ${}$, {}.", k == 0 ? "first" : "second",
                      pictures_.empty() ? "on " + chart_.names(parts[k].vertices) + ", " : "",
                      parts[k].then.count.lead, predicate(parts[k].then, argument_, win_, chart_));
    return text;
  }

  [[nodiscard]] std::string words(const Bill& bill) const {
    return taxed_sum(bill, parts_of(bill), diagram_.lead);
  }

  [[nodiscard]] std::string parts_of(const Bill& bill) const {
    std::string text;
    std::size_t hidden = 0;
    for (const Reference& part : bill.parts)
      if (part.diagram >= argument_.diagrams.size())
        ++hidden;
      else
        text += (text.empty() ? "" : ", ") + covered(part, argument_, chart_);
    if (hidden > 0)
      text += fmt::format("{}{} not shown", text.empty() ? "" : ", and ",
                          base::counted(hidden, "diagram", "diagrams"));
    return text.empty() ? "empty" : text;
  }

  [[nodiscard]] std::string spaced(const std::vector<Vertex>& vertices) const {
    std::string text;
    for (const Vertex v : vertices) text += (text.empty() ? "" : " ") + chart_.name(v);
    return text;
  }

  [[nodiscard]] std::vector<Page::Row> rows(const Diagram::Lines& lines) const {
    std::vector<Page::Row> table{
        {"", "he plays", "threatening", "she answers", "covering", "count", "dominated moves"}};
    for (const Line& line : lines) {
      const std::string letter = letter_of(lines, line);
      const std::string move = line.move ? chart_.name(*line.move) : "spare";
      const std::string dominated = pictures_.empty() ? spaced(line.dominated) : "";
      if (line.like) {
        if (pictures_.empty())
          table.push_back({letter, move, "", "by symmetry", "", "", dominated});
        continue;
      }
      if (diagram_.taxed != nullptr) {
        table.push_back({line.move ? letter : "", line.move ? move : "nothing", "",
                         line.answer ? chart_.name(*line.answer) : "open", parts_of(line.bill),
                         taxed_count(line, *diagram_.taxed), dominated});
        continue;
      }
      const std::string answer = line.answer ? chart_.name(*line.answer) : "spare";
      table.push_back({letter, move, spaced(line.threatened),
                       line.answer && game_.frontier[*line.answer] ? answer + ", the copy" : answer,
                       covered(line.then, argument_, chart_), count_text(line.then.count),
                       dominated});
    }
    return table;
  }

  const Argument& argument_;
  const Diagram& diagram_;
  const check::Game& game_;
  const check::Win& win_;
  Chart& chart_;
  draw::Overlay overlay_;
  std::vector<draw::Scene> pictures_;
};

}  // namespace

draw::Overlay window_overlay(const check::Game& game, const check::Win& win) {
  draw::Overlay overlay{.has_window = !win.stretches.empty()};
  for (const auto& [a, b] : win.stretches) {
    overlay.parts[0].push_back(a);
    overlay.parts[1].push_back(b);
    if (game.frontier[a]) overlay.frontier.insert(overlay.frontier.end(), {a, b});
  }
  return overlay;
}

std::string covered(const Reference& reference, const Argument& argument, const Chart& chart) {
  if (!reference.diagram) return "empty";
  if (*reference.diagram >= argument.diagrams.size()) return "not shown";
  const std::string number = std::to_string(*reference.diagram + 1);
  return reference.map ? fmt::format("{} at ${}$", number, chart.formula(*reference.map)) : number;
}

std::string count_text(const Count& count) {
  return fmt::format("${}+{}-{} ≥ {}$", count.lead, count.hers, count.his, count.needed);
}

std::string predicate(const Reference& reference, const Argument& argument, const check::Win& win,
                      const Chart& chart) {
  if (!reference.diagram && reference.count.his == 0 && reference.count.lead == 0)
    return win.stretches.empty() ? "leaves him no move"
                                 : "leaves him no move in the window, so that she only has to copy";
  if (reference.diagram >= argument.diagrams.size()) return "is won by a diagram that is not shown";
  const std::string what =
      reference.diagram ? "Diagram~" + covered(reference, argument, chart) : "the empty position";
  if (reference.is_exact) return "is " + what;
  return fmt::format("covers {}, with the count {}", what, count_text(reference.count));
}

std::string worked_example(const Argument& argument, std::size_t number, const Chart& chart) {
  const Diagram& diagram = argument.diagrams[number];
  const check::Game& game = argument.games[diagram.opening];
  const auto* lines = std::get_if<Diagram::Lines>(&diagram.reason);
  if (lines == nullptr || diagram.taxed != nullptr) return {};
  const auto is_plain = [&](const Line& line) {
    const std::optional<std::size_t> next = line.then.diagram;
    return line.move && line.answer && line.then.count.his > 0 && !line.then.map &&
           (!next || (*next < argument.diagrams.size() &&
                      argument.diagrams[*next].opening == diagram.opening));
  };
  const Line* best = nullptr;
  const auto interest = [](const Line& line) {
    return std::pair(line.then.diagram.has_value(), line.then.count.hers > 0);
  };
  for (const Line& line : *lines)
    if (is_plain(line) && (best == nullptr || interest(line) > interest(*best))) best = &line;
  if (best == nullptr) return {};

  const Vertex move = best->move.value_or(0);
  const Vertex answer = best->answer.value_or(0);
  const auto near = [&](Vertex u, Vertex v) { return u == v || game.graph.adjacent(u, v); };
  const Diagram next = best->then.diagram ? argument.diagrams[*best->then.diagram] : Diagram{};
  std::vector<Vertex> his = diagram.theirs;
  std::erase_if(his, [&](Vertex u) { return u == move || near(u, answer); });
  std::vector<Vertex> free = diagram.mine;
  std::erase_if(free, [&](Vertex v) {
    return v == answer || near(v, move) || std::ranges::binary_search(next.mine, v) ||
           std::ranges::any_of(his, [&](Vertex u) { return near(u, v); });
  });
  std::erase_if(his, [&](Vertex u) {
    return game.frontier[u] || std::ranges::binary_search(next.theirs, u);
  });
  const Count& count = best->then.count;
  const bool has_frontier =
      std::ranges::any_of(diagram.theirs, [&](Vertex u) -> bool { return game.frontier[u]; });
  return fmt::format(
      "#An example.# In row~{} of Diagram~{} he plays {}, which takes that vertex and its "
      "neighbours from her. She answers {}, which does the same to him. "
      "What is left {}. Beyond that he has {}{}, so $x = {}$.{} {}, so $y = {}$; she gives up the "
      "rest. With the leads $d = {}$ and $d′ = {}$, the count is {}.",
      letter_of(*lines, *best), number + 1, chart.name(move), chart.name(answer),
      best->then.diagram
          ? fmt::format("holds all the options of Diagram~{}", *best->then.diagram + 1)
          : "is compared with the empty position",
      chart.names(his), has_frontier ? " in the window" : "", count.his,
      has_frontier ? " His extra options in the frontier are not counted, since she copies them."
                   : "",
      free.empty() ? "None of her further options is out of his reach"
                   : "Of her further options, he cannot take away " + chart.names(free),
      count.hers, count.lead, count.needed, count_text(count));
}

void write_diagram(Page& page, const Argument& argument, std::size_t number, const check::Win& win,
                   Chart& chart, std::string_view where) {
  const Diagram& diagram = argument.diagrams[number];
  DiagramWriter(argument, diagram, win, chart, page.medium()).write(page, number, where);
}

}  // namespace snortlab::explain
