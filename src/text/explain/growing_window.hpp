#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "explain/chart.hpp"
#include "follow/formula.hpp"
#include "follow/growth.hpp"

namespace snortlab::explain {

/// The stretches of one win, as they lie on every member of its case.
class GrowingWindow {
 public:
  using Parameters = graph::Parameters;

  /// Both must outlive it.
  GrowingWindow(const prove::Member& base, const std::vector<check::Stretches>& pairs)
      : base_(base), is_sum_(base.family.parts().size() > 1), pairs_(pairs), growth_(base, pairs) {}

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
    return point(column_text(place.point.i, growth_.tag(place)), std::to_string(place.point.j)) +
           in_part(place.part);
  }

  /// The one map that gives all her answers on every member, if there is one and it is its own
  /// inverse. `answers` are those in the window of the base.
  [[nodiscard]] std::optional<graph::Isometry> whole_map(const check::Win& win,
                                                         check::Pairs answers) const {
    if (is_sum_ || !base_.family.parts()[0].stems.empty() || pairs_.size() != 1 ||
        pairs_[0].isometry.sign > 0 || base_.strip(0).is_ring)
      return {};
    for (const auto& [move, answer] : answers)
      if (plus(growth_.tag(base_.site(move)), growth_.tag(base_.site(answer))) !=
          growth_.shift_tag(0))
        return {};
    answers.insert(answers.end(), win.stretches.begin(), win.stretches.end());
    const auto is_image = [&](graph::Edge pair) {
      return pairs_[0].image(base_.site(pair.first).point) == base_.site(pair.second).point;
    };
    const auto map = isometry_for(base_.graph, answers);
    return map && map->is_involution() && std::ranges::all_of(answers, is_image) ? map
                                                                                 : std::nullopt;
  }

  /// Whether the formulas of that map and of this first move give a smaller member's own win.
  [[nodiscard]] bool gives(const prove::Member& small, const check::Win& own,
                           const check::Pairs& answers, std::optional<Vertex> first_move) const {
    const auto columns = [&](Parameters tag) {
      int total = 0;
      for (const int p : {0, 1})
        if (const int step = base_.members.step[p]; step > 0)
          total += tag[p] * (small.members.base[p] - base_.members.base[p]) / step;
      return graph::Point{total, 0};
    };
    if (!own.stretches.empty() || own.first_move.has_value() != first_move.has_value())
      return false;
    if (own.first_move && first_move) {
      const prove::Site site = base_.site(*first_move);
      if (small.site(*own.first_move).point != site.point + columns(growth_.tag(site)))
        return false;
    }
    return std::ranges::all_of(answers, [&](graph::Edge pair) {
      return pairs_[0].image(small.site(pair.first).point) + columns(growth_.shift_tag(0)) ==
             small.site(pair.second).point;
    });
  }

  /// Where the k-th pair takes the point (i,j).
  [[nodiscard]] std::string image(std::size_t k) const {
    const check::Stretches& pair = pairs_[k];
    const check::Isometry& map = pair.isometry;
    const int row = pair.image({0, 0}).j;
    return point(
        column_text(map.shift, growth_.shift_tag(k), map.sign, map.shear),
        map.flips ? prove::formula({{row, ""}, {-1, "j"}}) : prove::formula({{1, "j"}, {row, ""}}));
  }

 private:
  static Parameters plus(Parameters one, Parameters other) {
    return {one[0] + other[0], one[1] + other[1]};
  }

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

  static std::string point(const std::string& column, const std::string& row) {
    return fmt::format("$({},{})$", column, row);
  }

  /// A column of the base that moves by `tag` with each step, in terms of n and k: "(n+1)/2-i".
  [[nodiscard]] std::string column_text(int column, Parameters tag, int of_i = 0,
                                        int of_j = 0) const {
    int parts = check::longest_step;
    int constant = parts * column;
    Parameters times{};
    for (const int p : {0, 1})
      if (const int step = base_.members.step[p]; step > 0) {
        times[p] = tag[p] * parts / step;
        constant -= times[p] * base_.members.base[p];
      }
    if (base_.family.counts_from_the_place()) {
      constant += times[0] * base_.family.counter(0).offset;
      times[1] -= times[0];
    }
    const int common = std::gcd(std::gcd(parts, constant), std::gcd(times[0], times[1]));
    parts /= common;
    std::string text = prove::formula(
        {{times[0] / common, "n"}, {times[1] / common, "k"}, {constant / common, ""}});
    if (parts > 1) text = fmt::format("{}/{}", text.size() > 1 ? "(" + text + ")" : text, parts);
    if (of_i == 0) return text;
    const std::string rest = prove::formula({{of_i, "i"}, {of_j, "j"}});
    return text == "0" ? rest : text + (of_i > 0 ? "+" : "") + rest;
  }

  const prove::Member& base_;
  bool is_sum_;
  std::span<const check::Stretches> pairs_;
  prove::Growth growth_;
};

}  // namespace snortlab::explain
