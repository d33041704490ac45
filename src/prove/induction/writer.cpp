// Turns the claims that an Inductor has closed into those of a certificate.

#include <algorithm>

#include "induction/inductor.hpp"

namespace snortlab::prove {

class Inductor::Writer {
 public:
  explicit Writer(Catalogue& catalogue) : catalogue_(catalogue) {}

  Answer answer(const Reply& root) && {
    result_.induction.uses = uses_of(root);
    for (const check::Use& use : result_.induction.uses)
      result_.spare += result_.induction.claims[use.claim].spare;
    return std::move(result_);
  }

 private:
  /// Each piece of a claim is imagined, and its twin is among the pieces beside the claims.
  std::vector<check::Use> uses_of(const Reply& reply) {
    std::vector<check::Use> uses;
    std::vector<Piece> rest = reply.rest;
    int spare = reply.spare;
    int imagined = 1;
    for (const LanePair& lane_pair : reply.lane_pairs)
      for (const std::vector<int>& some :
           {lane_pair.runs[0].lane, lane_pair.runs[1].lane, lane_pair.beyond()})
        for (const int v : some) imagined = std::min(imagined, v | 1);
    for (std::size_t k = 0; k < reply.claims.size(); ++k) {
      const Claim& claim = *reply.claims[k];
      const LanePair& lane_pair = reply.lane_pairs[k];
      check::Use use{number_of(claim), lane_pair.length() - claim.least};
      std::vector<int> added;
      for (const auto& [lane, ends] : lane_pair.runs) {
        const auto cut = lane.begin() + claim.frame.width;
        use.images.insert(use.images.end(), lane.begin(), cut);
        added.insert(added.end(), cut, cut + use.length);
        use.images.insert(use.images.end(), cut + use.length, lane.end());
      }
      std::ranges::copy(lane_pair.beyond(), std::back_inserter(use.images));
      for (const int number : claim.pieces) {
        Piece twin{-number};
        for (int left = catalogue_.size({number}); left > 0; --left) {
          use.images.push_back(imagined -= 2);
          twin.vertices.push_back(imagined ^ 1);
        }
        rest.push_back(std::move(twin));
      }
      use.images.insert(use.images.end(), added.begin(), added.end());
      uses.push_back(std::move(use));
      spare -= claim.spare;
    }
    // A pair that cancels is a sum of its own, since such pairs recur.
    const auto plain = [&](int number) {
      return catalogue_.negative(number) == number ? std::abs(number) : number;
    };
    std::vector<Piece> single;
    for (Piece& piece : rest) {
      const auto twin = std::ranges::find(single, plain(-piece.number),
                                          [&](const Piece& one) { return plain(one.number); });
      if (twin == single.end()) {
        single.push_back(std::move(piece));
        continue;
      }
      uses.push_back(use_of({*twin, piece}, 0));
      single.erase(twin);
    }
    if (!single.empty()) uses.push_back(use_of(std::move(single), spare));
    return uses;
  }

  check::Use use_of(std::vector<Piece> pieces, int spare) {
    std::ranges::sort(pieces, {}, &Piece::number);
    check::Use use;
    Sum sum;
    for (const Piece& piece : pieces) {
      sum.push_back(piece.number);
      use.images.insert(use.images.end(), piece.vertices.begin(), piece.vertices.end());
    }
    std::vector<check::Claim>& claims = result_.induction.claims;
    const auto [known, is_new] = sums_.try_emplace({sum, spare}, claims.size());
    use.claim = known->second;
    if (!is_new) return use;
    check::Claim claim = catalogue_.claim({}, 0, sum, spare);
    auto strategy = catalogue_.strategy(claim.board, spare);
    if (!strategy) throw LimitReached("a strategy of an induction is too long");
    claim.strategies.push_back(std::move(*strategy));
    claims.push_back(std::move(claim));
    return use;
  }

  std::uint32_t number_of(const Claim& claim) {
    std::vector<check::Claim>& claims = result_.induction.claims;
    const auto [known, is_new] = numbers_.try_emplace(&claim, claims.size());
    if (!is_new) return known->second;
    claims.emplace_back();
    const Proof& proof = claim.proof.value();
    check::Claim written = catalogue_.claim(claim.frame, claim.least, claim.pieces, claim.spare);
    written.strategies.assign(claim.strategies.begin(),
                              claim.strategies.begin() + (proof.length - claim.least));
    std::ranges::copy(proof.pivots, written.pivots.begin());
    const auto vertex = [](int v) {
      return v == spare_move ? std::nullopt : std::optional<Vertex>(v);
    };
    for (const Reply& reply : proof.replies)
      written.exchanges.push_back({vertex(reply.move), vertex(reply.answer), uses_of(reply)});
    claims[known->second] = std::move(written);
    return known->second;
  }

  Catalogue& catalogue_;
  Answer result_;
  std::map<const Claim*, std::uint32_t> numbers_;
  std::map<std::pair<Sum, int>, std::uint32_t> sums_;
};

auto Inductor::written(const Reply& root) -> Answer { return Writer(catalogue_).answer(root); }

}  // namespace snortlab::prove
