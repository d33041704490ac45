#include "explain/orientation.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace snortlab::explain {
namespace {

using graph::Isometry;

/// `first`, and then `second`.
Isometry composed(const Isometry& first, const Isometry& second) {
  return {second.a * first.a + second.b * first.c, second.a * first.b + second.b * first.d,
          second.c * first.a + second.d * first.c, second.c * first.b + second.d * first.d,
          second(first.shift)};
}

bool turns_alike(const Isometry& one, const Isometry& other) {
  return one.a == other.a && one.b == other.b && one.c == other.c && one.d == other.d;
}

void set_map(Reference& reference, const Isometry& map) {
  reference.map = is_identity(map) ? std::nullopt : std::optional(map);
}

/// A reference, from a position on the board of this opening.
struct Call {
  Reference* reference;
  std::size_t opening;

  [[nodiscard]] Isometry map() const { return reference->map.value_or(Isometry{}); }
};

class Orienter {
 public:
  Orienter(Argument& argument, std::span<const Opening> openings, base::Budget& budget)
      : argument_(argument),
        openings_(openings),
        budget_(budget),
        calls_(argument.diagrams.size()) {}

  void run() {
    std::vector<Diagram>& diagrams = argument_.diagrams;
    argument_.images.resize(diagrams.size());
    for (std::size_t k = 0; k < argument_.starts.size(); ++k) note(argument_.starts[k], k);
    // All that refer to a diagram have more options, so they are settled before it.
    std::vector<std::size_t> order(diagrams.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t k) {
      return diagrams[k].mine.size() + diagrams[k].theirs.size();
    });
    for (const std::size_t number : order) {
      turn(number);
      add_images(number);
      for_each_reference(diagrams[number],
                         [&](Reference& one) { note(one, diagrams[number].opening); });
    }
  }

 private:
  void note(Reference& reference, std::size_t opening) {
    if (reference.diagram && *reference.diagram < calls_.size())
      calls_[*reference.diagram].push_back({&reference, opening});
  }

  void turn(std::size_t number) {
    const std::vector<Call>& calls = calls_[number];
    const auto support = [&](const Isometry& map) {
      budget_.step(calls.size());
      return std::ranges::count_if(calls,
                                   [&](const Call& one) { return turns_alike(one.map(), map); });
    };
    if (2 * support({}) >= std::ssize(calls)) return;
    const Call best =
        std::ranges::max(calls, {}, [&](const Call& one) { return support(one.map()); });
    const Isometry map = best.map();
    argument_.diagrams[number] = moved(argument_.diagrams[number], map, best.opening);
    for (const Call& call : calls) set_map(*call.reference, composed(map.inverse(), call.map()));
  }

  void add_images(std::size_t number) {
    std::vector<Image>& images = argument_.images[number];
    for (const Call& call : calls_[number]) {
      const Isometry map = call.map();
      if (turns_alike(map, {})) continue;
      const auto place = static_cast<std::size_t>(
          std::ranges::find_if(images,
                               [&](const Image& one) { return turns_alike(one.map, map); }) -
          images.begin());
      if (place == images.size())
        images.push_back({map, moved(argument_.diagrams[number], map, call.opening)});
      call.reference->image = place + 1;
      set_map(*call.reference, composed(images[place].map.inverse(), map));
    }
  }

  const pairing::Layout& layout(std::size_t opening) {
    return layouts_.try_emplace(opening, openings_[opening].board->graph).first->second;
  }

  /// Its rows keep their order, so that each move has the same letter in every picture.
  Diagram moved(Diagram diagram, const Isometry& map, std::size_t opening) {
    const pairing::Layout& from = layout(std::exchange(diagram.opening, opening));
    const pairing::Layout& to = layout(opening);
    const auto carry = [&](Vertex& v) { v = to.at(map(from.point(v))).value(); };
    const auto carry_all = [&](std::vector<Vertex>& list) {
      budget_.step(list.size());
      std::ranges::for_each(list, carry);
      std::ranges::sort(list);
    };
    carry_all(diagram.mine);
    carry_all(diagram.theirs);
    if (auto* lines = std::get_if<Diagram::Lines>(&diagram.reason))
      for (Line& line : *lines) {
        if (line.move) carry(*line.move);
        if (line.answer) carry(*line.answer);
        carry_all(line.dominated);
        carry_all(line.threatened);
        if (!line.like) continue;
        carry(line.like->first);
        line.like->second = composed(composed(map.inverse(), line.like->second), map);
      }
    if (auto* pairs = std::get_if<check::Pairs>(&diagram.reason))
      for (auto& [move, answer] : *pairs) {
        carry(move);
        carry(answer);
      }
    if (auto* stars = std::get_if<Diagram::Stars>(&diagram.reason))
      for (Star& star : *stars) {
        carry(star.centre);
        carry_all(star.taken);
        carry_all(star.saved);
      }
    if (auto* parts = std::get_if<Diagram::Parts>(&diagram.reason))
      for (Part& part : *parts) carry_all(part.vertices);
    for_each_reference(diagram, [&](Reference& one) {
      if (one.diagram) set_map(one, composed(one.map.value_or(Isometry{}), map));
    });
    return diagram;
  }

  Argument& argument_;
  std::span<const Opening> openings_;
  base::Budget& budget_;
  /// For each diagram.
  std::vector<std::vector<Call>> calls_;
  std::map<std::size_t, pairing::Layout> layouts_;
};

}  // namespace

void orient(Argument& argument, std::span<const Opening> openings, base::Budget& budget) {
  Orienter(argument, openings, budget).run();
}

}  // namespace snortlab::explain
