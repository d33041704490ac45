#include "outcome/engine.hpp"

#include <algorithm>
#include <functional>

#include "outcome/searcher.hpp"

namespace snortlab::outcome {
namespace {

using game::Vertex;

template <int Words>
class EngineOfWidth final : public Engine {
 public:
  EngineOfWidth(const graph::Graph& graph, std::span<const Vertex> vertices, base::Budget& budget,
                const Settings& settings)
      : vertices_(vertices),
        closed_(graph, vertices_),
        settings_(settings),
        memory_(budget, vertices.size() * sizeof(Set)),
        table_(budget),
        crew_(budget, table_, vertices.size() > 256, settings.nodes_before_threads,
              [this] { return new_searcher(); }) {}

  [[nodiscard]] const std::vector<Vertex>& vertices() const override {
    return vertices_.vertices();
  }

  bool wins(const Question& question, bool expect_win) override {
    return crew_.first_of(&Searcher<Words>::wins, node_of(question), expect_win);
  }

  std::vector<Vertex> moves(const Question& question) override {
    const ToMove<Set> node = node_of(question);
    const auto survey = std::make_unique<stars::Survey<Words>>(closed_, settings_.vector_unit);
    survey->read(node);
    std::vector<Scored> list(Set::capacity);
    list.resize(survey->list_moves(list.data(), node.mine, settings_.dominance));
    std::ranges::sort(list, std::greater());
    std::vector<Vertex> result;
    result.reserve(list.size());
    for (const Scored move : list) result.push_back(vertices_[vertex_of(move)]);
    return result;
  }

 private:
  using Set = game::BitSet<Words>;

  [[nodiscard]] ToMove<Set> node_of(const Question& question) const {
    Set asked;
    for (const Vertex v : question.vertices) asked.insert(*vertices_.find(v));
    const auto all = game::Options<Set>::of(question.position, question.mover, vertices_);
    return {{all.mine & asked, all.theirs & asked}, question.lead};
  }

  std::unique_ptr<Searcher<Words>> new_searcher() {
    memory_.add(sizeof(Searcher<Words>) + 8 * vertices_.size() * vertices_.size() + (64 << 10));
    return std::make_unique<Searcher<Words>>(closed_, settings_, table_, crew_);
  }

  game::Numbering vertices_;
  game::Neighbourhoods<Set> closed_;
  Settings settings_;
  base::Reservation memory_;
  typename Searcher<Words>::Table table_;
  team::Crew<Searcher<Words>> crew_;
};

}  // namespace

std::unique_ptr<Engine> Engine::make(const graph::Graph& graph, std::span<const Vertex> vertices,
                                     base::Budget& budget, const Settings& settings) {
  const std::size_t size = std::max<std::size_t>(vertices.size(), 64 * settings.least_words);
  return game::at_width<1, 2, 4, 16>(size, [&]<int Words>() -> std::unique_ptr<Engine> {
    return std::make_unique<EngineOfWidth<Words>>(graph, vertices, budget, settings);
  });
}

}  // namespace snortlab::outcome
