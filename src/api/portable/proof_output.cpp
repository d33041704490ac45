#include <fmt/core.h>

#include "portable/status.hpp"
#include "snortlab/proof.hpp"

namespace snortlab {

std::string_view api::status_of(const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::valid) return "valid";
  if (verdict.kind == Verdict::Kind::refuted) return "false";
  return verdict.kind == Verdict::Kind::malformed ? "malformed" : "unknown";
}

std::string to_text(const Proof& proof) {
  if (!proof.refutation.empty()) return fmt::format("The split is false: {}.\n", proof.refutation);
  std::string text;
  if (!proof.claim.empty()) text = fmt::format("Proved: {}\n{}\n", proof.claim, proof.explanation);
  if (proof.proved) return text;
  return text +
         fmt::format("{}: {}.\n", proof.cases.empty() ? "Unknown" : "Left open", proof.limit);
}

std::string to_text(const Verdict& verdict) {
  const std::string lead = verdict.file.empty() ? "" : verdict.file + ": ";
  if (verdict.kind == Verdict::Kind::valid)
    return fmt::format("{}valid. {}\n", lead, verdict.claim);
  return fmt::format("{}{}: {}\n", lead, api::status_of(verdict), verdict.reason);
}

std::string to_text(const PaperReport& report) {
  std::string text = "Each statement says that the first player wins.\n\n";
  for (const PaperStatement& one : report.statements)
    text += fmt::format("{:16} {:25} {:17} {}: {}\n", one.name, one.board, one.range,
                        one.verified ? "verified" : "FALSE", one.detail);
  text += '\n';
  for (const std::string& misprint : report.misprints) text += "Misprint: " + misprint + "\n";
  return text;
}

}  // namespace snortlab
