#include "base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/stacks.hpp"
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

/// What `ulimit -v` allows.
std::optional<std::size_t> address_space() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_cur;
}

#ifdef __GLIBC__
/// glibc gives each thread an arena, which takes 64 MB of address space. A thread that cannot get
/// one asks the system for a page at every allocation. So under a cap there is one arena for each
/// gigabyte, unless the user has chosen.
[[maybe_unused]] const bool arenas_are_limited = [] {
  const auto cap = address_space();
  if (!cap || std::getenv("MALLOC_ARENA_MAX") != nullptr) return false;
  return mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<std::size_t>(*cap >> 30, 1, 1024))) != 0;
}();
#endif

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
  if (const auto cap = address_space())
    cores = std::min(
        cores, static_cast<std::int64_t>(*cap / memory_for_each_stack_byte / least_stack_bytes));
  return static_cast<int>(std::max<std::int64_t>(std::min(cores, own_groups().cores), 1));
}

std::size_t usable_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGE_SIZE);
  bytes = std::min<std::uint64_t>(bytes, own_groups().memory_bytes);
  return std::min(bytes, address_space().value_or(bytes));
}

}  // namespace snortlab::base
