#include "follow/growth.hpp"

#include <algorithm>

#include "finite/wins.hpp"

namespace snortlab::prove {

check::Pairs copies_on(const Member& member, std::span<const check::Stretches> pairs) {
  check::Pairs copies;
  for (const check::Stretches& pair : pairs)
    for (int up = 0; up < std::ssize(pair.rows) && !pair.by_induction; ++up)
      for (int i = pair.rows[up].first; i <= pair.rows[up].last; ++i) {
        const Point point{i, pair.first_rows[0] + up};
        const auto v = member.at({pair.parts[0], point});
        const auto copy = member.at({pair.parts[1], pair.image(point)});
        if (v && copy) copies.emplace_back(*v, *copy);
      }
  return copies;
}

Growth::Growth(const Member& base, std::vector<check::Stretches> pairs)
    : base_(base), pairs_(std::move(pairs)) {
  for (const check::Stretches& pair : pairs_) {
    Stretch image{pair.parts[1], pair.first_rows[1], pair.rows, pair.growth};
    for (int up = 0; up < std::ssize(pair.rows); ++up) {
      const Point first = pair.image({pair.rows[up].first, pair.first_rows[0] + up});
      const Point last = pair.image({pair.rows[up].last, pair.first_rows[0] + up});
      image.runs[first.j - image.first_row] = {std::min(first.i, last.i),
                                               std::max(first.i, last.i)};
    }
    stretches_.push_back({pair.parts[0], pair.first_rows[0], pair.rows, pair.growth});
    stretches_.push_back(std::move(image));
  }
}

const check::Span* Growth::Stretch::run_in(int row) const {
  return row >= first_row && row - first_row < std::ssize(runs) ? &runs[row - first_row] : nullptr;
}

/// Whether a point of the stretch has a neighbour to the left of it.
bool Growth::is_head(const Stretch& stretch, Point point) const {
  return std::ranges::any_of(base_.strip(stretch.part).steps, [&](Point step) {
    const check::Span* const run = stretch.run_in(point.j - step.j);
    return run != nullptr && point.i - step.i < run->first;
  });
}

/// It moves with its row's left end, and by the growth of each run before it.
Parameters Growth::tag(Site site) const {
  if (!base_.family.parts()[site.part].name) return {};
  if (const graph::Spot* const point = base_.added_at(site))
    return check::tag_of(base_.family, *point, base_.members.step);
  const Parameters left = base_.strip(site.part).trunk(site.point.j)[0].times;
  Parameters moves{left[0] * base_.members.step[0], left[1] * base_.members.step[1]};
  for (const Stretch& stretch : stretches_) {
    const check::Span* const run =
        stretch.part == site.part ? stretch.run_in(site.point.j) : nullptr;
    if (run != nullptr && site.point.i >= run->first &&
        (site.point.i > run->last || !is_head(stretch, site.point)))
      for (const int p : {0, 1}) moves[p] += stretch.growth[p];
  }
  return moves;
}

Parameters Growth::left_tag(std::size_t pair, int side) const {
  const Stretch& stretch = stretches_[2 * pair + side];
  return tag({stretch.part, {stretch.runs[0].first, stretch.first_row}});
}

/// The left end of A goes to the left end of B, or with the sign minus to its right end.
Parameters Growth::shift_tag(std::size_t pair) const {
  const Parameters a = left_tag(pair, 0);
  Parameters moves = left_tag(pair, 1);
  for (const int p : {0, 1})
    moves[p] += pairs_[pair].isometry.sign > 0 ? -a[p] : a[p] + pairs_[pair].growth[p];
  return moves;
}

/// How far something with this tag moves. The member may be half a step away, if the tag is even.
int Growth::columns(Parameters moves, const Member& to) const {
  const auto [base, step] = base_.members;
  int total = 0;
  for (const int p : {0, 1})
    if (step[p] > 0) total += moves[p] * (to.members.base[p] - base[p]) / step[p];
  return total;
}

std::optional<check::Win> Growth::carried(check::Win win, const Member& to) const {
  bool fits = true;
  const auto carry = [&](Vertex& v) {
    Site site = base_.site(v);
    site.point.i += columns(tag(site), to);
    v = to.at(site).value_or(no_vertex);
    fits &= v != no_vertex;
  };
  if (win.first_move) carry(*win.first_move);
  if (auto* const strategy = std::get_if<check::Strategy>(&win.play)) {
    std::ranges::for_each(strategy->vertices, carry);
  } else {
    for (auto& [move, answer] : std::get<check::Pairing>(win.play).answers) {
      carry(move);
      carry(answer);
    }
  }
  std::vector<check::Stretches> pairs = pairs_;
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    const int left = columns(left_tag(k, 0), to);
    for (check::Span& run : pairs[k].rows)
      run = {run.first + left, run.last + left + columns(pairs[k].growth, to)};
    pairs[k].isometry.shift += columns(shift_tag(k), to);
  }
  win.stretches = copies_on(to, pairs);
  return fits ? std::optional(std::move(win)) : std::nullopt;
}

void require_playable(const check::BoardCertificate& certificate) {
  if (win_of(certificate, Player::left).segments || win_of(certificate, Player::right).segments)
    throw InputError(
        "this board is won by tables of segments, which cannot be drawn or played: explain writes "
        "them out");
  if (has_induction(certificate))
    throw InputError(
        "this board is won by an induction, whose strategy cannot be drawn or played: explain "
        "writes it out");
}

std::optional<check::BoardCertificate> member_certificate(const check::FamilyCertificate& verified,
                                                          Parameters member, base::Budget& budget) {
  const auto one = std::ranges::find_if(
      verified.cases, [&](const check::FamilyCase& other) { return other.holds(member); });
  if (one == verified.cases.end()) return std::nullopt;
  const Member to(verified.family, {member, one->step}, budget);
  for (const check::BoardCertificate& own : one->boards) {
    if (own.board->name != to.board.name || own.board->marks != to.board.marks) continue;
    require_playable(own);
    return own;
  }

  check::BoardCertificate certificate = one->boards.back();
  require_playable(certificate);
  const Member base(verified.family, *one, *certificate.board, budget);
  certificate.board = std::make_shared<const graph::MarkedGraph>(to.board);
  for (const int start : {0, 1})
    if (auto& win = start == 0 ? certificate.left_first : certificate.right_first)
      win = Growth(base, one->stretches[start]).carried(std::move(*win), to).value();
  return certificate;
}

}  // namespace snortlab::prove
