#include "base/budget.hpp"

#include <gtest/gtest.h>

#include "base/block.hpp"

#include "base/text.hpp"

namespace snortlab::base {
namespace {

TEST(Budget, MemoryIsCountedInTheParentAndGivenBack) {
  Budget whole({.memory_bytes = 100 << 20});
  const std::size_t at_first = whole.memory_left();
  {
    Budget part(whole, 1, 0, 1000);
    part.reserve(600);
    EXPECT_EQ(whole.memory_left(), at_first - 600);
    EXPECT_THROW(part.reserve(600), LimitReached);
    EXPECT_THROW(Reservation(whole, at_first), LimitReached);
  }
  EXPECT_EQ(whole.memory_left(), at_first);
}

TEST(Budget, WhatRemainsHasTheSameClockAndLessMemory) {
  const auto an_hour_ago = std::chrono::steady_clock::now() - std::chrono::hours(1);
  Budget whole({.seconds = 60, .memory_bytes = 100 << 20, .start = an_hour_ago});
  const Reservation held(whole, 30 << 20);
  Budget next(whole.remaining());
  EXPECT_EQ(next.memory_left(), whole.memory_left());
  EXPECT_THROW(next.check(), LimitReached);
}

TEST(Budget, OneWorkersFailureStopsTheOthers) {
  Budget budget;
  const auto work = [&](int worker) {
    if (worker == 2) throw std::domain_error("first");
    for (;;) budget.check(1);
  };
  EXPECT_THROW(budget.run_workers(4, work), std::domain_error);
  EXPECT_FALSE(budget.exhausted());
}

TEST(Budget, CallbacksRunOnTheCallingThread) {
  const auto caller = std::this_thread::get_id();
  Budget budget({.cancelled = [&] { return std::this_thread::get_id() == caller; }});
  const auto work = [&](int) {
    Budget part(budget, 1);
    for (;;) part.check();
  };
  EXPECT_THROW(budget.run_workers(2, work), Cancelled);
}

TEST(MemorySize, UnitsArePowersOf1024) {
  EXPECT_EQ(parse_memory_size("2G"), std::size_t{2} << 30);
  EXPECT_EQ(parse_memory_size("1.5 GiB"), std::size_t{3} << 29);
  EXPECT_EQ(parse_memory_size("512mb"), 512 << 20);
  EXPECT_EQ(parse_memory_size("4096"), 4096);
  for (const char* bad : {"", "G", "0", "-1G", "2X", "2GG", "nan", "1e99", "99999999999T"})
    EXPECT_THROW(parse_memory_size(bad), InputError) << bad;
}

TEST(Text, QuotesAreSafeToPrint) {
  EXPECT_EQ(quote("Zoë\033[2J\xff"), "'Zoë\\x1b[2J\\xff'");
  EXPECT_LT(quote(std::string(1000, 'a')).size(), 80);
}

TEST(Array, IsZeroedAlignedAndCounted) {
  for (const std::size_t bytes : {1, 1000, 2 << 20, 5'000'001}) {
    Budget budget(unlimited(), 1, 0, 6'000'000);
    {
      const Array<char> array(budget, bytes);
      EXPECT_EQ(std::string(array.begin(), array.end()), std::string(bytes, 0));
      EXPECT_EQ(reinterpret_cast<std::uintptr_t>(array.begin()) % 64, 0);
      EXPECT_THROW(Array<char>(budget, 6'000'001 - bytes), LimitReached);
    }
    EXPECT_EQ(budget.memory_left(), 6'000'000);
  }
}

}  // namespace
}  // namespace snortlab::base
