// Lemma 5: whatever claims the checker accepts, a solver confirms; and each term is required.

#include <gmock/gmock.h>

#include "certificate_io/json.hpp"
#include "check/game.hpp"
#include "induction/pieces.hpp"
#include "outcome/outcome_solver.hpp"
#include "prover/players.hpp"

namespace snortlab::prove {
namespace {

using check::Claim;
using check::Induction;
using testing::below;
using ::testing::HasSubstr;
using Certificate = check::FamilyCertificate;

constexpr std::string_view at_the_centre =
    "4 <= 2i <= n-3; ((n+1)/2+i,j) by induction; ((n+1)/2,1)";

/// For odd n. Written out and read back, as a user would have it.
Certificate proved(const graph::Family& family, std::string_view recipe) {
  Certificate certificate{family};
  std::string recipes(recipe);
  if (!family.marks().empty()) recipes += "|" + std::string(recipe);
  certificate.cases.push_back(proved_case(family, 1, recipes).certificate);
  return std::get<Certificate>(check::from_json(check::to_json(certificate)));
}

const Certificate& path() {
  static const Certificate once = proved(graph::Family::parse("path:n"), at_the_centre);
  return once;
}

/// Its claims have pieces, which are imagined, and spare moves.
const Certificate& path_and_point() {
  static const Certificate once =
      proved(graph::Family::parse("path:n + path:1"),
             "1: 4 <= 2i <= n-3; 1:((n+1)/2+i,j) by induction; 1:((n+1)/2,1)");
  return once;
}

const Certificate& two_rows() {
  static const Certificate once = proved(graph::Family::parse("tri:n,2"), at_the_centre);
  return once;
}

/// Her first move leaves three ends that are hers and a plain one, so she needs a relay.
const Certificate& tinted_path() {
  static const Certificate once = [] {
    graph::Family family = graph::Family::parse("path:n");
    family.add("1", graph::left_tint);
    return proved(family, at_the_centre);
  }();
  return once;
}

constexpr std::array sources{path, tinted_path, path_and_point, two_rows};

check::Win& win_in(Certificate& certificate) {
  return certificate.cases[0].boards.back().left_first.value();
}

Induction& own_induction(Certificate& certificate) {
  const auto copy = std::make_shared<Induction>(*win_in(certificate).induction);
  win_in(certificate).induction = copy;
  return *copy;
}

/// Adds the edge, or removes it.
void toggle(graph::MarkedGraph& board, graph::Edge edge) {
  check::Pairs edges = board.graph.edges();
  if (std::erase(edges, graph::Edge(std::minmax(edge.first, edge.second))) == 0)
    edges.push_back(edge);
  board.graph = graph::Graph::numbered(board.graph.size(), edges);
}

/// Whether Left wins moving second, with her lead as tinted vertices.
bool is_true(const Claim& claim, int length) {
  const graph::MarkedGraph plain = check::instance_of(claim, length, base::unlimited()).board;
  graph::MarkedGraph board(
      graph::Graph::numbered(plain.graph.size() + std::abs(claim.spare), plain.graph.edges()));
  std::ranges::fill(board.marks, claim.spare > 0 ? graph::left_tint : graph::right_tint);
  std::ranges::copy(plain.marks, board.marks.begin());
  if (board.graph.size() <= 10) return !testing::NaiveSolver(board).wins(Player::right);
  base::Budget budget({.threads = 1, .memory_bytes = 64 << 20});
  const game::Position position(board);
  return !outcome::OutcomeSolver(position, budget).winning_move(position, Player::right);
}

void expect_true(const Claim& claim) {
  const int lengths = claim.width == 0 ? 1 : static_cast<int>(claim.strategies.size()) + 3;
  for (int length = 0; length < lengths && claim.board.graph.size() + 2 * length <= 26; ++length)
    EXPECT_TRUE(is_true(claim, length)) << testing::describe(claim.board) << " " << length;
}

TEST(Induction, ASolverConfirmsEachClaimBeyondItsStrategies) {
  for (const auto source : std::span(sources).first(scaled(3) + 1)) {
    Certificate certificate = source();
    ASSERT_EQ(fault_of(certificate), "");
    for (const Claim& claim : win_in(certificate).induction->claims) expect_true(claim);
  }
}

TEST(Induction, WhatTheCheckerAcceptsOfAMutantIsTrue) {
  testing::Random random(1);
  const auto pick = [&](auto& items) -> auto& {
    return items[below(random, static_cast<int>(items.size()))];
  };
  std::array<int, 2> tally{};
  for (int trial = 0; trial < scaled(200); ++trial) {
    Certificate certificate = trial % 50 > 43 ? path_and_point() : path();
    Claim& claim = pick(own_induction(certificate).claims);
    const auto vertex = [&] { return below(random, static_cast<int>(claim.board.graph.size())); };
    const int kind = below(random, claim.width == 0 ? 3 : 7);
    if (kind == 0) claim.spare += below(random, 2) == 0 ? 1 : -1;
    if (kind == 1) pick(claim.board.marks) = static_cast<std::uint8_t>(4 * below(random, 3));
    if (const graph::Edge edge{vertex(), vertex()}; kind == 2 && edge.first != edge.second)
      toggle(claim.board, edge);
    if (kind == 3) pick(claim.exchanges).answer = vertex();
    if (kind == 4) pick(claim.pivots) = vertex();
    if (kind == 5) pick(claim.exchanges).uses = pick(claim.exchanges).uses;
    if (kind == 6) pick(pick(pick(claim.exchanges).uses).images) = vertex() - 2;
    const bool is_accepted = fault_of(certificate).empty();
    ++tally[is_accepted];
    if (is_accepted) expect_true(claim);
  }
  EXPECT_GT(tally[false], scaled(100));
  EXPECT_GE(tally[true], scaled(7));
}

TEST(Induction, EachTermOfAClaimIsRequired) {
  // The first claim is for two paths, each with a vertex of hers at one end, and a spare move of
  // his.
  for (const auto& [change, says] :
       std::vector<std::pair<std::function<void(Induction&, Claim&)>, std::string>>{
           {[](auto&, Claim& c) { c.lanes[0].resize(1); }, "too short"},
           {[](auto&, Claim& c) { c.lanes[1] = c.lanes[0]; }, "twice"},
           {[](auto&, Claim& c) { c.board.add(c.lanes[0][1], graph::left_tint); }, "but tinted"},
           {[](auto&, Claim& c) {
              toggle(c.board, {c.lanes[0][0], c.lanes[0][2]});
            },
            "lane are wrong"},
           {[](auto&, Claim& c) {
              toggle(c.board, {c.lanes[0][1], c.lanes[1][0]});
            },
            "outside it"},
           {[](auto&, Claim& c) { c.spare = -3; }, "does not cover"},
           {[](auto&, Claim& c) { c.spare = 40'000; }, "too many spare moves"},
           {[](auto&, Claim& c) { c.pivots[0] = c.pivots[1]; }, "not in its lane"},
           {[](auto&, Claim& c) { c.pivots[0] = c.lanes[0].front(); }, "no use grows"},
           {[](auto&, Claim& c) { c.pivots[0] = c.lanes[0].back(); }, "no use grows"},
           {[](auto&, Claim& c) { c.exchanges.erase(c.exchanges.begin()); },
            "move 0 has no answer"},
           {[](auto&, Claim& c) { c.exchanges[0].move = c.board.graph.size() - 1; },
            "move is illegal"},
           {[](auto&, Claim& c) {
              std::erase_if(c.exchanges, [](auto& one) { return !one.move; });
            },
            "a spare move has no answer"},
           {[](auto&, Claim& c) { c.exchanges[0].answer.reset(); }, "answer is illegal"},
           {[](auto&, Claim& c) { c.exchanges[0].answer = c.exchanges[0].move; }, "is illegal"},
           {[](auto&, Claim& c) { c.exchanges[0].uses.clear(); }, "leaves out"},
           {[](auto&, Claim& c) { c.exchanges[0].uses[0].claim = 9999; }, "is missing"},
           {[](auto&, Claim& c) { ++c.exchanges[0].uses[0].length; }, "number of images"},
           {[](auto&, Claim& c) { c.exchanges[0].uses[0].images[0] = -1; }, "does not cancel"},
           {[](auto&, Claim& c) { c.exchanges[0].uses.push_back(c.exchanges[0].uses[0]); },
            "same image"},
           {[](auto&, Claim& c) {
              std::vector<int>& images = c.exchanges[0].uses[0].images;
              std::swap(images[0], images[1]);
            },
            "the board lacks"},
           // A claim about nothing, that needs a spare move.
           {[](Induction& all, Claim& c) {
              c.exchanges[0].uses.push_back({static_cast<std::uint32_t>(all.claims.size())});
              all.claims.push_back({.spare = 9});
            },
            "fall short"},
           {[](Induction& all, auto&) { all.claims.emplace_back(); }, "not just one strategy"},
           // Two long paths, imagined twice over.
           {[](Induction& all, Claim& c) {
              Claim paths{
                  graph::MarkedGraph(graph::Graph::numbered(4, check::Pairs{{0, 1}, {2, 3}})),
                  0,
                  {},
                  1,
                  {{{0, 1}, {2, 3}}}};
              for (const int sign : {0, 1}) {
                check::Use use{static_cast<std::uint32_t>(all.claims.size()), 18};
                for (int k = 0; k < 40; ++k) use.images.push_back(-1 - 2 * k - sign);
                c.exchanges[0].uses.push_back(use);
              }
              all.claims.push_back(paths);
            },
            "no smaller"},
       }) {
    Certificate changed = path();
    Induction& induction = own_induction(changed);
    change(induction, induction.claims[0]);
    EXPECT_THAT(fault_of(changed), HasSubstr(says));
  }
}

// He wins an edge moving first, though these claims are true.
TEST(Induction, EachTermOfASumIsRequired) {
  const auto claim = [](int size, const check::Pairs& edges, std::vector<std::uint8_t> marks,
                        int spare) {
    Claim one{graph::MarkedGraph(graph::Graph::numbered(size, edges)), spare};
    one.board.marks = std::move(marks);
    one.strategies = {Catalogue(base::unlimited()).strategy(one.board, spare).value()};
    return one;
  };
  const graph::MarkedGraph board(graph::Graph::numbered(2, check::Pairs{{0, 1}}));
  const std::vector<Claim> claims{
      claim(2, {}, {0, 0}, 0), claim(2, {{0, 1}}, {graph::left_tint, 0}, 1),
      claim(2, {{0, 1}}, {0, 0}, 2), claim(1, {}, {graph::left_tint}, -1)};
  const check::Strategy nothing{{}, {check::Node()}};
  const auto by = [&](const auto& play, const std::vector<check::Use>& uses) {
    return check::Win{{}, {}, play, std::make_shared<Induction>(Induction{claims, uses})};
  };
  for (const auto& [win, says] : std::vector<std::pair<check::Win, std::string>>{
           {by(nothing, {{0, 0, {0, 1}}}), "lacks the edge"},
           {by(nothing, {{1, 0, {0, 1}}}), "wrong tint"},
           {by(nothing, {{2, 0, {0, 1}}}), "does not cover"},
           {by(nothing, {{2, 1, {0, 1}}}), "does not have the length"},
           {by(check::Pairing(), {{2, 0, {0, 1}}}), "needs a strategy"},
           {by(nothing, {{2, 0, {0, 1}}, {3, 0, {-1}}, {3, 0, {-2}}}), "does not cancel"},
       })
    EXPECT_THAT([&] { check::verify(board, Player::right, win, base::unlimited()); },
                ::testing::ThrowsMessage<check::Refuted>(HasSubstr(says)));
}

TEST(Induction, WhatTheCheckerAcceptsOfAMutantRelayServesLongerMembers) {
  testing::Random random(2);
  std::array<int, 2> tally{};
  for (int trial = 0; trial < scaled(80); ++trial) {
    Certificate certificate = tinted_path();
    Induction& induction = own_induction(certificate);
    ASSERT_GE(induction.uses.size(), 2U);
    check::Use& use = induction.uses[below(random, 2)];
    const auto any = [&] { return below(random, static_cast<int>(use.images.size())); };
    const int kind = below(random, 5);
    if (kind == 0) std::swap(use.images[any()], use.images[any()]);
    if (kind == 1) use.images[any()] ^= 1;
    if (kind == 2) use.claim = below(random, static_cast<int>(induction.claims.size()));
    if (kind == 3) induction.claims[use.claim].spare += below(random, 3) - 1;
    if (kind == 4) std::swap(induction.uses[0], induction.uses[1]);
    const bool is_accepted = fault_of(certificate).empty();
    ++tally[is_accepted];
    if (!is_accepted) continue;
    const int base = certificate.cases[0].base[0];
    Claim member{certificate.family.member({base + 2 * below(random, 6)})};
    member.board.add(member.board.graph.size() / 2, graph::left_stone);
    EXPECT_TRUE(is_true(member, 0));
    for (const check::Use& one : induction.uses) expect_true(induction.claims[one.claim]);
  }
  EXPECT_GT(tally[false], scaled(30));
  EXPECT_GT(tally[true], scaled(8));
}

TEST(Induction, EachTermOfARelayIsRequired) {
  const auto lanes_of = [](int width) {
    return Claim{graph::MarkedGraph(graph::Graph::numbered(8, {})),
                 0,
                 {},
                 width,
                 {{{0, 1, 2, 3}, {4, 5, 6, 7}}}};
  };
  const std::pair<check::Lanes, int> pair{{{{0, 1, 2, 3}, {4, 5, 6, 7}}}, 1};
  const auto carries = [&](const std::vector<check::Use>& uses, std::size_t pairs = 1) {
    try {
      check::require_carried({{lanes_of(1), lanes_of(2)}, uses}, std::vector(pairs, pair));
      return true;
    } catch (const check::Refuted&) {
      return false;
    }
  };
  const check::Use first{0, 0, {0, 1, 2, 3, -1, -3, -5, -7}};
  const check::Use second{0, 0, {-8, -6, -4, -2, 4, 5, 6, 7}};
  EXPECT_TRUE(carries({first, second}));
  EXPECT_TRUE(carries({second, first}));
  EXPECT_FALSE(carries({first}));
  EXPECT_FALSE(carries({first, second}, 2));
  // Another imagined lane, another real one for each, and another width for each.
  EXPECT_FALSE(carries({first, {0, 0, {-16, -14, -12, -10, 4, 5, 6, 7}}}));
  EXPECT_FALSE(carries({{0, 0, {8, 9, 10, 11, -1, -3, -5, -7}}, second}));
  EXPECT_FALSE(carries({first, {0, 0, {-8, -6, -4, -2, 8, 9, 10, 11}}}));
  EXPECT_FALSE(carries({{1, 0, first.images}, second}));
  EXPECT_FALSE(carries({first, {1, 0, second.images}}));
  // Real vertices have no twins.
  EXPECT_FALSE(carries({{0, 0, {0, 1, 2, 3, 8, 10, 12, 14}}, {0, 0, {9, 11, 13, 15, 4, 5, 6, 7}}}));
}

TEST(Induction, EachTermOfAFamilyIsRequired) {
  const auto pair_of = [](Certificate& c) -> check::Stretches& {
    return c.cases[0].stretches[0][0];
  };
  Certificate changed = path();
  pair_of(changed).by_induction = false;
  EXPECT_THAT(fault_of(changed), HasSubstr("just the case's stretches"));

  // A win of the base alone.
  changed = path();
  changed.cases[0].boards.back() =
      prove_board(changed.cases[0].boards.back().board, base::unlimited());
  EXPECT_THAT(fault_of(changed), HasSubstr("no use of a claim grows"));

  // The stretches of these are no lanes, or hold the first move.
  for (const auto& [name, stretches, says] :
       std::vector<std::tuple<std::string, check::Stretches, std::string>>{
           {"king:n,2", {{{1, 4}, {2, 5}}, {.shift = 7}}, "neither a path"},
           {"tri:n,2", {{{1, 5}, {1, 4}}, {.shift = 8}}, "ragged"},
           {"path:n", {{{1, 3}}, {.shift = 5}}, "first move is in a stretch"}}) {
    Certificate certificate{graph::Family::parse(name), {}, {{{{13, 0}}, {{{stretches}}}}}};
    pair_of(certificate).by_induction = true;
    for (int n = 1; n <= 13; n += 2)
      certificate.cases[0].boards.push_back(
          prove_board(member_of(certificate.family, {n}, base::unlimited()), base::unlimited()));
    EXPECT_THAT(fault_of(certificate), HasSubstr(says));
  }
}

}  // namespace
}  // namespace snortlab::prove
