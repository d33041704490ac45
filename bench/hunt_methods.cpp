// What each part of the hunt's method is worth: the best score after equal effort, for some seeds.
// Usage: hunt_methods CLASS EXPRESSION SMALLEST LARGEST MILLIONS_OF_NODES SEEDS [METHOD]
#include <fmt/core.h>

#include <cstdio>

#include "hunt/hunter.hpp"

namespace {

using namespace snortlab;

const std::vector<std::pair<std::string, hunts::Method>> methods{
    {"The hunt's own", {}},
    {"Without symmetric changes", {.keeps_symmetry = false}},
    {"Hill climbing, for each size", {.by_kind = false}},
    {"Annealing, for each size", {.by_kind = false, .warmth = 0.5}},
    {"A random walk, for each kind", {.warmth = 1e9}}};

void measure(const std::vector<std::string>& words) {
  for (const auto& [name, method] : methods) {
    if (words.size() > 6 && !name.starts_with(words[6])) continue;
    fmt::print("| {} |", name);
    for (std::uint64_t seed = 1; seed <= std::stoull(words[5]); ++seed) {
      base::Budget budget({.threads = 1});
      budget.limit_nodes(std::stoull(words[4]) * 1'000'000);
      const query::Plan plan(std::span(&words[1], 1), "", budget);
      hunts::Quest quest{plan, hunts::Ground::named(words[0]), {}, seed, 0, method};
      for (int size = std::stoi(words[2]); size <= std::stoi(words[3]); ++size)
        quest.sizes.set(size);
      hunts::Hunter hunter(quest, budget);
      hunter.run();
      std::string score;
      const hunts::Standing standing = hunter.standing();
      if (const hunts::Scored* best = standing.best()) best->score.append_to(score);
      fmt::print(" {}", score);
      std::fflush(stdout);
    }
    fmt::print(" |\n");
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 7) return 2;
  measure({argv + 1, argv + argc});
}
