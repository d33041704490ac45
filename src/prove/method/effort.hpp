#pragma once
// Every number that tunes the prover. None changes what is true: they choose what is tried, in what
// order, and for how long. A *node* is a position searched, and takes about a microsecond.

#include <array>
#include <cstddef>
#include <cstdint>

namespace snortlab::prove {

struct Effort {
  using Nodes = std::uint64_t;

  struct {
    /// The shortest turn, of some 10 ms: what a cheap case may have to wait for each hard one.
    Nodes least = 1 << 14;
    /// A turn adds a quarter to the nodes that a method has had, so that threads seldom wait.
    Nodes growth_divisor = 4;
    /// A finite game may overrun its turn up to here, since a pause changes the strategy found.
    Nodes unbroken = 1 << 20;
    /// The head start of a recipe that won a longer member. It nearly always wins again.
    Nodes for_a_likely_recipe = 1 << 24;
    /// The head start of windows over inductions, whose proofs are longer and cannot be played.
    Nodes before_induction = 1 << 20;
  } turns;

  struct {
    /// Free vertices. Up to here search is quick and its strategies are small, so no window is
    /// tried.
    unsigned easy = 44;
    /// Free vertices. From here on search takes a second.
    unsigned hard = 70;
    /// Free vertices. Beyond them search seldom ends, so windows get all their nodes.
    unsigned most_to_search = 100;
    /// So many more vertices double the time of search. The efforts before it keep in step.
    unsigned vertices_per_doubling = 3;
    /// For windows where search gives a strategy in a second.
    Nodes windows_before_search = 1'000'000;
    /// For windows on an easy board, where only the answer is wanted.
    Nodes brief_windows = 1000;
    /// A window is a reason and search is none, so even then it is worth a tenth of a second.
    Nodes least_brief_windows = 64'000;
    /// Stones usually spoil every window, and leave a board that search finds easy.
    Nodes most_brief_windows_when_marked = 200'000;
    /// Multiples of `pairing::quick` on an easy board, which come to what its search takes.
    int quick_pairings = 20;
    /// For a board that is too large to search. Stars win it at once or not at all.
    Nodes for_stars = 10'000;
    /// For writing out what `solve` found. A strategy that takes more is too long to follow.
    Nodes to_write_out = 200'000;
    /// Nodes times the square of the vertices, or a second or two: the head start of a strategy
    /// without a tax, which Lean can check too.
    std::uint64_t work_before_tax = std::uint64_t{1} << 31;
    /// For the wall search: a few seconds, or twice what it took to find who wins.
    Nodes least_for_tax = 2'000'000;
  } board;

  struct {
    /// Nodes searched for each that a certificate may hold. Few searches keep a smaller share.
    Nodes searched_per_kept = 8;
    /// Nodes times the square of the width of the sets, or a few milliseconds.
    Nodes work_between_checks = 1 << 23;
    /// His options. A component with fewer is left to the stars, unless it has a threat.
    int least_part = 4;
    /// His options. A start with fewer is quick to search whole.
    int least_to_take_apart = 32;
    /// A half-turn suggests answers if at most one vertex in so many lacks an image.
    int vertices_per_flaw = 8;
    // What a window adds to a move's score, in the points of stars/rows.hpp. A threat or a move in
    // the frontier leaves her few answers, and a copy keeps the rest paired.
    int makes_threat = 100;
    int per_answer_to_threat = -20;
    int keeps_the_move = 100;
    int per_option_traded = 30;
    int copies_move = 200;
  } strategy;

