#include "walls/engine.hpp"

#include "walls/searcher.hpp"

namespace snortlab::walls {
namespace {

using game::Vertex;

template <int Words>
class EngineOfWidth final : public Engine {
 public:
  EngineOfWidth(const game::Position& position, std::span<const Vertex> vertices,
                base::Budget& budget, const Settings& settings)
      : vertices_(vertices),
        closed_(position.graph(), vertices_),
        root_(Options::of(position, Player::left, vertices_)),
        budget_(budget),
        settings_(settings),
        memory_(budget, vertices.size() * sizeof(Set)),
        // The rest is for the pieces, which cannot give way to each other.
        tables_share_(budget, 0, 0, std::max<std::size_t>(1, budget.memory_left() / 3 * 2)),
        table_(tables_share_),
        pieces_(budget),
        crew_(budget, table_, vertices.size() > 128, settings.nodes_before_threads,
              [this] { return new_searcher(); }) {}

  void set_position(const game::Position& position, std::span<const Vertex> vertices) override {
    Set asked;
    for (const Vertex v : vertices) asked.insert(*vertices_.find(v));
    const Options all = Options::of(position, Player::left, vertices_);
    root_ = {all.mine & asked, all.theirs & asked};
  }

  Fixed wall(Player mover, const Test& test) override { return run(root(mover), {}, test).bound; }

  Answer scaffold(Player mover, std::span<const Vertex> moves, const Test& test) override {
    if (moves.empty()) return {-far, 0};
    Set open;
    for (const Vertex v : moves) open.insert(*vertices_.find(v));
    const Answer answer = run(root(mover), open, test);
    return {answer.bound, vertices_[static_cast<int>(answer.move)]};
  }

  Fixed wall(const Part& part, const Test& test) override { return run(own(part), {}, test).bound; }

  Answer scaffold(const Part& part, const Test& test) override {
    return run(own(part), own(part).mine, test);
  }

  Walls walls(const Part& part, Fixed height) override {
    return crew_.first_of(&Searcher<Words>::walls, own(part), height);
  }

  std::vector<Vertex> moves(Player mover) override {
    std::vector<Vertex> result;
    for (const int v : crew_.searcher(0).ranked_moves(root(mover))) result.push_back(vertices_[v]);
    return result;
  }

  Estimate estimate(Player player) override {
    const Switches<Words> switches = crew_.searcher(0).switches_of(root(player));
    return {switches.walls(far).first, switches.temperature()};
  }

 private:
  using Set = game::BitSet<Words>;
  using Options = game::Options<Set>;

  [[nodiscard]] Options root(Player mover) const { return mover == Player::left ? root_ : -root_; }

  static Options own(const Part& part) { return part.resized<Set>(); }

  Answer run(const Options& options, const Set& moves, const Test& test) {
    return crew_.first_of(&Searcher<Words>::test, options, moves, test);
  }

  std::unique_ptr<Searcher<Words>> new_searcher() {
    // With its stack, where each move keeps a few lists.
    memory_.add(sizeof(Searcher<Words>) + (64 << 10) + 16 * Set::capacity * vertices_.size());
    return std::make_unique<Searcher<Words>>(closed_, settings_, table_, crew_, pieces_, budget_);
  }

  game::Numbering vertices_;
  game::Neighbourhoods<Set> closed_;
  Options root_;
  base::Budget& budget_;
  Settings settings_;
  base::Reservation memory_;
  base::Budget tables_share_;
  typename Searcher<Words>::Table table_;
  Pieces pieces_;
  team::Crew<Searcher<Words>> crew_;
};

}  // namespace

std::unique_ptr<Engine> Engine::make(const game::Position& position,
                                     std::span<const Vertex> vertices, base::Budget& budget,
                                     const Settings& settings) {
  const std::size_t size = std::max<std::size_t>(vertices.size(), 64 * settings.least_words);
  return game::at_width<1, 2, 4, 16>(size, [&]<int Words>() -> std::unique_ptr<Engine> {
    return std::make_unique<EngineOfWidth<Words>>(position, vertices, budget, settings);
  });
}

}  // namespace snortlab::walls
