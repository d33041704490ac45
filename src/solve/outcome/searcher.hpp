#pragma once

#include <memory>
#include <optional>
#include <span>

#include "outcome/node.hpp"
#include "outcome/settings.hpp"
#include "outcome/table.hpp"
#include "outcome/team.hpp"
#include "stars/star_bound.hpp"
#include "stars/survey.hpp"

namespace snortlab::outcome {

using stars::Scored;
using stars::scored;
using stars::Stars;
using stars::vertex_of;

/// One thread's depth-first search for who wins.
///
/// Zones prune it. Suppose that a move is refuted by a proof with zone Z. That proof uses no option
/// that a move outside Z could kill, so it refutes every such move as well: the mover must play in
/// the zones of all the refutations so far.
template <int Words>
class Searcher {
 public:
  using Set = game::BitSet<Words>;

  Searcher(const game::Neighbourhoods<Set>& closed, const Settings& settings, Table<Words>& table,
           Team& team)
      : closed_(closed),
        settings_(settings),
        table_(table),
        team_(team),
        survey_(closed, settings.vector_unit),
        // Each move takes a vertex out of play, and a pass repeats a position at most once.
        move_stack_(
            std::make_unique_for_overwrite<Scored[]>((closed.size() + 2) * (closed.size() + 2))) {}

