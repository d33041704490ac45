#pragma once

#include <span>
#include <string_view>

namespace snortlab::server {

struct Asset {
  std::string_view name;
  std::string_view content;
};

/// The files of the folder web, compiled in by embed.cmake.
std::span<const Asset> assets();

}  // namespace snortlab::server
