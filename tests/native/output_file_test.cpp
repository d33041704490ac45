#include "native/output_file.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace snortlab::api {
namespace {

std::string first_word_of(const std::string& path) {
  std::string word;
  std::ifstream(path) >> word;
  return word;
}

TEST(OutputFile, TheWholeResultTakesThePlaceOfTheUnfinishedOnes) {
  const std::string path = ::testing::TempDir() + "snortlab-" + std::to_string(getpid()) + ".json";
  OutputFile fresh(path);
  EXPECT_EQ(fresh.write_unfinished("one"), path);
  EXPECT_EQ(fresh.write_unfinished("two"), path);
  fresh.write("old");

  OutputFile later(path);
  const std::string beside = later.write_unfinished("one");
  EXPECT_EQ(later.write_unfinished("two"), beside);
  EXPECT_EQ(first_word_of(beside), "two");
  EXPECT_EQ(first_word_of(path), "old");
  later.write("new");
  EXPECT_EQ(first_word_of(path), "new");
  EXPECT_FALSE(std::filesystem::exists(beside));
  std::filesystem::remove(path);
  EXPECT_FALSE(OutputFile("/dev/null").can_be_rewritten());
}

}  // namespace
}  // namespace snortlab::api
