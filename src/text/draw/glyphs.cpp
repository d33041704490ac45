#include "draw/glyphs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace snortlab::draw {
namespace {

constexpr double key_text_size = 8;
constexpr double key_radius = 4.6;
constexpr double least_key_width = 250;

Style style_of(Look look) {
  switch (look) {
    case Look::blue:
      return {Ink::blue, Ink::blue, 0.8};
    case Look::red:
      return {Ink::red, Ink::red, 0.8};
    case Look::blue_tint:
      return {Ink::blue_tint, Ink::blue, 0.8};
    case Look::red_tint:
      return {Ink::red_tint, Ink::red, 0.8};
    case Look::dead:
      return {Ink::white, Ink::faint, 0.6};
    default:
      return {Ink::white, Ink::black, 0.7};
  }
}

void outline(Scene& scene, Spot at, double radius, bool square, Style style) {
  if (!square) return scene.add(Circle{at, radius, style});
  const double half = 0.9 * radius;
  scene.add(Polyline{{at + Spot{-half, -half}, at + Spot{half, -half}, at + Spot{half, half},
                      at + Spot{-half, half}},
                     style,
                     true});
}

struct KeyEntry {
  std::string text;
  std::function<void(Scene&, Spot)> sample;
};

std::vector<KeyEntry> key_entries(const Diagram& diagram) {
  const Overlay& overlay = diagram.overlay;
  const bool left = overlay.player == Player::left;
  std::vector<KeyEntry> entries;
  const auto any = [&](auto test) { return std::ranges::any_of(diagram.nodes, test); };
  const auto add_vertex = [&](std::string text, Diagram::Appearance node, std::string inside = {}) {
    entries.push_back({std::move(text), [node, inside = std::move(inside)](Scene& scene, Spot at) {
                         draw_vertex(scene, at, key_radius, node);
                         if (!inside.empty()) scene.add(Label{at, inside, 6.5});
                       }});
  };

  if (overlay.first_move)
    entries.push_back({"first move", [left, player = overlay.player](Scene& scene, Spot at) {
                         draw_vertex(scene, at, 3.6, {left ? Look::blue : Look::red});
                         draw_ring(scene, at, 3.6, player);
                       }});
  for (const bool wins : {true, false})
    if (std::ranges::count(overlay.verdicts, wins, &std::pair<Vertex, bool>::second) > 0)
      entries.push_back(
          {fmt::format("{} {} by starting here", left ? "Left" : "Right", wins ? "wins" : "loses"),
           [wins, player = overlay.player](Scene& scene, Spot at) {
             const double radius = wins ? 3.6 : key_radius;
             draw_vertex(scene, at, radius, {});
             draw_verdict(scene, at, radius, player, wins);
           }});
  if (any([](const auto& node) { return node.look == Look::blue_tint && !node.ignored; }))
    add_vertex("Left only", {Look::blue_tint});
  if (any([](const auto& node) { return node.look == Look::red_tint && !node.ignored; }))
    add_vertex("Right only", {Look::red_tint});
  if (any([](const auto& node) { return node.ignored; }))
    add_vertex("ignored", {.look = left ? Look::blue_tint : Look::red_tint, .ignored = true});
  if (!overlay.ignored_edges.empty())
    entries.push_back({"ignored edge", [](Scene& scene, Spot at) {
                         scene.line(at - Spot{5.5, 0}, at + Spot{5.5, 0}, ignored_edge_style);
                       }});
  if (!overlay.parts[0].empty())
    entries.push_back({overlay.has_window ? "stretches" : "halves", [](Scene& scene, Spot at) {
                         scene.add(Circle{at - Spot{2.5, 0}, key_radius, {Ink::half_a}});
                         scene.add(Circle{at + Spot{2.5, 0}, key_radius, {Ink::half_b}});
                       }});
  if (!overlay.frontier.empty()) add_vertex("frontier", {.frontier = true});
  for (const bool alike : {true, false}) {
    const auto found = std::ranges::find_if(diagram.answers, [&](const Diagram::Answer& answer) {
      return answer.numbered_alike == alike;
    });
    if (found == diagram.answers.end()) continue;
    const int number = diagram.nodes[found->move].pair;
    const std::string one_way = overlay.are_replies
                                    ? fmt::format("the first reply to {0} is {0}′", number)
                                    : fmt::format("{0} is answered at {0}′", number);
    add_vertex(alike ? "equal numbers are paired" : one_way, {}, std::to_string(number));
  }
  if (overlay.has_window) add_vertex("window", {});
  return entries;
}

}  // namespace