  /// Empty if the team's round ended first. `rank` is this thread's place among `threads`.
  std::optional<bool> wins(const Node<Set>& root, bool expect_win, int rank, int threads) {
    rank_ = rank;
    shares_ = threads > 1;
    stopped_ = false;
    const bool won = search(root, expect_win, Set(), move_stack_.get()).mover_wins;
    const bool finished = !stopped_;
    report();
    return finished ? std::optional(won) : std::nullopt;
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
  /// zone if she can. The finding means nothing once `stopped_` is set.
  SNORTLAB_HOT Finding<Set> search(Node<Set> node, bool expect_win, Set unwanted, Scored* stack) {
    const std::uint64_t nodes_before = nodes_++;
    count_spare_moves(node, expect_win);
    if (node.mine.empty()) return {node.lead.plus(-node.theirs.size()).rank() > 0, {}};
    const std::uint64_t hash = node.hash();
    table_.prefetch(hash);
    if (report_due(node.mine.size())) return {};

    const Stars<Set> stars = pick_stars(expect_win ? node.theirs : node.mine, unwanted);
    if (const auto zone = stars.secure(gain_needed(node, expect_win), expect_win))
      return {expect_win, *zone};
    if (const auto known = table_.find(node, hash)) return *known;

    if (!expect_win) survey_.read(node);
    Choice choice = list_moves(node.mine, stack);
    if (!expect_win) refute_by_stars(stars, gain_needed(node, false), choice);
    const Finding<Set> finding = try_moves(node, hash, expect_win, unwanted, choice);
    if (stopped_) return {};
    if (!settings_.table) return finding;
    table_.store(node, hash, finding, nodes_ - nodes_before);
    ++stores_;
    return finding;
  }

  SNORTLAB_INLINE Finding<Set> try_moves(const Node<Set>& node, std::uint64_t hash, bool expect_win,
                                         const Set& unwanted, Choice& choice) {
    Scored* const stack = choice.moves.data() + choice.moves.size();
    const bool shared = shares_ && std::ssize(choice.moves) >= settings_.moves_to_share;
    while (!choice.open.empty()) {
      const int v = shared && !expect_win ? best_idle_move(hash, choice)
                                          : best_move(choice.moves, choice.open);
      if (shared && !expect_win) team_.set_busy(move_hash(hash, v), true);
      const Finding<Set> reply =
          search(node.after(v, closed_), !expect_win, expect_win ? unwanted : choice.open, stack);
      if (shared && !expect_win) team_.set_busy(move_hash(hash, v), false);
      if (stopped_) return {};
      if (!reply.mover_wins) return {true, reply.zone | node.kills(v, closed_)};

      choice.open.erase(v);
      if (settings_.zones) choice.refute_all_outside(reply.zone);
      if (shared)
        if (const auto known = table_.find(node, hash)) return *known;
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
  SNORTLAB_INLINE void count_spare_moves(Node<Set>& node, bool for_mover) {
    const game::Options<Set> whole = node;
    const game::Options<Set> contested = survey_.read(for_mover ? whole : -whole);
    if (!settings_.spare_moves) return;
    node = {for_mover ? contested : -contested, node.lead};
    node.lead =
        node.lead.plus((whole.mine - node.mine).size() - (whole.theirs - node.theirs).size());
  }

  /// The mover needs more moves than the other player, who needs only as many.
  SNORTLAB_INLINE static int gain_needed(const Node<Set>& node, bool for_mover) {
    return for_mover ? node.theirs.size() - node.lead.floor() + 1
                     : node.mine.size() - (-node.lead).floor();
  }

  SNORTLAB_INLINE Stars<Set> pick_stars(const Set& targets, const Set& unwanted) {
    const int count = settings_.star_bound ? survey_.pick_stars(unwanted, stars_.data()) : 0;
    return {{stars_.data(), static_cast<std::size_t>(count)}, closed_, targets};
  }

  SNORTLAB_INLINE std::optional<Set> loses_by_stars(const Node<Set>& node) {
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
    int count = survey_.list_moves(stack);
    Set open;
    for (int k = 0; k < count; ++k) open.insert(vertex_of(stack[k]));
    if (!settings_.dominance || count == 0) {
      for (const int v : options - open) stack[count++] = scored(1, v);
      open = options;
    }
    if (!settings_.ordering)
      for (int k = 0; k < count; ++k) stack[k] = scored(1, vertex_of(stack[k]));
    return {{stack, static_cast<std::size_t>(count)}, open, {}};
  }

  SNORTLAB_INLINE static int best_move(std::span<const Scored> moves, const Set& among) {
    Scored best = 0;
    for (const Scored move : moves)
      best = std::max(best, move & -Scored{among.contains(vertex_of(move))});
    return vertex_of(best);
  }

  /// If other threads have taken every open move, this one joins one of them.
  SNORTLAB_INLINE int best_idle_move(std::uint64_t hash, const Choice& choice) const {
    for (Set rest = choice.open; !rest.empty();) {
      const int v = best_move(choice.moves, rest);
      if (!team_.is_busy(move_hash(hash, v))) return v;
      rest.erase(v);
    }
    Set rest = choice.open;
    for (int skip = rank_ % rest.size(); skip > 0; --skip) rest.take_first();
    return rest.first();
  }

  SNORTLAB_INLINE static std::uint64_t move_hash(std::uint64_t hash, int v) {
    return hash + 0x9E3779B97F4A7C15ULL * static_cast<std::uint64_t>(v);
  }

  /// A node costs about the square of its options. Reports come every tenth of a millisecond or so.
  SNORTLAB_INLINE bool report_due(int options) {
    effort_ += 256 + options * options;
    if (effort_ >= 1 << 18) report();
    return stopped_;
  }

  void report() {
    stopped_ = team_.report(nodes_ - reported_nodes_, std::exchange(stores_, 0)) || stopped_;
    reported_nodes_ = nodes_;
    effort_ = 0;
  }

  const game::Neighbourhoods<Set>& closed_;
  const Settings settings_;
  Table<Words>& table_;
  Team& team_;
  stars::Survey<Words> survey_;
  std::array<Scored, Set::capacity> stars_{};
  std::unique_ptr<Scored[]> move_stack_;
  int rank_ = 0;
  bool shares_ = false;
  bool stopped_ = false;
  int effort_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
  std::uint64_t stores_ = 0;
};

}  // namespace snortlab::outcome
