// Stochastic gradient descent on the stress, a method of Zheng, Pawar and Goodman.
// Each step moves one pair of vertices towards its distance in the graph, by less in each round.

#include "draw/stress.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace snortlab::draw {
namespace {

using graph::Vertex;

constexpr std::size_t most_far_terms = 250'000;
constexpr std::size_t nearest = 40;

struct Term {
  Vertex u;
  Vertex v;
  float distance;
};

/// Of a large graph, the pairs that are near and a sample of the others.
std::vector<Term> terms_of(const graph::Graph& graph, std::mt19937& random, base::Budget& budget) {
  const std::size_t stride = 1 + std::size_t{graph.size()} * graph.size() / 2 / most_far_terms;
  std::vector<Term> terms;
  for (Vertex u = 0; u < graph.size(); ++u) {
    budget.step(graph.edge_count());
    std::vector<int> distances(graph.size(), graph::unreached);
    std::size_t rank = 0;
    for (const Vertex v : explore(graph, u, distances))
      if ((rank++ < nearest || stride == 1 || random() % stride == 0) && v > u)
        terms.push_back({u, v, static_cast<float>(distances[v])});
  }
  return terms;
}

}  // namespace

std::vector<Spot> least_stress(const graph::Graph& connected, int attempt, base::Budget& budget) {
  constexpr double last_rate = 0.005;
  const int rounds = connected.size() <= 100 ? 100 : 20;
  // The standard fixes this generator's numbers, but not what its distributions and shuffle do.
  std::mt19937 random(attempt);
  std::vector<Spot> places(connected.size());
  for (auto& [x, y] : places) {
    x = std::ldexp(random(), -32);
    y = std::ldexp(random(), -32);
  }

  std::vector<Term> terms = terms_of(connected, random, budget);
  const base::Reservation memory(budget, sizeof(Term) * terms.size());
  double first_rate = 1;
  for (const Term& term : terms) first_rate = std::max(first_rate, std::pow(term.distance, 2));
  for (int round = 0; round < rounds; ++round) {
    const double rate = first_rate * std::pow(last_rate / first_rate, round / (rounds - 1.0));
    for (std::size_t left = terms.size(); left > 0; --left, budget.step()) {
      std::swap(terms[random() % left], terms[left - 1]);
      const auto [u, v, distance] = terms[left - 1];
      const Spot gap = places[u] - places[v];
      const double length = std::max(1e-9, std::sqrt(gap.x * gap.x + gap.y * gap.y));
      const double pull = std::min(1.0, rate / (distance * distance)) * (1 - distance / length) / 2;
      places[u] = places[u] - gap * pull;
      places[v] = places[v] + gap * pull;
    }
  }
  return places;
}

}  // namespace snortlab::draw
