#include "posix/machine/control_groups.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace snortlab::base {
namespace {

namespace fs = std::filesystem;

GroupLimits limits_of(const std::string& groups, const std::map<std::string, std::string>& files) {
  const fs::path root = fs::path(::testing::TempDir()) / ("groups-" + std::to_string(getpid()));
  const auto write = [](const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    std::ofstream(file) << text << '\n';
  };
  write(root / "proc/self/cgroup", groups);
  for (const auto& [name, text] : files) write(root / "sys/fs/cgroup" / name, text);
  const GroupLimits limits = read_control_groups(root);
  fs::remove_all(root);
  return limits;
}

TEST(ControlGroups, TheTightestAncestorCountsInVersion2) {
  const GroupLimits limits = limits_of("0::/jobs/a:b", {{"jobs/cpu.max", "250000 100000"},
                                                        {"jobs/memory.max", "9000"},
                                                        {"jobs/a:b/cpu.max", "max 100000"},
                                                        {"jobs/a:b/memory.max", "max"},
                                                        {"jobs/a:b/memory.high", "7000"}});
  EXPECT_EQ(limits.cores, 3);
  EXPECT_EQ(limits.memory_bytes, 7000);
}

TEST(ControlGroups, Version1HasAFolderForEachController) {
  const GroupLimits limits = limits_of("5:cpuset:/other\n4:cpu,cpuacct:/job\n3:memory:/job",
                                       {{"cpu/cpu.cfs_quota_us", "-1"},
                                        {"cpu/cpu.cfs_period_us", "100000"},
                                        {"cpu/job/cpu.cfs_quota_us", "200000"},
                                        {"cpu/job/cpu.cfs_period_us", "100000"},
                                        {"cpu/other/cpu.cfs_quota_us", "1000"},
                                        {"cpu/other/cpu.cfs_period_us", "100000"},
                                        {"memory/job/memory.limit_in_bytes", "5000"}});
  EXPECT_EQ(limits.cores, 2);
  EXPECT_EQ(limits.memory_bytes, 5000);
}

TEST(ControlGroups, MaySetNoLimit) {
  const GroupLimits limits = limits_of("0::/", {{"cpu.max", "max 100000"}, {"memory.high", "max"}});
  EXPECT_EQ(limits.cores, GroupLimits().cores);
  EXPECT_EQ(limits.memory_bytes, GroupLimits().memory_bytes);
}

}  // namespace
}  // namespace snortlab::base
