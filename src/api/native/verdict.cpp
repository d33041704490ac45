#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <new>
#include <system_error>

#include "base/budget.hpp"
#include "base/text.hpp"
#include "check/checker.hpp"
#include "check/json.hpp"
#include "snortlab/proof.hpp"

namespace snortlab {
namespace {

/// About what the text, its JSON tree and the certificate take together.
std::size_t memory_for(std::string_view json) {
  const auto starts_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  return 4 * json.size() + 64 * std::ranges::count_if(json, starts_value);
}

std::string read_certificate(const std::string& path) {
  const auto refuse_beyond_limit = [](std::uintmax_t bytes) {
    if (bytes > check::max_bytes)
      throw InputError("a certificate is at most " + base::memory_text(check::max_bytes));
  };
  const auto unreadable = [] {
    return InputError("cannot be read: " + std::generic_category().message(errno));
  };
  const auto close = [](std::FILE* file) { (void)std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), close);
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw unreadable();
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); opened && !no_size)
    refuse_beyond_limit(size);
  std::string text;
  std::array<char, 1 << 16> block{};
  while (const std::size_t got = std::fread(block.data(), 1, block.size(), file)) {
    refuse_beyond_limit(text.size() + got);
    text.append(block.data(), got);
  }
  if (std::ferror(file) != 0) throw unreadable();
  return text;
}

Verdict checked(std::string_view json, const Limits& limits) {
  base::Budget budget(limits);
  // Text beyond the size limit is malformed, whatever memory there is.
  if (json.size() <= check::max_bytes) budget.reserve(memory_for(json));
  return std::visit(
      [](const auto& certificate) {
        check::verify(certificate);
        return Verdict{Verdict::Kind::valid, check::claim(certificate), certificate.outcome};
      },
      check::from_json(json, budget.memory_left()));
}

template <class Step>
Verdict verdict_of(Step step) {
  try {
    return step();
  } catch (const check::Refuted& fault) {
    return {.kind = Verdict::Kind::refuted, .reason = fault.what()};
  } catch (const InputError& error) {
    return {.kind = Verdict::Kind::malformed, .reason = error.what()};
  } catch (const LimitReached& limit) {
    return {.reason = limit.what()};
  } catch (const std::bad_alloc&) {
    return {.reason = "the system ran out of memory"};
  }
}

}  // namespace

Verdict check_certificate(std::string_view json, const Limits& limits) {
  return verdict_of([&] { return checked(json, limits); });
}

Verdict check_certificate_file(const std::string& path, const Limits& limits) {
  Verdict verdict = verdict_of([&] { return checked(read_certificate(path), limits); });
  verdict.file = path;
  return verdict;
}

}  // namespace snortlab
