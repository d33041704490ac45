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
        budget_(budget),
        settings_(settings),
        memory_(budget, vertices.size() * sizeof(Set)),
        table_(budget),
        team_(budget) {}

  [[nodiscard]] const std::vector<Vertex>& vertices() const override {
    return vertices_.vertices();
  }

  /// Searches in rounds. Between them no thread is running, so the table can grow; the next round
  /// starts from the root again and finds the finished work in the table.
  bool wins(const Question& question, bool expect_win) override {
    const Node<Set> root = node_of(question);
    for (int threads = 1;; threads = budget_.threads()) {
      budget_.check();
      if (may_grow_ && team_.stores() >= table_.comfortable_stores()) may_grow_ = table_.grow();
      team_.start(threads < budget_.threads() ? settings_.nodes_before_threads : Team::unlimited,
                  may_grow_ ? table_.comfortable_stores() : Team::unlimited);
      if (const auto won = run_round(root, expect_win, threads)) return *won;
    }
  }

  std::vector<Vertex> moves(const Question& question) override {
    Node<Set> node = node_of(question);
    const auto survey = std::make_unique<stars::Survey<Words>>(closed_, settings_.vector_unit);
    survey->read(node);
    std::vector<Scored> list(Set::capacity);
    list.resize(survey->list_moves(list.data()));
    std::ranges::sort(list, std::greater());
    std::vector<Vertex> result;
    for (const Scored move : list) {
      result.push_back(vertices_[vertex_of(move)]);
      node.mine.erase(vertex_of(move));
    }
    if (!settings_.dominance)
      for (const int v : node.mine) result.push_back(vertices_[v]);
    return result;
  }

 private:
  using Set = game::BitSet<Words>;

  [[nodiscard]] Node<Set> node_of(const Question& question) const {
    Set asked;
    for (const Vertex v : question.vertices) asked.insert(*vertices_.find(v));
    const auto all = game::Options<Set>::of(question.position, question.mover, vertices_);
    return {{all.mine & asked, all.theirs & asked}, question.lead};
  }

  std::optional<bool> run_round(const Node<Set>& root, bool expect_win, int threads) {
    while (std::ssize(searchers_) < threads) {
      memory_.add(sizeof(Searcher<Words>) + 8 * vertices_.size() * vertices_.size() + (64 << 10));
      searchers_.push_back(std::make_unique<Searcher<Words>>(closed_, settings_, table_, team_));
    }
    std::vector<std::optional<bool>> answers(threads);
    // A wide search recurses through megabytes, which the calling thread's stack may not have.
    // Asking for two workers keeps it off that stack.
    budget_.run_workers(std::max(threads, vertices_.size() > 256 ? 2 : 1), [&](int rank) {
      if (rank >= threads) return;
      answers[rank] = searchers_[rank]->wins(root, expect_win, rank, threads);
      team_.stop();
    });
    team_.rethrow_failure();
    return *std::ranges::max_element(answers);
  }

  game::Numbering vertices_;
  game::Neighbourhoods<Set> closed_;
  base::Budget& budget_;
  Settings settings_;
  base::Reservation memory_;
  Table<Words> table_;
  Team team_;
  std::vector<std::unique_ptr<Searcher<Words>>> searchers_;
  bool may_grow_ = true;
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
