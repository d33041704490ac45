#pragma once

#include <memory>
#include <optional>
#include <span>

#include "outcome/node.hpp"
#include "outcome/settings.hpp"
#include "stars/star_bound.hpp"
#include "stars/survey.hpp"
#include "team/table.hpp"

namespace snortlab::outcome {

using stars::best_move;
using stars::Scored;
using stars::scored;
using stars::Stars;
using stars::vertex_of;

/// The table keeps a win and a loss for each position, with their zones.
///
///     The note:  16 won | 15..0 the lead's rank
template <int Words>
struct Findings {
  using Data = game::BitSet<Words>;
  static constexpr std::uint32_t won = 1 << 16;
  static constexpr std::uint32_t key_bits = won;
  static constexpr std::uint32_t hashed_bits = 0;
};

/// One thread's depth-first search for who wins.
///
/// Zones prune it. Suppose that a move is refuted by a proof with zone Z. That proof uses no option
/// that a move outside Z could kill, so it refutes every such move as well: the mover must play in
/// the zones of all the refutations so far.
template <int Words>
class Searcher {
 public:
  using Set = game::BitSet<Words>;
  using Table = team::Table<Words, Findings<Words>>;

  Searcher(const game::Neighbourhoods<Set>& closed, const Settings& settings, Table& table,
           team::Team& team)
      : closed_(closed),
        settings_(settings),
        table_(table),
        member_(team, settings.moves_to_share),
        survey_(closed, settings.vector_unit),
        // Each move takes a vertex out of play, and a pass repeats a position at most once.
        move_stack_(
            std::make_unique_for_overwrite<Scored[]>((closed.size() + 2) * (closed.size() + 2))) {}

  /// Empty if the team's round ended first. `rank` is this thread's place among `threads`.
  std::optional<bool> wins(const ToMove<Set>& root, bool expect_win, int rank, int threads) {
    member_.start(rank, threads);
    const bool won = search(root, expect_win, Set(), move_stack_.get()).mover_wins;
    return member_.finish() ? std::optional(won) : std::nullopt;
  }

 private:
  /// The state of one node's loop over its moves.
  struct Choice {
    std::span<Scored> moves;
    /// The moves that no refutation so far covers.
    Set open;
    /// The union of the refutations' zones.
    Set zone;

    SNORTLAB_INLINE void refute_all_outside(const Set& proof) {
      open &= proof;
      zone |= proof;
    }
  };

  /// `expect_win` says which player's bound is worth trying. The winner keeps `unwanted` out of the
  /// zone if she can.
  SNORTLAB_HOT Finding<Set> search(ToMove<Set> node, bool expect_win, Set unwanted, Scored* stack) {
    const std::uint64_t nodes_before = member_.nodes();
    member_.count_node();
    count_spare_moves(node, expect_win);
    if (node.mine.empty()) return {node.lead.plus(-node.theirs.size()).rank() > 0, {}};
    const std::uint64_t hash = Table::hash_of(node, 0);
    table_.prefetch(hash);
    if (member_.spend(node.mine.size())) return {};

    const Stars<Set> stars = pick_stars(expect_win ? node.theirs : node.mine, unwanted);
    if (const auto zone = stars.secure(gain_needed(node, expect_win), expect_win))
      return {expect_win, *zone};
    if (const auto known = recall(node, hash)) return *known;

    if (!expect_win) survey_.read(node);
    Choice choice = list_moves(node.mine, stack);
    if (!expect_win) refute_by_stars(stars, gain_needed(node, false), choice);
    const Finding<Set> finding = try_moves(node, hash, expect_win, unwanted, choice);
    if (member_.stopped()) return {};
    if (!settings_.table) return finding;
    const std::uint32_t note = static_cast<std::uint16_t>(node.lead.rank()) |
                               (finding.mover_wins ? Findings<Words>::won : 0);
    table_.store(node, hash, {note, finding.zone}, member_.nodes() - nodes_before);
    member_.count_store();
    return finding;
  }

  /// A win holds for every greater lead too, and a loss for every smaller one.
  [[nodiscard]] SNORTLAB_INLINE std::optional<Finding<Set>> recall(const ToMove<Set>& node,
                                                                   std::uint64_t hash) const {
    const auto won = [](std::uint32_t note) { return (note & Findings<Words>::won) != 0; };
    const auto record = table_.find(node, hash, [&](std::uint32_t note) {
      const int rank = static_cast<std::int16_t>(note);
      return won(note) ? node.lead.rank() >= rank : node.lead.rank() <= rank;
    });
    if (!record) return std::nullopt;
    return Finding<Set>{won(record->note), record->data};
  }

