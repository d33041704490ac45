#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "support/naive.hpp"
#include "target.hpp"

void snortlab::fuzz::try_input(std::string_view text, base::Budget& budget) {
  try {
    const check::Certificate certificate = check::from_json(text, budget);
    std::visit([&](const auto& one) { check::verify(one, budget); }, certificate);
    std::visit([](const auto& one) { require(!check::claim(one).empty(), "it has a claim"); },
               certificate);
    const auto* const proof = std::get_if<check::BoardCertificate>(&certificate);
    if (proof != nullptr && proof->board->graph.size() <= 10)
      require(testing::NaiveSolver(*proof->board).outcome() == proof->outcome,
              "what the checker accepts is true");
  } catch (const check::Refuted&) {
  }
}
