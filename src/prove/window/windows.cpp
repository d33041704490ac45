#include "window/windows.hpp"

#include <algorithm>
#include <map>

#include "strategy/attempt.hpp"

namespace snortlab::prove {
namespace {

constexpr auto penalties = effort.penalty;
constexpr std::array<int, 3> best_in_the_middle{penalties.for_a_move_at_an_end, 0,
                                                penalties.for_a_move_at_an_end};

int across(Point point, int slant) { return 2 * point.i - slant * point.j; }

}  // namespace

/// Lists the options of one slot.
class Windows::SlotScan {
 public:
  SlotScan(const Windows& windows, const Slot& slot)
      : member_(windows.member_),
        choices_(windows.choices_),
        budget_(windows.budget_),
        slot_(slot),
        a_(slot.blocks.front()),
        b_(slot.blocks.back()),
        natural_(natural_slant(member_.strip(a_.part))) {
    for (Vertex v = 0; v < member_.graph.size(); ++v) {
      if (a_.holds(member_.site(v))) in_a_.push_back(v);
      if (a_.holds(member_.site(v)) || b_.holds(member_.site(v))) in_slot_.push_back(v);
    }
  }

  std::vector<Option> run(bool every_slant) && {
    if (in_a_.empty()) return {};
    // On two rows of triangles, the lattice's own slant already gives the others' cuts.
    const bool has_others = every_slant && a_.height > 1 + natural_;
    for (const int change : {0, -1, 1})
      if (change == 0 || has_others) scan(natural_ + change);
    return std::move(found_);
  }

 private:
  /// The points of block A on one cut.
  struct Layer {
    int cut = 0;
    int size = 0;
  };

  void scan(int slant) {
    slant_ = slant;
    cuts_.clear();
    for (const Vertex v : in_a_) ++cuts_[across(member_.site(v).point, slant)];
    const int reach = choices_.max_window / a_.height + a_.height;
    for (const check::Isometry& isometry : isometries_of(member_, a_, b_)) {
      const auto [first, last] = a_.columns;
      const int onward = &a_ == &b_ ? (last - first + 2) / 2 : b_.columns.first - first;
      const int even_shift = isometry.sign < 0 ? first + b_.columns.last : onward;
      pair_ = {std::vector<check::Span>(a_.height),
               isometry,
               {},
               {a_.part, b_.part},
               {a_.first_row, b_.first_row}};
      for (int change = -reach; change <= reach; ++change) {
        pair_.isometry.shift = even_shift + change;
        scan_cuts();
        budget_.check();
      }
    }
  }

  [[nodiscard]] bool may_be_copied(const Block& block, Point point) const {
    const auto v =
        block.holds({block.part, point}) ? member_.at({block.part, point}) : std::nullopt;
    return v && std::ranges::count(choices_.fixed, *v) == 0;
  }

  /// Whether the cut's points and their images are all in the blocks, with the images further
  /// right.
  [[nodiscard]] bool copies(int cut) const {
    for (int j = a_.first_row; j < a_.first_row + a_.height; ++j) {
      if ((cut + slant_ * j) % 2 != 0) continue;
      const Point point{(cut + slant_ * j) / 2, j};
      const Point image = pair_.image(point);
      if (!may_be_copied(a_, point) || !may_be_copied(b_, image) ||
          (&a_ == &b_ && across(image, natural_) <= across(point, natural_)))
        return false;
    }
    return true;
  }

  void scan_cuts() {
    std::vector<Layer> run;
    std::vector<Layer> longest;
    for (const auto& [cut, size] : cuts_) {
      if (copies(cut))
        run.push_back({cut, size});
      else if (run.size() > longest.size())
        longest = std::exchange(run, {});
      else
        run.clear();
    }
    if (run.size() > longest.size()) longest = run;
    flaws_.reset();
    const int least_copied = static_cast<int>(in_slot_.size()) - choices_.max_window;
    int most_copied = 0;
    for (const Layer layer : longest) most_copied += 2 * layer.size;
    const int all_copied = most_copied;
    // Any window of a ring can be turned so that A starts at once.
    const std::size_t firsts =
        member_.strip(a_.part).is_ring && choices_.fixed.empty() ? 2 : longest.size();
    for (std::size_t first = 0;
         first < std::min(firsts, longest.size()) && most_copied >= least_copied; ++first) {
      int copied = most_copied;
      for (std::size_t last = longest.size(); last-- > first && copied >= least_copied;) {
        add({longest[first].cut, longest[last].cut}, copied, all_copied - most_copied);
        copied -= 2 * longest[last].size;
      }
      most_copied -= 2 * longest[first].size;
    }
  }

  /// The column at which B starts in this row, when both stretches lie in one block.
  [[nodiscard]] int b_starts(int up) const {
    const int from = pair_.isometry.flips ? a_.height - 1 - up : up;
    const auto [first, last] = pair_.rows[from];
    return pair_.image({pair_.isometry.sign < 0 ? last : first, a_.first_row + from}).i;
  }

