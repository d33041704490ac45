#include "induction/pieces.hpp"

#include <algorithm>
#include <numeric>

#include "strategy/attempt.hpp"

namespace snortlab::prove {
namespace {

using Set = SmallPosition::Set;

constexpr std::size_t bytes_for_an_entry = 512;

game::Numbering all_of(const graph::Graph& graph) {
  std::vector<Vertex> vertices(graph.size());
  std::iota(vertices.begin(), vertices.end(), 0);
  return game::Numbering(vertices);
}

/// Adds the vertices that conflicts lead to, nearest first, and among those the ones that lead
/// least far.
void spread(const SmallPosition& small, std::vector<int>& order, Set seen) {
  for (std::size_t k = 0; k < order.size(); ++k) {
    const Set fresh = small.rivals(order[k]) - seen;
    seen |= fresh;
    const auto first = std::ssize(order);
    for (const int v : fresh) order.push_back(v);
    std::ranges::sort(order.begin() + first, order.end(), {}, [&](int v) {
      const Set rivals = small.rivals(v);
      return std::tuple((rivals - seen).size(), rivals.size(),
                        (small.now.mine & small.now.theirs).contains(v), v);
    });
  }
}

}  // namespace

SmallPosition::SmallPosition(const game::Position& position, Player she,
                             const game::Numbering& numbering)
    : closed(position.graph(), numbering), now{game::Options<Set>::of(position, she, numbering)} {}

SmallPosition::SmallPosition(const graph::MarkedGraph& board)
    : SmallPosition(game::Position(board), Player::left, all_of(board.graph)) {}

LanePair::LanePair(std::vector<Run> some, int width) {
  for (Run& run : some)
    if (run.ends[1].number < run.ends[0].number) {
      std::ranges::reverse(run.lane);
      std::ranges::reverse(run.ends);
    }
  std::ranges::sort(some, {}, [](const Run& run) {
    return std::tuple(run.lane.size(), run.ends[0].number, run.ends[1].number);
  });
  if (const Run& whole = some[0]; some.size() == 1) {
    const auto middle = whole.lane.begin() + std::ssize(whole.lane) / 2;
    runs = {{{{whole.lane.begin(), middle}, {whole.ends[0], {}}},
             {{middle, whole.lane.end()}, {Piece(), whole.ends[1]}}}};
  } else {
    std::ranges::move(some, runs.begin());
  }
  frame = {{}, static_cast<int>(runs[1].lane.size()) - length(), width};
  for (int k = 0; k < 4; ++k) frame.ends[k] = runs[k / 2].ends[k % 2].number;
}

std::vector<int> LanePair::beyond() const {
  std::vector<int> all;
  for (const Run& run : runs)
    for (const Piece& end : run.ends)
      all.insert(all.end(), end.vertices.begin(), end.vertices.end());
  return all;
}

int LanePair::size() const {
  return 2 * length() + frame.excess + static_cast<int>(beyond().size());
}

Set LanePair::vertices() const {
  return set_of(runs[0].lane) | set_of(runs[1].lane) | set_of(beyond());
}

std::vector<std::span<const int>> runs_in(const SmallPosition& small, std::span<const int> line,
                                          int width) {
  const Set untinted = small.now.mine & small.now.theirs;
  const auto is_inner = [&](int k) {
    if (k + width >= std::ssize(line)) return false;
    const Set near = set_of(line.subspan(k - width, 2 * width + 1));
    return near.is_subset_of(untinted) && (small.rivals(line[k]) | Set::of(line[k])) == near;
  };
  std::vector<std::span<const int>> runs;
  for (int k = width; k < std::ssize(line); ++k) {
    const int first = k;
    while (is_inner(k)) ++k;
    if (k > first) runs.push_back(line.subspan(first - width, k - first + 2 * width));
  }
  return runs;
}

auto Catalogue::shape_of(const SmallPosition& small, const std::vector<int>& order, bool is_negated)
    -> Shape {
  Shape shape;
  shape.options.reserve(order.size());
  shape.conflicts.reserve(2 * order.size());
  game::Options<Set> options = small.now;
  if (is_negated) options = -options;
  for (Vertex k = 0; k < order.size(); ++k) {
    shape.options.emplace_back(options.mine.contains(order[k]), options.theirs.contains(order[k]));
    const Set rivals = small.rivals(order[k]);
    for (Vertex other = 0; other < k; ++other)
      if (rivals.contains(order[other])) shape.conflicts.emplace_back(other, k);
  }
  return shape;
}

int Catalogue::number_of(Shape shape, std::vector<int> turn) {
  const auto [found, is_new] = numbers_.try_emplace(shape, entries_.size());
  if (is_new) {
    memory_.add(bytes_for_an_entry + 16 * shape.conflicts.size());
    entries_.push_back({std::move(shape)});
  }
  if (!turn.empty()) entries_[found->second].turn = std::move(turn);
  return found->second;
}

/// Its shape is the least of those that start at a vertex of least degree, either way round.
Piece Catalogue::piece_at(const SmallPosition& small, int v) {
  std::vector<int> all{v};
  spread(small, all, Set::of(v));
  const auto degree = [&](int u) { return small.rivals(u).size(); };
  const int least = degree(std::ranges::min(all, {}, degree));
  std::array<std::pair<Shape, std::vector<int>>, 2> best;
  for (const int start : all) {
    if (degree(start) > least) continue;
    std::vector<int> order{start};
    spread(small, order, Set::of(start));
    for (const bool is_negated : {false, true})
      if (Shape shape = shape_of(small, order, is_negated);
          best[is_negated].second.empty() || shape < best[is_negated].first)
        best[is_negated] = {std::move(shape), order};
  }
  if (best[1].first < best[0].first) return {-number_of(best[1].first), best[1].second};
  std::vector<int> turn;
  if (best[0].first == best[1].first)
    for (const int u : best[1].second)
      turn.push_back(
          static_cast<int>(std::ranges::find(best[0].second, u) - best[0].second.begin()));
  return {number_of(best[0].first, std::move(turn)), best[0].second};
}

std::vector<Piece> Catalogue::pieces(const SmallPosition& small, Set among, int& spare) {
  std::vector<Piece> found;
  for (among &= small.now.mine | small.now.theirs; !among.empty();) {
    budget_.step(64);
    const int v = among.take_first();
    const int owner = int{small.now.mine.contains(v)} - int{small.now.theirs.contains(v)};
    if (owner != 0 && small.rivals(v).empty())
      spare += owner;
    else
      among -= set_of(found.emplace_back(piece_at(small, v)).vertices);
  }
  return found;
}

std::optional<Piece> Catalogue::end_of(const SmallPosition& small, std::span<const int> run,
                                       int width, bool is_last) {
  std::vector<int> order;
  for (int k = width - 1; k >= 0; --k) order.push_back(run[is_last ? run.size() - 1 - k : k]);
  spread(small, order, set_of(run));
  if (order.size() > width + effort.induction.largest_end) return std::nullopt;
  const int number = number_of(shape_of(small, order, false));
  return Piece{number, {order.begin() + width, order.end()}};
}

std::optional<LanePair> Catalogue::lane_pair(const SmallPosition& small, std::span<const int> one,
                                             std::span<const int> other, int width) {
  std::vector<Run> runs;
  for (const std::span<const int> run : {one, other}) {
    const auto first = end_of(small, run, width, false);
    const auto last = end_of(small, run, width, true);
    if (!first || !last) return std::nullopt;
    runs.push_back({{run.begin(), run.end()}, {*first, *last}});
    if (one.data() == other.data()) break;
  }
  LanePair found(std::move(runs), width);
  return found.vertices().size() == found.size() ? std::optional(std::move(found)) : std::nullopt;
}

int Catalogue::opposite_end(int end) {
  Shape shape = entries_[end].shape;
  for (auto& [hers, his] : shape.options) std::swap(hers, his);
  return number_of(std::move(shape));
}

std::vector<std::vector<LanePair>> Catalogue::relays(const LanePair& lane_pair) {
  const auto& [a, b] = lane_pair.runs;
  if (lane_pair.frame.ends[1] == 0) return {};
  const Piece* shared = nullptr;
  for (const Piece& of_a : a.ends)
    for (const Piece& of_b : b.ends) {
      if (opposite_end(of_a.number) == of_b.number) return {};
      if (of_a.number == of_b.number) shared = &of_a;
    }
  if (shared == nullptr) return {};
  std::vector<std::vector<LanePair>> all;
  for (int length = lane_pair.length() - effort.induction.relay_play;
       length <= lane_pair.length() + lane_pair.frame.excess + effort.induction.relay_play;
       ++length) {
    Run beside_a{{}, {Piece{opposite_end(shared->number)}, Piece{shared->number}}};
    Run beside_b{{}, {beside_a.ends[1], beside_a.ends[0]}};
    int imagined = 1;
    const auto imagine = [&](std::size_t count, std::vector<int>& one, std::vector<int>& twins) {
      while (one.size() < count) twins.push_back(one.emplace_back(imagined -= 2) ^ 1);
    };
    imagine(length, beside_a.lane, beside_b.lane);
    for (const int k : {0, 1})
      imagine(shared->vertices.size(), beside_a.ends[k].vertices, beside_b.ends[k].vertices);
    all.push_back({LanePair({a, std::move(beside_a)}, lane_pair.frame.width),
                   LanePair({b, std::move(beside_b)}, lane_pair.frame.width)});
  }
  return all;
}

int Catalogue::negative(int piece) const {
  return entries_[std::abs(piece)].turn.empty() ? -piece : piece;
}

int Catalogue::size(const Sum& sum) const {
  std::size_t total = 0;
  for (const int piece : sum) total += entries_[std::abs(piece)].shape.options.size();
  return static_cast<int>(total);
}

Sum Catalogue::reduced(Sum sum) const {
  Sum rest;
  std::ranges::sort(sum);
  for (const int piece : sum)
    if (const auto twin = std::ranges::find(rest, negative(piece)); twin != rest.end())
      rest.erase(twin);
    else
      rest.push_back(piece);
  return rest;
}

int Catalogue::star() { return number_of({{{true, true}}, {}}, {0}); }

check::Claim Catalogue::claim(const std::optional<Frame>& frame, int length, const Sum& sum,
                              int spare) const {
  check::Claim result{.spare = spare};
  std::vector<std::uint8_t> marks;
  check::Pairs edges;
  // `names` are those of its first vertices, which exist already.
  const auto add = [&](int number, std::vector<Vertex> names) {
    const Shape& shape = entries_[std::abs(number)].shape;
    for (std::size_t k = names.size(); k < shape.options.size(); ++k) {
      names.push_back(static_cast<Vertex>(marks.size()));
      const auto [hers, his] = shape.options[k];
      marks.push_back(hers == his            ? 0
                      : hers == (number > 0) ? graph::left_tint
                                             : graph::right_tint);
    }
    for (const auto& [u, v] : shape.conflicts) edges.emplace_back(names[u], names[v]);
  };
  if (frame) {
    const int width = result.width = frame->width;
    for (int v = 0; v < 2 * length + frame->excess; ++v) {
      marks.push_back(0);
      result.lanes[v >= length].push_back(v);
      const int first = v >= length && frame->ends[1] != 0 ? length : 0;
      for (int u = std::max(first, v - width); u < v; ++u) edges.emplace_back(u, v);
    }
    for (int k = 0; k < 4; ++k) {
      const std::vector<Vertex>& lane = result.lanes[k / 2];
      if (frame->ends[k] == 0) continue;
      add(frame->ends[k], k % 2 == 0 ? std::vector(lane.rend() - width, lane.rend())
                                     : std::vector(lane.end() - width, lane.end()));
    }
  }
  for (const int piece : sum) add(piece, {});
  result.board = graph::MarkedGraph(graph::Graph::numbered(marks.size(), edges));
  result.board.marks = std::move(marks);
  return result;
}

bool Catalogue::holds(const Sum& sum, int spare) {
  const auto [known, is_new] = bounds_.try_emplace(reduced(sum), INT16_MIN, INT16_MAX);
  if (is_new) memory_.add(bytes_for_an_entry);
  auto& [loses, wins] = known->second;
  if (spare > loses && spare < wins)
    (strategy(claim({}, 0, known->first, 0).board, spare) ? wins : loses) = spare;
  return spare >= wins;
}

bool Catalogue::holds(const graph::MarkedGraph& board, int spare) {
  const SmallPosition small(board);
  Sum sum;
  for (const Piece& piece : pieces(small, small.now.mine | small.now.theirs, spare))
    sum.push_back(piece.number);
  return holds(sum, spare);
}

std::optional<check::Strategy> Catalogue::strategy(const graph::MarkedGraph& board, int spare) {
  if (board.graph.size() > Set::capacity) return std::nullopt;
  Attempt attempt{.mirror = std::vector(board.graph.size(), no_vertex), .spare = spare};
  const SmallPosition small(board);
  std::map<int, Piece> unmatched;
  for (Piece& piece : pieces(small, small.now.mine | small.now.theirs, spare)) {
    const auto twin = unmatched.extract(negative(piece.number));
    if (!twin) unmatched.emplace(piece.number, piece);
    const std::vector<int>& turn = entries_[std::abs(piece.number)].turn;
    for (std::size_t k = 0; twin && k < piece.vertices.size(); ++k) {
      const int image = twin.mapped().vertices[turn.empty() ? k : turn[k]];
      attempt.mirror[piece.vertices[k]] = image;
      attempt.mirror[image] = piece.vertices[k];
    }
  }
  auto win = try_attempt(game::Position(board), Player::right, attempt, budget_,
                         effort.induction.for_a_sum);
  return win ? std::optional(std::get<check::Strategy>(std::move(win->play))) : std::nullopt;
}

}  // namespace snortlab::prove
