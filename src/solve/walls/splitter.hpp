#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "walls/adder.hpp"
#include "walls/settings.hpp"

namespace snortlab::walls {

/// One thread's way from options on the board to pieces, and back. Throws as Adder does.
template <int Words>
class Splitter {
 public:
  using Set = game::BitSet<Words>;
  using Options = game::Options<Set>;

  /// A position as one component and what lies beside it.
  struct Split {
    Options main;
    Cooled beside;
    /// Whether `main` has come from the sum.
    bool swapped = false;
  };

  Splitter(const game::Neighbourhoods<Set>& closed, const Settings& settings, Pieces& pieces,
           Adder& adder, base::Budget& budget)
      : closed_(closed),
        shapes_(settings.shapes),
        pieces_(pieces),
        adder_(adder),
        recent_(budget, recent_count) {}

  [[nodiscard]] Options copy_of(PieceId piece) const {
    Copy words;
    std::memcpy(words.data(), pieces_.copy_of(piece), sizeof words);
    const auto options = std::bit_cast<Options>(words);
    return piece % 2 == 0 ? options : -options;
  }

  /// Of one component, more options without spare moves, and a sum, sets apart all but the largest
  /// piece.
  Split split(Options main, Options rest, SumId sum, Fixed t) {
    Cooled beside{sum, 0};
    while (!rest.empty()) {
      Options part = rest.take_component(closed_);
      if (part.count() > main.count()) std::swap(part, main);
      beside = adder_.add(beside, adder_.cooled(piece_of(part), t), t);
    }
    if (const Sum& others = pieces_.sum(beside.sum); others.head_size > main.count()) {
      const Cooled smaller = adder_.cooled(piece_of(main), t);
      return {copy_of(others.head), adder_.add({others.tail, beside.number}, smaller, t), true};
    }
    return {main, beside};
  }

  /// All of a position, as pieces.
  Cooled cooled(const Options& options, Fixed t) {
    Options rest = options.contested(closed_);
    Cooled total{0,
                 one * ((options.mine - rest.mine).size() - (options.theirs - rest.theirs).size())};
    while (!rest.empty())
      total = adder_.add(total, adder_.cooled(piece_of(rest.take_component(closed_)), t), t);
    return total;
  }

 private:
  using Copy = std::array<std::uint64_t, 2 * Words>;

  struct Recent {
    Options component;
    PieceId piece;
  };
  static constexpr std::size_t recent_count = (1 << 15) / Words;

  PieceId piece_of(const Options& component) {
    Recent& recent = recent_[component.hash() % recent_count];
    if (recent.component == component) return recent.piece;
    const auto copy = std::bit_cast<Copy>(component);
    if (shapes_) {
      graph_.assign(component, closed_);
      key_maker_.refined_key(graph_, key_);
    } else {
      key_.words.assign(copy.begin(), copy.end());
    }
    const PieceId piece = pieces_.piece_for(key_, copy, component.count(), adder_.slab);
    recent = {component, piece};
    return piece;
  }

  const game::Neighbourhoods<Set>& closed_;
  bool shapes_;
  Pieces& pieces_;
  Adder& adder_;
  /// Spares most of the keys, which take as long as ten nodes.
  base::Array<Recent> recent_;
  values::ConflictGraph graph_;
  values::KeyMaker key_maker_;
  values::Key key_;
};

}  // namespace snortlab::walls
