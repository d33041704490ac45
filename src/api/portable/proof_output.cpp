#include <fmt/core.h>

#include "base/text.hpp"
#include "check/checker.hpp"
#include "portable/certificate.hpp"
#include "snortlab/proof.hpp"

namespace snortlab {

std::string_view api::status_of(const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::valid) return "valid";
  if (verdict.kind == Verdict::Kind::refuted) return "false";
  return verdict.kind == Verdict::Kind::malformed ? "malformed" : "unknown";
}

std::string to_text(const Proof& proof) {
  if (!proof.refutation.empty())
    return fmt::format("{}: {}.\n",
                       proof.method.empty() ? "The split is false" : "The move does not win",
                       proof.refutation);
  std::string text;
  if (!proof.claim.empty()) text = fmt::format("Proved: {}\n{}\n", proof.claim, proof.explanation);
  if (proof.proved) return text;
  return text +
         fmt::format("{}: {}.\n", proof.cases.empty() ? "Unknown" : "Still open", proof.limit);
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
