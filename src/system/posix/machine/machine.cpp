#include "base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "base/text.hpp"
#include "control_groups.hpp"

namespace snortlab::base {
namespace {

/// The folders of this process's control group and its ancestors, each of which may set a limit.
/// `controller` is empty for version 2 of control groups.
std::vector<std::string> folders_of(const std::string& root, std::string_view controller) {
  std::vector<std::string> folders;
  std::ifstream file(root + "/proc/self/cgroup");
  // A line is "4:cpu,cpuacct:/path". Controllers that share a line have a link each to its folder.
  const std::string top = root + "/sys/fs/cgroup/" + std::string(controller);
  for (std::string line; std::getline(file, line);) {
    const auto fields = split(line, ':');
    if (fields.size() < 3 || std::ranges::count(split(fields[1], ','), controller) == 0) continue;
    for (std::string path = line.substr(fields[0].size() + fields[1].size() + 2);
         path.size() > 1 && path[0] == '/'; path.resize(path.rfind('/')))
      folders.push_back(top + path);
    folders.push_back(top);
  }
  return folders;
}

/// 0 for a file that is missing or says "max".
std::int64_t number_in(std::istream&& file) {
  std::int64_t number = 0;
  return file >> number ? number : 0;
}

const GroupLimits& own_groups() {
  static const GroupLimits limits = read_control_groups("");
  return limits;
}

}  // namespace

GroupLimits read_control_groups(const std::string& root) {
  GroupLimits limits;
  const auto share_cores = [&](std::int64_t quota, std::int64_t period) {
    if (quota > 0 && period > 0) limits.cores = std::min(limits.cores, (quota - 1) / period + 1);
  };
  const auto cap_memory = [&](const std::string& path) {
    if (const std::int64_t bytes = number_in(std::ifstream(path)); bytes > 0)
      limits.memory_bytes = std::min(limits.memory_bytes, bytes);
  };
  for (const std::string& folder : folders_of(root, "")) {
    std::int64_t quota = 0;
    if (std::ifstream file(folder + "/cpu.max"); file >> quota)
      share_cores(quota, number_in(std::move(file)));
    cap_memory(folder + "/memory.max");
    cap_memory(folder + "/memory.high");
  }
  for (const std::string& folder : folders_of(root, "cpu"))
    share_cores(number_in(std::ifstream(folder + "/cpu.cfs_quota_us")),
                number_in(std::ifstream(folder + "/cpu.cfs_period_us")));
  for (const std::string& folder : folders_of(root, "memory"))
    cap_memory(folder + "/memory.limit_in_bytes");
  return limits;
}

int usable_cores() {
  auto cores = static_cast<std::int64_t>(std::thread::hardware_concurrency());
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max<std::int64_t>(std::min(cores, own_groups().cores), 1));
}

std::size_t usable_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGE_SIZE);
  bytes = std::min<std::uint64_t>(bytes, own_groups().memory_bytes);
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  return bytes;
}

}  // namespace snortlab::base
