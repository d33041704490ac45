#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
#include "target.hpp"

void snortlab::fuzz::try_input(std::string_view text, base::Budget& budget) {
  cgt::Store store(budget);
  const cgt::Value value = cgt::evaluate(store, text).value;
  const auto reads_back = [&](const std::string& printed) {
    return without_refusal([&] { return cgt::parse(store, printed); }) == value;
  };
  require(reads_back(cgt::print_shared(store, value, cgt::Style::text, budget)),
          "the shared form reads back");
  constexpr std::size_t longest = 2000;
  const std::string printed = cgt::print_start(store, value, cgt::Style::text, longest, budget);
  require(printed.size() == longest || reads_back(printed), "the printed form reads back");
}