  SNORTLAB_INLINE Finding<Set> try_moves(const ToMove<Set>& node, std::uint64_t hash,
                                         bool expect_win, const Set& unwanted, Choice& choice) {
    Scored* const stack = choice.moves.data() + choice.moves.size();
    const bool shared = member_.shares(static_cast<int>(choice.moves.size()));
    const auto best = [&](const Set& among) { return best_move(choice.moves, among); };
    while (!choice.open.empty()) {
      const int v =
          shared && !expect_win ? member_.take(hash, choice.open, best) : best(choice.open);
      const Finding<Set> reply =
          search(node.after(v, closed_), !expect_win, expect_win ? unwanted : choice.open, stack);
      if (shared && !expect_win) member_.release(hash, v);
      if (member_.stopped()) return {};
      if (!reply.mover_wins) return {true, reply.zone | node.kills(v, closed_)};

      choice.open.erase(v);
      if (settings_.zones) choice.refute_all_outside(reply.zone);
      if (shared)
        if (const auto known = recall(node, hash)) return *known;
      if (expect_win && !choice.open.empty()) {
        expect_win = false;
        if (const auto zone = loses_by_stars(node)) return {false, *zone};
      }
    }
    if (node.lead.tilt() == 0) return {false, choice.zone};

    // A move in the tilt uses it up for its owner, and for the opponent leaves one just as small.
    const Lead lead = node.lead.tilt() > 0 ? node.lead.without_tilt() : node.lead;
    const Finding<Set> reply = search({-node, -lead}, true, {}, stack);
    return {!reply.mover_wins, reply.mover_wins ? choice.zone | reply.zone : reply.zone};
  }

  /// An option without a conflict is worth exactly one move, and is dominated by any other. Leaves
  /// the survey with the rows of the mover, or else of the other player.
  SNORTLAB_INLINE void count_spare_moves(ToMove<Set>& node, bool for_mover) {
    const game::Options<Set> whole = node;
    const game::Options<Set> contested = survey_.read(for_mover ? whole : -whole);
    if (!settings_.spare_moves) return;
    node = {for_mover ? contested : -contested, node.lead};
    node.lead =
        node.lead.plus((whole.mine - node.mine).size() - (whole.theirs - node.theirs).size());
  }

  /// The mover needs more moves than the other player, who needs only as many.
  SNORTLAB_INLINE static int gain_needed(const ToMove<Set>& node, bool for_mover) {
    return for_mover ? node.theirs.size() - node.lead.floor() + 1
                     : node.mine.size() - (-node.lead).floor();
  }

  SNORTLAB_INLINE Stars<Set> pick_stars(const Set& targets, const Set& unwanted) {
    const int count = settings_.star_bound ? survey_.pick_stars(unwanted, stars_.data()) : 0;
    return {{stars_.data(), static_cast<std::size_t>(count)}, closed_, targets};
  }

  SNORTLAB_INLINE std::optional<Set> loses_by_stars(const ToMove<Set>& node) {
    survey_.read(-node);
    return pick_stars(node.mine, {}).secure(gain_needed(node, false), false);
  }

  /// The mover's best move spoils too much for the bound, but the others may not.
  SNORTLAB_INLINE void refute_by_stars(const Stars<Set>& stars, int needed, Choice& choice) const {
    const auto whole = stars.secure(needed, true);
    if (!whole || !settings_.zones) return;
    choice.refute_all_outside(*whole);
    for (const Scored star : stars.list)
      if (stars.kills(star).meets(choice.open))
        if (const auto zone = stars.secure(needed, true, star)) choice.refute_all_outside(*zone);
  }

  SNORTLAB_INLINE Choice list_moves(const Set& options, Scored* stack) const {
    const int count = survey_.list_moves(stack, options, settings_.dominance);
    Set open;
    for (int k = 0; k < count; ++k) open.insert(vertex_of(stack[k]));
    if (!settings_.ordering)
      for (int k = 0; k < count; ++k) stack[k] = scored(1, vertex_of(stack[k]));
    return {{stack, static_cast<std::size_t>(count)}, open, {}};
  }

  const game::Neighbourhoods<Set>& closed_;
  const Settings settings_;
  Table& table_;
  team::Member member_;
  stars::Survey<Words> survey_;
  std::array<Scored, Set::capacity> stars_{};
  std::unique_ptr<Scored[]> move_stack_;
};

}  // namespace snortlab::outcome
