#include "induction/inductor.hpp"

#include <algorithm>
#include <numeric>

#include "method/effort.hpp"

namespace snortlab::prove {
namespace {

using Set = SmallPosition::Set;

/// The lengths of lane A that matter. Who wins tends to repeat every 2w + 1 vertices.
struct Lengths {
  explicit Lengths(int width)
      : least(2 * width + 1), last_tested(6 + 4 * width), latest_start(last_tested - 2 * width) {}

  int least;
  int last_tested;
  /// A guess must hold from here on.
  int latest_start;

  /// Guesses are made at these, in turn. The strategies that come before the last are long.
  [[nodiscard]] std::array<int, 3> roomy() const {
    const int first = last_tested + least;
    return {first, first + 3, first + 6};
  }
};

int in_common(std::span<const int> one, std::span<const int> other) {
  return (set_of(one) & set_of(other)).size();
}

bool grows_with(const LanePair& lane_pair, std::span<const int> one, std::span<const int> other) {
  const auto fits = [&](int side) {
    return std::min(in_common(lane_pair.runs[side].lane, one),
                    in_common(lane_pair.runs[1 - side].lane, other)) >= 2 * lane_pair.frame.width;
  };
  return fits(0) || fits(1);
}

/// The star, the whole sum, and each choice from its first few pieces.
std::set<Sum> choices_from(const Sum& sum, int star) {
  std::set<Sum> choices{{star}, sum};
  const int count =
      std::min(static_cast<int>(sum.size()), effort.induction.most_pieces_to_choose_from);
  for (int bits = 0; bits < 1 << count; ++bits) {
    Sum some;
    for (int k = 0; k < count; ++k)
      if ((bits >> k & 1) != 0) some.push_back(sum[k]);
    choices.insert(std::move(some));
  }
  return choices;
}

}  // namespace

/// A position whose lanes lie in some lines.
struct Inductor::Scene {
  SmallPosition small;
  std::vector<std::vector<int>> lines;
  std::array<std::vector<int>, 2> lanes;
  int width = 1;
};

int Inductor::long_enough(int width) { return Lengths(width).last_tested; }

auto Inductor::claim_of(const Statement& statement) -> Claim& {
  const auto [known, is_new] = claims_.try_emplace(statement, Claim{statement});
  Claim& claim = known->second;
  if (!is_new) return claim;
  memory_.add(4 * sizeof(Claim));
  const auto holds = [&](int length) {
    return catalogue_.holds(catalogue_.claim(claim.frame, length, claim.pieces, 0).board,
                            claim.spare);
  };
  const Lengths lengths(claim.frame.width);
  // Short boards are cheap, and a claim that fails on the first few is seldom true later.
  for (int length = lengths.least; !holds(length); ++length)
    if (length == lengths.least + 2 * claim.frame.width) return claim;
  for (int length = lengths.latest_start; length <= lengths.last_tested; ++length)
    if (!holds(length)) return claim;
  for (claim.least = lengths.latest_start; claim.least > lengths.least && holds(claim.least - 1);)
    --claim.least;
  return claim;
}

/// The claim, if it seems true of the lane pair, and they have fewer vertices than `limit`
/// together.
auto Inductor::fitting(const Statement& statement, const LanePair& lane_pair, int limit) -> Claim* {
  if (lane_pair.size() + catalogue_.size(statement.pieces) >= limit) return nullptr;
  Claim& claim = claim_of(statement);
  return claim.least > 0 && claim.least <= lane_pair.length() ? &claim : nullptr;
}

/// What she has left to win when these claims have taken their shares.
Sum Inductor::sum_after(const Reply& reply, std::span<Claim* const> claims, int& spare) const {
  Sum sum;
  spare = reply.spare;
  for (const Piece& piece : reply.rest) sum.push_back(piece.number);
  for (const Claim* claim : claims) {
    for (const int piece : claim->pieces) sum.push_back(catalogue_.negative(piece));
    spare -= claim->spare;
  }
  return catalogue_.reduced(std::move(sum));
}

/// Gives an adopted claim to each lane pair that lacks one.
bool Inductor::choose_known(Reply& reply, int limit) {
  if (reply.claims.size() == reply.lane_pairs.size()) {
    int spare = 0;
    const Sum sum = sum_after(reply, reply.claims, spare);
    return catalogue_.holds(sum, spare);
  }
  const LanePair& lane_pair = reply.lane_pairs[reply.claims.size()];
  for (Claim* const claim : adopted_) {
    if (claim->frame != lane_pair.frame || fitting(*claim, lane_pair, limit) == nullptr) continue;
    reply.claims.push_back(claim);
    if (choose_known(reply, limit)) return true;
    reply.claims.pop_back();
  }
  return false;
}

/// Claims for all its lane pairs but the last: with a star or with no piece, and as few spare moves
/// as seem to do.
auto Inductor::openings(const Reply& reply, int limit) -> std::vector<std::vector<Claim*>> {
  if (reply.lane_pairs.size() == 1) return {{}};
  std::vector<std::vector<Claim*>> all;
  const LanePair& lane_pair = reply.lane_pairs.front();
  for (const Sum& pieces : {Sum(), Sum{catalogue_.star()}})
    for (int spare = -effort.induction.most_spare; spare <= effort.induction.most_spare; ++spare)
      if (Claim* const claim = fitting({lane_pair.frame, pieces, spare}, lane_pair, limit)) {
        all.push_back({claim});
        break;
      }
  return all;
}

/// Puts first a reply whose claims seem true. They have as few vertices in pieces and in excess as
/// may be, and then the last has as much length to spare. It has a star, or some of the reply's own
/// pieces.
bool Inductor::guess(std::vector<Reply>& replies, int limit, int reach) {
  constexpr int most_spare = effort.induction.most_spare;
  struct Guess {
    const Reply* reply;
    std::vector<Claim*> claims;
    Sum pieces;
  };
  std::map<int, std::vector<Guess>> by_size;
  for (int size = 0; size < reach; ++size) {
    for (const Reply& reply : replies) {
      int excess = 0;
      for (const LanePair& lane_pair : reply.lane_pairs) excess += lane_pair.frame.excess;
      if (excess != size) continue;
      for (const std::vector<Claim*>& claims : openings(reply, limit)) {
        int spare = 0;
        for (const Sum& pieces : choices_from(sum_after(reply, claims, spare), catalogue_.star()))
          if (catalogue_.size(pieces) <= effort.induction.largest_extra)
            by_size[excess + catalogue_.size(pieces)].push_back({&reply, claims, pieces});
      }
    }
    std::optional<std::pair<int, Reply>> best;
    for (const Guess& one : by_size[size]) {
      const LanePair& lane_pair = one.reply->lane_pairs.back();
      if (best && lane_pair.length() - Lengths(lane_pair.frame.width).least <= best->first)
        continue;
      int spare = 0;
      Sum sum = sum_after(*one.reply, one.claims, spare);
      for (const int piece : one.pieces) sum.push_back(catalogue_.negative(piece));
      int share = spare;
      while (share >= -most_spare && !catalogue_.holds(sum, spare - share)) --share;
      while (share < most_spare && catalogue_.holds(sum, spare - share - 1)) ++share;
      if (std::abs(share) > most_spare) continue;
      Claim* claim = fitting({lane_pair.frame, one.pieces, share}, lane_pair, limit);
      if (claim == nullptr || (best && lane_pair.length() - claim->least <= best->first)) continue;
      // With fewer spare moves it serves more replies, but only the simplest is as easy to prove.
      for (; size == 0 && share > -most_spare; --share) {
        Claim* const stronger = fitting({lane_pair.frame, one.pieces, share - 1}, lane_pair, limit);
        if (stronger == nullptr || stronger->least > claim->least) break;
        claim = stronger;
      }
      best = {lane_pair.length() - claim->least, *one.reply};
      best->second.claims = one.claims;
      best->second.claims.push_back(claim);
    }
    if (!best) continue;
    replies.front() = std::move(best->second);
    return true;
  }
  return false;
}

void Inductor::adopt(const Reply& reply) {
  for (Claim* const claim : reply.claims)
    if (std::ranges::count(adopted_, claim) == 0) adopted_.push_back(claim);
}

/// Adds `start` once for each way to find the lane pairs that are demanded in the position.
void Inductor::add_replies(std::vector<Reply>& replies, const Scene& scene,
                           const SmallPosition& small, const Demand& demand, const Reply& start) {
  budget_.step(256);
  std::vector<std::span<const int>> runs;
  for (const std::vector<int>& line : scene.lines)
    for (const std::span<const int> run : runs_in(small, line, scene.width)) runs.push_back(run);
  const std::span<const int> first = demand.firsts[start.lane_pairs.size()];
  for (const std::span<const int> one : runs)
    for (const std::span<const int> other : runs) {
      if (std::min(in_common(one, first), in_common(other, demand.second)) < 2 * scene.width ||
          std::abs(std::ssize(one) - std::ssize(other)) > effort.induction.most_excess)
        continue;
      auto lane_pair = catalogue_.lane_pair(small, one, other, scene.width);
      Set taken = start.lane_pairs.empty() ? Set() : start.lane_pairs.front().vertices();
      if (!lane_pair || lane_pair->length() < Lengths(scene.width).least ||
          lane_pair->vertices().meets(taken) || !grows_with(*lane_pair, first, demand.second))
        continue;
      taken |= lane_pair->vertices();
      Reply reply = start;
      reply.lane_pairs.push_back(std::move(*lane_pair));
      if (reply.lane_pairs.size() < demand.firsts.size()) {
        add_replies(replies, scene, small, demand, reply);
        continue;
      }
      reply.spare = small.now.spare;
      reply.rest =
          catalogue_.pieces(small, (small.now.mine | small.now.theirs) - taken, reply.spare);
      replies.push_back(std::move(reply));
    }
}

/// One of the replies, with its claims.
auto Inductor::settle(std::vector<Reply> replies, int limit, int reach) -> std::optional<Reply> {
  std::vector<std::pair<int, std::size_t>> order;
  for (std::size_t k = 0; k < replies.size(); ++k) {
    int spare = 0;
    if (const int size = catalogue_.size(sum_after(replies[k], {}, spare));
        size <= effort.induction.largest_rest)
      order.emplace_back(size, k);
  }
  std::ranges::sort(order);
  std::vector<Reply> sorted;
  for (const auto& [size, k] : order) {
    if (choose_known(replies[k], limit)) return std::move(replies[k]);
    sorted.push_back(std::move(replies[k]));
  }
  if (!guess(sorted, limit, reach)) return std::nullopt;
  adopt(sorted.front());
  return std::move(sorted.front());
}

auto Inductor::reply_to(const Scene& scene, int move, const Demand& demand, int reach)
    -> std::optional<Reply> {
  FinitePosition<Set> between = scene.small.now;
  if (move == spare_move)
    ++between.spare;
  else
    between = {between.after_theirs(move, scene.small.closed), between.spare};
  std::vector<Reply> replies;
  SmallPosition small = scene.small;
  for (const int answer : between.mine) {
    small.now = {between.after_mine(answer, small.closed), between.spare};
    add_replies(replies, scene, small, demand, {move, answer});
  }
  small.now = between;
  if (small.now.spare-- > 0) add_replies(replies, scene, small, demand, {move, spare_move});
  return settle(std::move(replies), (scene.small.now.mine | scene.small.now.theirs).size(), reach);
}

/// Finds a pivot, as near the middle as may be, and a reply to each move in the lane.
bool Inductor::meet_lane(const Scene& scene, int side, int reach, Proof& proof) {
  const std::span<const int> lane = scene.lanes[side];
  const int size = static_cast<int>(lane.size());
  std::vector<int> pivots(size);
  std::iota(pivots.begin(), pivots.end(), 0);
  std::ranges::stable_sort(pivots, {}, [&](int k) { return std::abs(2 * k + 1 - size); });
  // By the move, and by how it lies to the pivot.
  std::map<std::pair<int, int>, std::optional<Reply>> known;
  const auto reply = [&](int k, int pivot) -> const std::optional<Reply>& {
    const auto [found, is_new] = known.try_emplace({k, std::clamp(k - pivot, -1, 1)});
    if (!is_new) return found->second;
    Demand demand{{}, scene.lanes[1 - side]};
    if (k >= pivot) demand.firsts.push_back(lane.first(k));
    if (k <= pivot) demand.firsts.push_back(lane.subspan(k + 1));
    found->second = reply_to(scene, lane[k], demand, reach);
    return found->second;
  };
  for (const int pivot : pivots) {
    if (std::min(pivot, size - 1 - pivot) <= 2 * scene.width) break;
    if (!reply(pivot, pivot) ||
        !std::ranges::all_of(pivots, [&](int k) { return reply(k, pivot).has_value(); }))
      continue;
    proof.pivots[side] = lane[pivot];
    for (int k = 0; k < size; ++k) proof.replies.push_back(reply(k, pivot).value());
    return true;
  }
  return false;
}

auto Inductor::proof_at(const Claim& claim, int length, int reach) -> std::optional<Proof> {
  const check::Instance instance = check::instance_of(
      catalogue_.claim(claim.frame, claim.least, claim.pieces, 0), length - claim.least, budget_);
  if (instance.board.graph.size() > Set::capacity) return std::nullopt;
  Scene scene{SmallPosition(instance.board), {{}}, {}, claim.frame.width};
  scene.small.now.spare = claim.spare;
  Set others = scene.small.now.theirs;
  for (const int side : {0, 1}) {
    if (side == 1 && claim.frame.ends[1] != 0) scene.lines.emplace_back();
    for (const Vertex v : instance.lanes[side]) {
      scene.lines.back().push_back(static_cast<int>(v));
      scene.lanes[side].push_back(static_cast<int>(v));
      others.erase(static_cast<int>(v));
    }
  }
  Proof proof{length};
  if (!meet_lane(scene, 0, reach, proof) || !meet_lane(scene, 1, reach, proof)) return std::nullopt;
  std::vector<int> moves(claim.spare < 0 ? 1 : 0, spare_move);
  for (const int v : others) moves.push_back(v);
  for (const int move : moves) {
    auto reply = reply_to(scene, move, {{scene.lanes[0]}, scene.lanes[1]}, reach);
    if (!reply) return std::nullopt;
    proof.replies.push_back(std::move(*reply));
  }
  return proof;
}

/// At the least length that the adopted claims allow. If there is none, it drops the claim.
void Inductor::solve(Claim& claim) {
  const Lengths lengths(claim.frame.width);
  claim.proof.reset();
  for (const int reach : effort.induction.reaches)
    for (const int roomy : lengths.roomy()) {
      if (claim.proof) break;
      const std::size_t before = adopted_.size();
      claim.proof = proof_at(claim, roomy, reach);
      if (!claim.proof) adopted_.resize(before);
    }
  if (!claim.proof) {
    claim.least = 0;
    return;
  }
  for (int length = claim.least; length < claim.proof->length; ++length)
    if (auto shorter = proof_at(claim, length, 0)) claim.proof = std::move(shorter);
  memory_.add(claim.proof->replies.size() * 8 * sizeof(LanePair));
}

/// Proves it and all that it rests on, or drops it. Strategies come last, since most of the time
/// goes there.
bool Inductor::close(Claim& root) {
  const auto is_dropped = [](const Claim* claim) { return claim->least == 0; };
  const auto is_broken = [&](const Reply& reply) {
    return std::ranges::any_of(reply.claims, is_dropped);
  };
  for (int solved = 0; solved < effort.induction.most_claims_solved && !is_dropped(&root);
       ++solved) {
    std::vector<Claim*> needed{&root};
    Claim* open = nullptr;
    for (std::size_t k = 0; k < needed.size() && open == nullptr; ++k) {
      const std::optional<Proof>& proof = needed[k]->proof;
      if (!proof || std::ranges::any_of(proof->replies, is_broken)) {
        open = needed[k];
        continue;
      }
      for (const Reply& reply : proof->replies)
        for (Claim* const claim : reply.claims)
          if (std::ranges::count(needed, claim) == 0) needed.push_back(claim);
    }
    if (open != nullptr) {
      solve(*open);
      continue;
    }
    const auto gets_strategies = [&](Claim* claim) {
      const check::Claim plain = catalogue_.claim(claim->frame, claim->least, claim->pieces, 0);
      for (int more = static_cast<int>(claim->strategies.size());
           claim->least + more < claim->proof->length; ++more) {
        auto strategy =
            catalogue_.strategy(check::instance_of(plain, more, budget_).board, claim->spare);
        if (!strategy) {
          claim->least = 0;
          return false;
        }
        memory_.add(bytes_per_node * strategy->nodes.size());
        claim->strategies.push_back(std::move(*strategy));
      }
      return true;
    };
    if (std::ranges::all_of(needed, gets_strategies)) return true;
  }
  root.least = 0;
  return false;
}

auto Inductor::prove(const Question& question, bool may_guess) -> std::optional<Answer> {
  const Scene scene{question.small, {question.line}, question.lanes, question.width};
  SmallPosition small = question.small;
  for (; small.now.spare <= (question.may_borrow ? effort.induction.most_borrowed : 0);
       ++small.now.spare) {
    std::vector<Reply> direct;
    add_replies(direct, scene, small, {{scene.lanes[0]}, scene.lanes[1]}, {});
    // Claims that follow a flaw at both ends of their lanes multiply, so a relay comes first.
    std::vector<Reply> relayed;
    for (const Reply& reply : direct)
      for (std::vector<LanePair>& lane_pairs : catalogue_.relays(reply.lane_pairs[0]))
        relayed.emplace_back(reply).lane_pairs = std::move(lane_pairs);
    for (const std::vector<Reply>* replies : {&relayed, &direct})
      for (int tries = 0; tries < effort.induction.most_roots; ++tries) {
        const auto root =
            settle(*replies, Set::capacity, may_guess ? effort.induction.reaches.back() : 0);
        if (!root) break;
        const auto is_closed = [&](Claim* claim) { return close(*claim); };
        if (std::ranges::all_of(root->claims, is_closed)) return written(*root);
      }
  }
  return std::nullopt;
}

}  // namespace snortlab::prove
