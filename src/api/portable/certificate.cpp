#include "portable/certificate.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "certificate_io/json.hpp"
#include "check/checker.hpp"
#include "portable/theorem.hpp"

namespace snortlab {

const std::size_t api::most_certificate_bytes = check::max_bytes;

std::optional<Board> api::certified_board(std::string_view json, const Limits& limits) {
  base::Budget budget(limits);
  const check::Certificate certificate = check::from_json(json, budget);
  const auto* const single = std::get_if<check::BoardCertificate>(&certificate);
  return single != nullptr ? std::optional(Board(*single->board)) : std::nullopt;
}

Verdict api::verdict_of(const std::function<Verdict()>& check) {
  try {
    Verdict verdict;
    const std::string limit = base::until_limit([&] { verdict = check(); });
    return limit.empty() ? verdict : Verdict{.reason = limit};
  } catch (const check::Refuted& fault) {
    return {.kind = Verdict::Kind::refuted, .reason = fault.what()};
  } catch (const InputError& error) {
    return {.kind = Verdict::Kind::malformed, .reason = error.what()};
  }
}

Verdict check_certificate(std::string_view json, const Limits& limits) {
  return api::verdict_of([&] { return api::Theorem(json, limits).verdict(); });
}

std::string_view api::status_of(const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::valid) return "valid";
  if (verdict.kind == Verdict::Kind::refuted) return "false";
  return verdict.kind == Verdict::Kind::malformed ? "malformed" : "unknown";
}

std::string to_text(const Verdict& verdict) {
  // A colon ends the file's name.
  const bool has_colon = verdict.file.find(':') != std::string::npos;
  std::string lead = has_colon ? check::word(verdict.file) : base::printable(verdict.file);
  if (!lead.empty()) lead += ": ";
  if (verdict.kind == Verdict::Kind::valid)
    return fmt::format("{}valid. {}\n", lead, verdict.claim);
  return fmt::format("{}{}: {}\n", lead, api::status_of(verdict), base::printable(verdict.reason));
}

}  // namespace snortlab
