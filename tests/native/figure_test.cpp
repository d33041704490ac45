#include <gmock/gmock.h>

#include "snortlab/draw.hpp"

namespace snortlab {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

TEST(Figure, IsWrittenInEveryFormatWithinItsLimits) {
  const Figure figure = draw_strategy(Board::parse("cycle:6"));
  const Figure stopped = figure.within({.cancelled = [] { return true; }});
  const std::vector<std::pair<std::string (Figure::*)() const, std::string>> formats{
      {&Figure::svg, "<svg"},
      {&Figure::tikz, "% Drawn"},
      {&Figure::png, "\x89PNG"},
      {&Figure::pdf, "%PDF"}};
  for (const auto& [write, start] : formats) {
    EXPECT_THAT((figure.*write)(), StartsWith(start));
    EXPECT_THROW((stopped.*write)(), Cancelled);
  }
}

TEST(Figure, CountsTheConvertersMemory) {
  const Figure figure = draw_board(Board::parse("tri:40,40")).within({.memory_bytes = 32 << 20});
  EXPECT_THAT(figure.svg(), StartsWith("<svg"));
  for (const auto write : {&Figure::png, &Figure::pdf})
    EXPECT_THAT([&] { return (figure.*write)(); },
                ThrowsMessage<LimitReached>(HasSubstr("memory limit")));
}

TEST(Figure, ALayoutThatIsGivenUpDoesNotSpoilTheNext) {
  const Figure figure = draw_board(Board::parse("wheel:9"));
  const std::string before = figure.svg();
  const auto an_hour_ago = std::chrono::steady_clock::now() - std::chrono::hours(1);
  const Figure late =
      draw_board(Board::parse("hypercube:5")).within({.seconds = 1, .start = an_hour_ago});
  EXPECT_THROW(static_cast<void>(late.svg()), LimitReached);
  EXPECT_EQ(figure.svg(), before);
}

}  // namespace
}  // namespace snortlab
