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

namespace snortlab::base {
namespace {

/// The folders of this process's control group and its ancestors, each of which may set a limit.
/// `controller` is empty for version 2 of control groups.
std::vector<std::string> control_groups(const std::string& controller) {
  std::vector<std::string> folders;
  std::ifstream file("/proc/self/cgroup");
  const std::string label = ":" + controller + ":";
  const std::string root = "/sys/fs/cgroup/" + controller;
  for (std::string line; std::getline(file, line);) {
    const std::size_t at = line.find(label);
    if (at == std::string::npos) continue;
    for (std::string path = line.substr(at + label.size()); path.size() > 1 && path[0] == '/';
         path.resize(path.rfind('/')))
      folders.push_back(root + path);
    folders.push_back(root);
  }
  return folders;
}

}  // namespace

int usable_cores() {
  auto cores = static_cast<std::int64_t>(std::thread::hardware_concurrency());
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  for (const std::string& folder : control_groups("")) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (std::ifstream(folder + "/cpu.max") >> quota >> period && period > 0)
      cores = std::min(cores, (quota + period - 1) / period);
  }
  return static_cast<int>(std::max<std::int64_t>(cores, 1));
}

std::size_t usable_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGE_SIZE);
  const auto obey = [&](const std::string& path) {
    if (std::size_t limit = 0; std::ifstream(path) >> limit) bytes = std::min(bytes, limit);
  };
  for (const std::string& folder : control_groups("")) obey(folder + "/memory.max");
  for (const std::string& folder : control_groups("memory"))
    obey(folder + "/memory.limit_in_bytes");
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  return bytes;
}

}  // namespace snortlab::base
