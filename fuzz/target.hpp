#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/budget.hpp"

namespace snortlab::fuzz {

/// Each target defines this. It may throw InputError and LimitReached, and nothing else.
void try_input(std::string_view text, base::Budget& budget);

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "this does not hold: %s\n", what);
  std::abort();
}

/// For a step that must not be refused, such as reading back what we wrote.
template <class Step>
auto without_refusal(Step step) {
  try {
    return step();
  } catch (const InputError& error) {
    std::fprintf(stderr, "refused: %s\n", error.what());
    std::abort();
  }
}

}  // namespace snortlab::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each program includes this once
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace snortlab;
  try {
    // Little memory keeps the boards small, and so the runs quick.
    base::Budget budget({.threads = 1, .seconds = 1, .memory_bytes = std::size_t{18} << 20});
    fuzz::try_input({reinterpret_cast<const char*>(data), size}, budget);
  } catch (const InputError&) {
  } catch (const LimitReached&) {
  }
  return 0;
}