  [[nodiscard]] bool stretches_are_apart() const {
    for (int up = 0; up < a_.height; ++up) {
      if (pair_.rows[up].last >= b_starts(up)) return false;
      for (const Point step : member_.strip(a_.part).steps)
        if (const int to = up + step.j; to >= 0 && to < a_.height)
          if (pair_.rows[up].last + step.i >= b_starts(to)) return false;
    }
    return true;
  }

  /// The vertices of the slot that the isometry leaves without a partner.
  int flaws() {
    if (flaws_) return *flaws_;
    std::vector<Vertex> mirror(member_.graph.size(), no_vertex);
    add_mirror_images(member_, pair_, in_a_, mirror);
    return flaws_.emplace(static_cast<int>(
        std::ranges::count_if(in_slot_, [&](Vertex v) { return mirror[v] == no_vertex; })));
  }

  /// The stretches could take `spared` more vertices at their outer ends.
  void add(check::Span cuts, int copied, int spared) {
    for (int up = 0; up < a_.height; ++up) {
      const int lean = slant_ * (a_.first_row + up);
      pair_.rows[up] = {(cuts.first + lean + 1) >> 1, (cuts.last + lean) >> 1};
    }
    if (&a_ == &b_ && !stretches_are_apart()) return;
    if (a_.growth == Rate{} && is_too_short_to_keep(pair_)) return;
    Option option{
        PairRecipe::between(member_, a_, b_, slant_, cuts, pair_.isometry), copied,
        penalties.per_flaw * flaws() + (slant_ == natural_ ? 0 : penalties.for_another_slant)};
    const int centre = natural_ * (2 * a_.first_row + a_.height - 1);
    option.anchors = {4 * a_.columns.first - centre, 0, 4 * a_.columns.last - centre};
    option.move_penalties = slot_.move_penalties;
    if (&a_ == &b_) {
      int middle = 0;
      int twice_sum = 0;
      for (int up = 0; up < a_.height; ++up) {
        middle += b_starts(up) - pair_.rows[up].last - 1;
        twice_sum += b_starts(up) + pair_.rows[up].last;
      }
      option.anchors[1] = 2 * twice_sum / a_.height - centre;
      const int size = static_cast<int>(in_slot_.size()) - copied;
      // Ends that are each other's images are worth nothing in the window, unless she starts there.
      if (flaws() == 0 && pair_.isometry.sign < 0)
        option.lopsided = penalties.per_idle_vertex * spared;
      else if (!member_.strip(a_.part).is_ring)
        option.lopsided = penalties.per_lopsided_vertex *
                          std::max(0, std::abs(size - 2 * middle) - penalties.lopsidedness_allowed);
    }
    found_.push_back(option);
  }

