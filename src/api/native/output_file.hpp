#pragma once

#include <string>
#include <string_view>

// Both throw InputError if the file cannot be written.
namespace snortlab::api {

/// Leaves the file as it is.
void require_writable(const std::string& path);
/// An older file is replaced only once the new one is whole.
void write_file(const std::string& path, std::string_view text);

}  // namespace snortlab::api
