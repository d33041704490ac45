#include <filesystem>

#include "check/json.hpp"
#include "portable/certificate.hpp"
#include "posix/file_bytes.hpp"

namespace snortlab {
namespace {

std::string text_of(const std::string& path, base::Budget& budget) {
  const auto next = posix::file_bytes(path, budget);
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); path != "-" && !no_size)
    check::require_size(size);
  std::string text;
  base::Reservation memory(budget);
  for (std::string piece = next(); !piece.empty(); piece = next()) {
    check::require_size(text.size() + piece.size());
    // While the text grows it is held twice.
    memory.add(2 * piece.size());
    budget.step(piece.size());
    text += piece;
  }
  return text;
}

}  // namespace

Verdict check_certificate_file(const std::string& path, const Limits& limits) {
  Verdict verdict = api::verdict_of([&] {
    base::Budget budget(limits);
    const std::string text = text_of(path, budget);
    return check_certificate(text, budget.remaining());
  });
  verdict.file = path;
  return verdict;
}

}  // namespace snortlab
