#include "base/text.hpp"

#include <gtest/gtest.h>

namespace snortlab::base {
namespace {

TEST(Text, ControlsAreSpelledOutAndOtherTextIsKept) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Zoë <b>\\ \U0001F600", "Zoë <b>\\ \U0001F600"},
      {"a\nb\x1b[0m", "a\\x0ab\\x1b[0m"},
      {"\u009B2J\u0085", "\\x9b2J\\x85"},
      {"x\u2028y\uFFFF", "x\\u2028y\\uffff"},
      {"\xFF.\xC3", "\\xff.\\xc3"},
      {"\xC0\x80\xED\xA0\x80", "\\xc0\\x80\\xed\\xa0\\x80"},
  };
  for (const auto& [text, shown] : cases) {
    EXPECT_EQ(printable(text), shown);
    EXPECT_EQ(quote(text), "'" + shown + "'");
  }
  EXPECT_EQ(quote("a\u200Bb\u00A0"), "'a\\u200bb\\xa0'");
}

TEST(Text, ARealNumberIsTheWholeText) {
  EXPECT_EQ(real_number("-1.5e1"), -15);
  EXPECT_GT(real_number("inf"), 1e308);
  for (const char* const text : {"", "1s", " 1", "1,5", "."}) EXPECT_FALSE(real_number(text));
}

}  // namespace
}  // namespace snortlab::base