void draw_vertex(Scene& scene, Spot at, double radius, const Diagram::Appearance& node) {
  Style style = style_of(node.look);
  if (node.frontier) style.width = std::min(1.9, 0.34 * radius);
  outline(scene, at, radius, node.look == Look::red || node.look == Look::red_tint, style);
  if (node.look != Look::dead && !node.ignored) return;
  const double arm = (node.look == Look::dead ? 0.4 : 0.7) * radius;
  const Style cross{.stroke = node.look == Look::dead ? Ink::grey : style.stroke, .width = 0.7};
  scene.line(at + Spot{-arm, arm}, at + Spot{arm, -arm}, cross);
  if (node.look == Look::dead) scene.line(at + Spot{-arm, -arm}, at + Spot{arm, arm}, cross);
}

void draw_ring(Scene& scene, Spot at, double radius, Player player) {
  outline(scene, at, radius + std::min(2.6, 0.5 * radius), player == Player::right,
          {.stroke = player == Player::left ? Ink::blue : Ink::red, .width = 0.8});
}

void draw_verdict(Scene& scene, Spot at, double radius, Player player, bool wins) {
  const auto within = [&](double x, double y) { return at + Spot{x, y} * radius; };
  if (!wins)
    return scene.line(within(-0.35, 0), within(0.35, 0), {.stroke = Ink::grey, .width = 0.7});
  draw_ring(scene, at, radius, player);
  scene.add(
      Polyline{{within(-0.45, 0.05), within(-0.12, 0.4), within(0.45, -0.38)},
               {.stroke = player == Player::left ? Ink::blue : Ink::red, .width = radius / 5}});
}

void write_inside(Scene& scene, Spot at, double radius, Look look, const std::string& text) {
  Label label{at, text, 8};
  label.size *= std::min(1.0, (2 * radius - 3.5) / label.width());
  if (look == Look::blue || look == Look::red) label.ink = Ink::white;
  scene.add(std::move(label));
}

void draw_key(Scene& scene, const Diagram& diagram, double room) {
  constexpr double text_offset = 17;
  constexpr double gap = 4;
  const std::vector<KeyEntry> entries = key_entries(diagram);
  const auto width_of = [](const KeyEntry& entry) {
    return text_offset + Label{{}, entry.text, key_text_size}.room() + gap;
  };
  const Box frame = scene.frame();
  double total = 0;
  for (const KeyEntry& entry : entries) total += width_of(entry);
  const double widest = std::max(frame.width(), room);
  const double rows = std::ceil(total / std::clamp(least_key_width, frame.width(), widest));

  double y = frame.high.y + 11;
  for (std::size_t first = 0, end = 0; first < entries.size(); first = end, y += 14) {
    double width = 0;
    // Rows of about equal length look better than a full one and a stub.
    while (end < entries.size() && width + width_of(entries[end]) / 2 <= total / rows + 1e-6 &&
           width + width_of(entries[end]) + gap <= widest)
      width += width_of(entries[end++]);
    if (end == first) width += width_of(entries[end++]);
    double x = frame.low.x + (frame.width() - width + gap) / 2;
    for (std::size_t k = first; k < end; x += width_of(entries[k++])) {
      entries[k].sample(scene, {x + 7, y});
      scene.add(Label{{x + text_offset, y}, entries[k].text, key_text_size, Align::start});
    }
  }
}

}  // namespace snortlab::draw
