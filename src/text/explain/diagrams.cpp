#include "explain/diagrams.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "explain/pairings.hpp"
#include "explain/taxed_words.hpp"

namespace snortlab::explain {
namespace {

/// "a", or "a′" for an image of that line. Letters that the lemmas use for numbers, or that look
/// like digits, are skipped.
std::string letter_of(const Diagram::Lines& lines, const Line& line) {
  constexpr std::string_view letters = "abcefghmpqruvwxyz";
  const auto own = std::ranges::find(lines, line.like ? line.like->first : line.move, &Line::move);
  const auto place = static_cast<std::size_t>(
      std::count_if(lines.begin(), own, [](const Line& one) { return !one.like; }));
  const std::size_t round = place / letters.size();
  return letters[place % letters.size()] + (round == 0 ? "" : std::to_string(round + 1)) +
         (line.like ? "′" : "");
}

/// "7", or "7b" for its first image.
std::string diagram_name(const Argument& argument, std::size_t number, std::size_t image = 0) {
  return number_of("diagram", argument.earlier + number + 1) +
         (image == 0 ? "" : std::string(1, static_cast<char>('a' + image)));
}

class DiagramWriter {
 public:
  DiagramWriter(const Argument& argument, const Diagram& diagram, const Home& home, Medium medium)
      : argument_(argument),
        diagram_(diagram),
        game_(argument.games[diagram.opening]),
        win_(*home.win),
        chart_(*home.chart),
        where_(home.where) {
    if (std::ranges::any_of(diagram.theirs, [&](Vertex v) { return game_.frontier[v]; })) {
      overlay_ = window_overlay(game_, win_);
      std::erase_if(overlay_.frontier,
                    [&](Vertex f) { return !is_his(f) && !is_his(game_.copy[f]); });
    }
    overlay_.fades_dead = true;
    std::visit([&](const auto& reason) { mark(reason); }, diagram.reason);
    if (medium == Medium::latex)
      pictures_ = chart_.position_pictures(diagram.mine, diagram.theirs, overlay_);
  }

  /// Adds the pictures of one of its images, each with that name above it.
  void add_image(DiagramWriter image, const graph::Isometry& map, std::size_t number,
                 std::size_t place) {
    images_ += fmt::format(" Diagram~{} is its image under ${} ↦ {}$.",
                           diagram_name(argument_, number, place), chart_.any_vertex(),
                           chart_.formula(map));
    if (pictures_.empty()) return;
    for (draw::Scene& picture : image.pictures_) {
      const draw::Box frame = picture.frame();
      picture.add(draw::Label{.at = {frame.low.x, frame.low.y + 6},
                              .text = fmt::format("({})", static_cast<char>('a' + place))});
      pictures_.push_back(std::move(picture));
    }
  }

  void write(Page& page, std::size_t number) {
    // A picture without a frontier says all, whichever board it comes from.
    const bool says_all =
        !pictures_.empty() && overlay_.frontier.empty() && !game_.graph.points().empty();
    const std::string title =
        fmt::format("#Diagram {}#{}.{}", page.numbered("diagram", argument_.earlier + number + 1),
                    where_.empty() || says_all ? "" : fmt::format(" ({})", where_),
                    diagram_.taxed != nullptr ? taxed_title(*diagram_.taxed)
                                              : fmt::format(" Lead ${}$.", diagram_.lead));
    const std::string text =
        copies() + std::visit([&](const auto& reason) { return words(reason); }, diagram_.reason) +
        images_;
    const auto* lines = std::get_if<Diagram::Lines>(&diagram_.reason);
    if (pictures_.empty()) {
      page.paragraphs(fmt::format("{} {}{}", title, options(), text));
    } else {
      page.diagram(pictures_, fmt::format("{} {}", title, text), lines == nullptr);
    }
    if (lines != nullptr) page.table(rows(*lines));
  }

 private:
  [[nodiscard]] bool is_his(Vertex v) const {
    return std::ranges::binary_search(diagram_.theirs, v);
  }

  /// In place of a picture.
  [[nodiscard]] std::string options() const {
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

  void mark(const check::Pairs& pairs) { overlay_.labels = pair_labels(pairs); }

  void mark(const Diagram::Stars& stars) {
    for (std::size_t k = 0; k < stars.size(); ++k) {
      std::vector<Vertex> members;
      std::ranges::set_union(stars[k].taken, stars[k].saved, std::back_inserter(members));
      for (const Vertex v : members)
        overlay_.labels.emplace_back(
            v, v == stars[k].centre ? fmt::format("({})", k + 1) : std::to_string(k + 1));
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

  [[nodiscard]] std::string words(const check::Pairs& pairs) const {
    return fmt::format("A pairing{}.",
                       answers_text(pairs, game_.graph, chart_, !pictures_.empty()));
  }

  [[nodiscard]] std::string words(const Diagram::Stars& stars) const {
    std::vector<std::string> gains;
    std::string sum = std::to_string(diagram_.lead);
    for (std::size_t k = 0; k < stars.size(); ++k) {
      const Star& star = stars[k];
      gains.push_back(fmt::format("${}+{} = {}${}", star.taken.size(), star.saved.size(),
                                  star.gain(),
                                  pictures_.empty() ? " at " + chart_.name(star.centre) : ""));
      if (k % 2 == 1) sum += fmt::format("+{}", star.gain());
    }
    if (diagram_.taxed != nullptr)
      return fmt::format("Stars, with the gains {}. {}", listed(gains),
                         taxed_stars(stars, diagram_));
    return fmt::format(
        "Stars, with the gains {}. Her lead and every second gain reach his options: ${} ≥ {}$.",
        listed(gains), sum, diagram_.theirs.size());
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
  std::string where_;
  std::string images_;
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
  const std::string number = diagram_name(argument, *reference.diagram, reference.image);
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
           line.then.image == 0 &&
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
      "What is left {}. Beyond that he has {}{}, so $|X| = {}$.{} {}, so $|Y| = {}$. She gives up "
      "the "
      "rest. With the leads $d = {}$ and $d′ = {}$, the count is {}.",
      letter_of(*lines, *best), diagram_name(argument, number), chart.name(move),
      chart.name(answer),
      best->then.diagram ? fmt::format("holds all the options of Diagram~{}",
                                       diagram_name(argument, *best->then.diagram))
                         : "is compared with the empty position",
      chart.names(his), has_frontier ? " in the window" : "", count.his,
      has_frontier ? " His extra options in the frontier are not counted, since she copies them."
                   : "",
      free.empty() ? "None of her further options is out of his reach"
                   : "Of her further options, he cannot take away " + chart.names(free),
      count.hers, count.lead, count.needed, count_text(count));
}

void write_diagram(Page& page, const Argument& argument, std::size_t number,
                   std::span<const Home> homes) {
  const auto writer_of = [&](const Diagram& diagram) {
    return DiagramWriter(argument, diagram, homes[diagram.opening], page.medium());
  };
  DiagramWriter writer = writer_of(argument.diagrams[number]);
  for (std::size_t place = 0; const auto& [map, image] : argument.images[number])
    writer.add_image(writer_of(image), map, number, ++place);
  writer.write(page, number);
}

}  // namespace snortlab::explain