  struct {
    /// Vertices, by default. A larger window takes longer than most boards take to search.
    int for_a_board = 44;
    /// Vertices, by default. The largest window of the atlas has 50.
    int for_a_family = 52;
    /// Vertices. With its frontier, a larger window is beyond the strategy search.
    int largest = 60;
    /// For one case, by default: about a minute.
    Nodes for_a_case = 1 << 26;
    /// On one or two rows there is no end of costly candidates, so the size caps the nodes too.
    /// They double with every two vertices, from these for a size of `cheap`.
    Nodes least_nodes = 1 << 20;
    int cheap = 34;
    /// Vertices of the board. Setting up a candidate takes as long as a node for every so many.
    unsigned vertices_per_node = 10;
    /// Rows. With more, the frontier alone is too large to search.
    int most_rows = 32;
    /// Vertices. Each candidate costs time in proportion, unless a short board can stand in.
    unsigned largest_marked_strip = 30'000;
    /// Vertices beside a board's strip, or in a block that does not grow, which a window takes
    /// whole.
    unsigned most_beside = 12;
    int largest_plain_block = 24;
    /// Columns that the member searched has beyond its window, so that its stretches are long.
    int room_for_stretches = 16;
    /// Columns from an end. No window reaches a mark that is further in.
    std::int64_t furthest_mark = 500;
    /// Values of n or k. A recipe, or a pairing, that lengthens at all does so from a smaller one.
    int longest_base = 80;
    int longest_pairing = 24;
    /// Options of one size that are combined, with two pairs, three, and more. Products grow fast.
    std::array<int, 3> options_kept_of_one_size{12, 3, 1};
    /// Windows listed, which take some 40 MB.
    std::size_t most_listed = 400'000;
    /// Vertices. Candidates are sorted in batches of this range, since the first usually has the
    /// win.
    int sizes_at_once = 4;
  } window;

  /// Percentages by which an unpromising window counts as larger than it is. Most windows that win
  /// have an isometry with few flaws, and a first move of full degree in the middle.
  struct {
    int per_flaw = 2;
    int per_missing_neighbour = 12;
    int per_step_off_centre = 5;
    int most_off_centre = 40;
    int per_lopsided_vertex = 2;
    int per_idle_vertex = 8;
    int for_moving_second = 20;
    int for_a_move_at_an_end = 20;
    int for_another_slant = 10;
    int for_two_pairs_in_a_block = 30;
    /// What is still tried beyond the largest size.
    int allowance = 15;
    /// Vertices by which the middle of a window may differ from its two ends at no penalty.
    int lopsidedness_allowed = 6;
  } penalty;

  struct {
    /// For one case. No further first move is tried after so many.
    Nodes for_a_case = 1 << 23;
    /// For one sum of pieces. A claim that needs more would have too long a strategy.
    Nodes for_a_sum = 1 << 21;
    /// Columns from the middle or an end of the block, and moves outside it, that she may start at.
    int first_move_reach = 3;
    int most_moves_outside = 64;
    /// Vertices outside the lanes' rows. With more she only borrows spare moves from there.
    int most_beside = 16;
    /// Vertices in a guess's pieces and excess. Simple claims lead to few others, so they go first.
    std::array<int, 7> reaches{0, 2, 3, 5, 8, 13, 21};
    // Vertices, which keep each sum small enough to search: of a lane's end, of one lane beyond the
    // other, of a claim's pieces, and of the pieces beside an answer's claims that do not cancel.
    std::size_t largest_end = 14;
    int most_excess = 8;
    int largest_extra = 12;
    int largest_rest = 36;
    /// Vertices by which the imagined lane of a relay may be shorter or longer than the real ones.
    int relay_play = 3;
    /// Spare moves of a claim, and those borrowed from another board. More only multiply guesses.
    int most_spare = 12;
    int most_borrowed = 4;
    /// Pieces, each subset of which is a guess.
    int most_pieces_to_choose_from = 4;
    /// Claims, and first claims, for one question. Claims that go on multiplying never close.
    int most_claims_solved = 200;
    int most_roots = 4;
  } induction;