  const Member& member_;
  const WindowChoices& choices_;
  base::Budget& budget_;
  const Slot& slot_;
  const Block& a_;
  const Block& b_;
  int natural_;
  std::vector<Vertex> in_a_;
  std::vector<Vertex> in_slot_;
  // What is being scanned.
  int slant_ = 0;
  std::map<int, int> cuts_;
  check::Stretches pair_;
  std::optional<int> flaws_;
  std::vector<Option> found_;
};

Windows::Windows(const Member& member, const WindowChoices& choices, base::Budget& budget)
    : member_(member), choices_(choices), budget_(budget) {
  for (Vertex v = 0; v < member.graph.size(); ++v) {
    full_degree_ = std::max(full_degree_, static_cast<int>(member.graph.neighbours(v).size()));
    if (!is_aside(member.site(v).part)) ++size_;
  }
  std::vector<Slot> growing;
  std::vector<Slot> fixed;
  for (const Block& block : member.blocks()) {
    if (is_aside(block.part)) continue;
    if (block.growth != Rate{})
      growing.push_back({{block}, best_in_the_middle});
    else if (block.height * (block.columns.last - block.columns.first + 1) >
             effort.window.largest_plain_block)
      fixed.push_back({{block}, best_in_the_middle});
  }

  if (!growing.empty()) add_scheme(growing, 0);
  if (std::vector<Slot> all = growing; !fixed.empty()) {
    all.insert(all.end(), fixed.begin(), fixed.end());
    add_scheme(all, 0);
  }

  std::vector<Slot> twinned;
  for (const Slot& slot : growing) {
    const Block& block = slot.blocks.front();
    const auto twin = std::ranges::find_if(twinned, [&](const Slot& other) {
      return other.blocks.size() == 1 && other.blocks[0].growth == block.growth &&
             !isometries_of(member, other.blocks[0], block).empty();
    });
    if (twin == twinned.end())
      twinned.push_back(slot);
    else
      *twin = {{twin->blocks[0], block}, {0, penalties.most_off_centre, 0}};
  }
  if (twinned.size() < growing.size()) add_scheme(twinned, 0);

  // Each half of a block may have a pair of its own, with the first move between them. Since the
  // halves can be lengthened separately, only the parity of the place where they meet matters.
  for (int beyond = 0; beyond < 2 && growing.size() == 1 && choices.every_slant; ++beyond) {
    Block left = growing[0].blocks[0];
    Block right = left;
    left.columns.last = (left.columns.first + left.columns.last) / 2 - beyond;
    right.columns.first = left.columns.last + 1;
    for (const int p : {0, 1}) right.start[p] += right.growth[p] = left.growth[p] /= 2;
    add_scheme({{{left}, {penalties.most_off_centre, penalties.most_off_centre, 0}},
                {{right}, {0, penalties.most_off_centre, penalties.most_off_centre}}},
               penalties.for_two_pairs_in_a_block);
  }

  if (windows_.empty()) return;
  const int least = std::ranges::min(windows_, {}, &Window::penalty).penalty;
  for (Window& window : windows_) window.penalty -= least;
}

void Windows::add_scheme(const std::vector<Slot>& slots, int penalty) {
  std::vector<std::vector<int>> lists;
  for (const Slot& slot : slots) {
    std::vector<Option> options =
        SlotScan(*this, slot).run(choices_.every_slant && slots.size() == 1);
    std::vector<int>& list = lists.emplace_back();
    if (slots.size() > 1)
      std::ranges::stable_sort(options, {}, [](const Option& one) {
        return std::pair(-one.copied, one.penalty + one.lopsided);
      });
    std::map<int, int> of_size;
    for (Option& option : options) {
      if (slots.size() > 1) {
        const int better = of_size[option.copied]++;
        if (better >=
            effort.window.options_kept_of_one_size[std::min<std::size_t>(slots.size() - 2, 2)])
          continue;
        option.penalty += better;
      }
      list.push_back(static_cast<int>(options_.size()));
      options_.push_back(option);
    }
    if (list.empty()) return;
  }
  add_products(lists, {{}, size_, penalty});
}

/// With several lists, each has its smallest window first.
void Windows::add_products(std::span<const std::vector<int>> lists, Window window) {
  budget_.step(8);
  if (lists.empty()) {
    windows_.push_back(std::move(window));
    return;
  }
  int most_to_come = 0;
  for (const std::vector<int>& later : lists.subspan(1)) most_to_come += options_[later[0]].copied;
  for (const int k : lists.front()) {
    const Option& option = options_[k];
    if (window.size - option.copied - most_to_come > choices_.max_window) continue;
    if (windows_.size() >= effort.window.most_listed) return;
    Window next{window.options, window.size - option.copied, window.penalty + option.penalty};
    next.options.push_back(k);
    add_products(lists.subspan(1), std::move(next));
  }
}

int Windows::move_penalty(const Window& window, Vertex v) const {
  const auto [part, point] = member_.site(v);
  int lopsided = 0;
  for (const int k : window.options) lopsided += options_[k].lopsided;
  int least = penalties.most_off_centre + lopsided;
  for (const int k : window.options) {
    const Option& option = options_[k];
    if (option.recipe.parts[0] != part) continue;
    const int twice = 2 * across(point, natural_slant(member_.strip(part)));
    for (const int place : {0, 1, 2}) {
      // At an end, the columns on either side are as good.
      const int off =
          std::max(0, std::abs(twice - option.anchors[place]) / 2 - (place == 1 ? 0 : 2));
      least = std::min(least, option.move_penalties[place] + penalties.per_step_off_centre * off +
                                  lopsided - (place == 1 ? 0 : option.lopsided));
    }
  }
  return least + penalties.per_missing_neighbour *
                     (full_degree_ - static_cast<int>(member_.graph.neighbours(v).size()));
}

std::vector<std::pair<Vertex, int>> Windows::starts(int window) const {
  const Window& one = windows_[window];
  int second = penalties.for_moving_second;
  for (const int k : one.options) second += options_[k].lopsided;
  std::vector<std::pair<Vertex, int>> all{{no_vertex, least_rank(window) + one.size * second}};
  const auto pairs = recipe(window).stretches(member_.members);
  const auto copy = partners(member_.graph.size(), copies_on(member_, pairs));
  for (Vertex v = 0; v < member_.graph.size(); ++v)
    if (copy[v] == no_vertex && !is_aside(member_.site(v).part) && !member_.is_leaf(v))
      all.emplace_back(v, least_rank(window) + one.size * move_penalty(one, v));
  return all;
}

Recipe Windows::recipe(int window) const {
  Recipe result;
  for (const int k : windows_[window].options) result.pairs.push_back(options_[k].recipe);
  if (choices_.aside) result.pairs.push_back(*choices_.aside);
  return result;
}

}  // namespace snortlab::prove
