#include "follow/lengthened.hpp"

#include <algorithm>
#include <map>

#include "certificate/strip.hpp"

namespace snortlab::prove {
namespace {

using check::Parameters;
using graph::Vertex;
using Site = graph::Family::Place;

/// Carries a win on a case's base to a longer member.
class Lengthener {
 public:
  Lengthener(const graph::Family& family, const check::FamilyCase& one, int start,
             Parameters member, const graph::Graph& longer, base::Budget& budget)
      : base_(one.base),
        member_(member),
        pairs_(one.stretches[start]),
        strips_(check::strips_of(family)),
        sites_(family.places(one.boards.back().board->graph, one.base, budget)) {
    for (const Site site : family.places(longer, member, budget))
      vertices_.emplace(site, vertices_.size());
    for (const check::Stretches& pair : pairs_) {
      int growth = 0;
      for (const int p : {0, 1})
        if (one.step[p] > 0) growth += pair.growth[p] * (member[p] - one.base[p]) / one.step[p];
      Stretch image{pair.parts[1], pair.first_rows[1], pair.rows, growth};
      for (int up = 0; up < std::ssize(pair.rows); ++up) {
        const graph::Point first = pair.image({pair.rows[up].first, pair.first_rows[0] + up});
        const graph::Point last = pair.image({pair.rows[up].last, pair.first_rows[0] + up});
        image.runs[first.j - image.first_row] = {std::min(first.i, last.i),
                                                 std::max(first.i, last.i)};
      }
      stretches_.push_back({pair.parts[0], pair.first_rows[0], pair.rows, growth});
      stretches_.push_back(std::move(image));
    }
  }

  [[nodiscard]] check::Win carry(check::Win win) const {
    if (win.first_move) win.first_move = moved(*win.first_move);
    if (auto* const strategy = std::get_if<check::Strategy>(&win.play)) {
      for (Vertex& v : strategy->vertices) v = moved(v);
    } else {
      for (auto& [move, answer] : std::get<check::Pairing>(win.play).answers)
        std::tie(move, answer) = std::pair(moved(move), moved(answer));
    }
    win.stretches.clear();
    for (std::size_t k = 0; k < pairs_.size(); ++k) add_copies(k, win.stretches);
    return win;
  }

 private:
  struct Stretch {
    int part;
    int first_row;
    std::vector<check::Span> runs;
    /// In columns, from the base to the member.
    int growth;

    [[nodiscard]] const check::Span* run_in(int row) const {
      return row >= first_row && row - first_row < std::ssize(runs) ? &runs[row - first_row]
                                                                    : nullptr;
    }
  };

  /// Whether a point of the stretch has a neighbour to the left of it.
  [[nodiscard]] bool is_head(const Stretch& stretch, graph::Point point) const {
    return std::ranges::any_of(strips_[stretch.part]->steps, [&](graph::Point step) {
      const check::Span* const run = stretch.run_in(point.j - step.j);
      return run != nullptr && point.i - step.i < run->first;
    });
  }

  /// How far a point of the window, a head or a tail moves: with its row's left end, and by the
  /// growth of each stretch before it.
  [[nodiscard]] int shift(Site site) const {
    if (!strips_[site.part]) return 0;
    const graph::Linear left = strips_[site.part]->trunk(site.point.j)[0];
    auto columns = static_cast<int>(left.at(member_) - left.at(base_));
    for (const Stretch& stretch : stretches_) {
      const check::Span* const run =
          stretch.part == site.part ? stretch.run_in(site.point.j) : nullptr;
      if (run != nullptr && site.point.i >= run->first &&
          (site.point.i > run->last || !is_head(stretch, site.point)))
        columns += stretch.growth;
    }
    return columns;
  }

  [[nodiscard]] int shift(const Stretch& stretch) const {
    return shift({stretch.part, {stretch.runs[0].first, stretch.first_row}});
  }

  [[nodiscard]] Vertex moved(Vertex v) const {
    Site site = sites_[v];
    site.point.i += shift(site);
    return vertices_.at(site);
  }

  void add_copies(std::size_t k, check::Pairs& copies) const {
    const Stretch& a = stretches_[2 * k];
    const int of_a = shift(a);
    const int of_b = shift(stretches_[2 * k + 1]);
    check::Stretches pair = pairs_[k];
    pair.isometry.shift += pair.isometry.sign > 0 ? of_b - of_a : of_b + of_a + a.growth;
    for (int up = 0; up < std::ssize(a.runs); ++up)
      for (int i = a.runs[up].first + of_a; i <= a.runs[up].last + of_a + a.growth; ++i) {
        const graph::Point point{i, a.first_row + up};
        copies.emplace_back(vertices_.at({pair.parts[0], point}),
                            vertices_.at({pair.parts[1], pair.image(point)}));
      }
  }

  Parameters base_;
  Parameters member_;
  const std::vector<check::Stretches>& pairs_;
  std::vector<std::optional<check::Strip>> strips_;
  /// Of the base's vertices, and the member's vertices by theirs.
  std::vector<Site> sites_;
  std::map<Site, Vertex> vertices_;
  /// A and B of each pair.
  std::vector<Stretch> stretches_;
};

}  // namespace

void require_playable(const check::BoardCertificate& certificate) {
  for (const auto* win : {&certificate.left_first, &certificate.right_first})
    if (*win && (*win)->induction)
      throw InputError(
          "this board is won by an induction, whose strategy cannot be drawn or played: explain "
          "writes it out");
}

std::optional<check::BoardCertificate> member_certificate(const check::FamilyCertificate& verified,
                                                          Parameters member, base::Budget& budget) {
  const auto one = std::ranges::find_if(
      verified.cases, [&](const check::FamilyCase& other) { return other.holds(member); });
  if (one == verified.cases.end()) return std::nullopt;
  const auto board =
      std::make_shared<const graph::MarkedGraph>(verified.family.member(member, budget));
  for (const check::BoardCertificate& own : one->boards) {
    if (own.board->name != board->name || own.board->marks != board->marks) continue;
    require_playable(own);
    return own;
  }

  require_playable(one->boards.back());
  check::BoardCertificate certificate = one->boards.back();
  certificate.board = board;
  for (const int start : {0, 1})
    if (auto& win = start == 0 ? certificate.left_first : certificate.right_first)
      win = Lengthener(verified.family, *one, start, member, board->graph, budget)
                .carry(std::move(*win));
  return certificate;
}

}  // namespace snortlab::prove