  struct {
    /// Free vertices. On a smaller board search is quicker than a table.
    unsigned least_board = 80;
    /// Columns. A sum of shorter strips is left to taxed nodes, which can be played.
    int least_run = 16;
    /// The head start of windows, whose strategies can be drawn and played: on a board, and on a
    /// family. A table takes from milliseconds on a path to a second or two on three rows.
    Nodes after_a_boards_windows = 1 << 17;
    Nodes after_a_familys_windows = 3 << 18;
    /// Nodes for each one of a case. One table serves all cases, and there may be dozens.
    Nodes share_in_a_family = 8;
    /// Rows. So wide a ring has a far larger table than a strip, which gets no more than a case,
    /// and only once the windows have had a few seconds.
    int least_costly_ring = 3;
    Nodes before_a_costly_ring = 1 << 22;
    /// For each vertex, where search comes next. It is two tables for a strip that search can
    /// solve.
    Nodes brief_per_vertex = 8'000;
    /// For one family: two minutes or so, which is enough for three rows and a path in one segment.
    Nodes for_a_family = 1 << 27;
    /// Of a time limit. The rest is for checking the tables.
    double share_of_a_limit = 0.7;
    /// Columns. With a longer second run in one part, her first move must cut the strip.
    int second_run = 13;
    /// Columns from a leaf or a hole within which it does so.
    int cut_reach = 2;
    /// Lines that are left to windows once so many further tables have closed none.
    std::size_t few_lines = 4;
    std::size_t idle_tables = 2;
    /// Columns. Before any table has a period, members are looked at until their runs are so long.
    int first_look = 10;
    /// Vertices. Search proves the class of such a member sooner than a further table would.
    std::size_t small_member = 60;
    /// For a small member that the tables leave open: some seconds.
    Nodes for_a_small_member = 1 << 23;
  } segments;

  struct {
    /// For each open case before the first look, if that can end the search, and if not. It can
    /// with two parameters or a hint, and then comes before the segments.
    Nodes before_an_early_look = 1 << 17;
    Nodes before_a_late_look = 1 << 23;
    /// Of a time limit, after which it comes in any case.
    double share_of_a_limit = 0.1;
    /// For that look at the whole family, and for each case that stays open.
    Nodes for_a_look = 1 << 19;
    /// Vertices, and members in one look.
    unsigned largest = 64;
    std::size_t most = 1000;
    /// The largest members of a case, on all of which a hint must lose to be given up.
    std::size_t against_a_hint = 3;
    /// Values of each parameter that follow no rule, and members of the class P that make a
    /// diagonal.
    int irregular = 2;
    std::size_t least_on_a_diagonal = 4;
  } small_members;

  struct {
    /// Windows or first moves that compete, so that four rounds leave one.
    std::size_t most_rivals = 16;
    /// Vertices that a rival's window may have beyond the first one found.
    int wider_by = 8;
    /// For a rival, and more for each node of the known win. One that takes longer is seldom
    /// shorter.
    Nodes for_a_rival = 2000;
    Nodes per_known_node = 20;
    /// Shares of the time: of a win's for finding rivals, and of a case's for its base.
    double for_finding_rivals = 0.2;
    double for_the_base = 0.7;
    /// Revision seldom divides the diagrams of a strategy by more.
    std::size_t most_shrinkage = 8;
    /// Claims in a draft. A round takes time in proportion to their square.
    std::size_t most_claims = 20'000;
    /// Claims that a round drops, and that it may add. Small changes are the likeliest to be kept.
    std::size_t most_dropped = 5;
    std::size_t most_added = 14;
    /// Gaps that a new claim is fitted to, and answers to the first that it starts from.
    std::size_t most_gaps = 12;
    std::size_t most_results = 5;
    /// Rounds without progress, for each claim, after which revision stops.
    std::size_t patience = 300;
    /// One in so many drafts that are a claim longer is kept, to leave a local minimum.
    std::size_t odds_of_longer = 20;
    /// Tenths of a claim: the likely cost of filling a gap in each way, and the noise in a choice.
    int by_leaf = 9;
    int by_replies = 30;
    int noise = 20;
    /// Points, against that noise, for a position that one diagram wins and for each move of lead.
    /// Such a position is always chosen where a claim is extended, and only favoured for a new one.
    struct {
      int leaf, per_lead;
    } extending{1000, 4}, starting{8, 2};
    /// His options, and steps, for a pairing in a position. It is asked of very many.
    int most_pairing_moves = 64;
    int most_pairing_steps = 200;
  } shorten;
};

inline constexpr Effort effort{};

}  // namespace snortlab::prove
