#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab {

struct ExplainOptions {
  /// Where to write the proof. It ends in .tex, .pdf (which runs pdflatex) or .txt. Empty: nowhere.
  std::filesystem::path file;
  /// The most diagrams along a line of play. Empty: all of them for a file, and otherwise 1.
  std::optional<int> depth;
  /// Otherwise the lemmas are cited from the manual.
  bool lemmas = true;
  /// None, or for each certificate the name of its board: a formula of LaTeX, without dollar signs.
  std::vector<std::string> names = {};
};

struct Explanation {
  /// What the checker accepted, in words: a line for each certificate.
  std::string claim;
  /// How many diagrams a reader of the whole proof must check, at whatever depth it was written.
  std::optional<std::size_t> positions;
  /// How many of them were written.
  std::size_t shown = 0;
  /// LaTeX for a .tex or .pdf file, and otherwise plain text. Empty if one of the next two is not.
  std::string text;
  /// Why the certificate is false.
  std::string refutation;
  /// A limit that was reached, such as that the proof is too long to print.
  std::string limit;
};

/// Checks a certificate, and writes it as a proof that a person can read. Throws InputError if it
/// is malformed, or if the file cannot be written.
Explanation explain_certificate(std::string_view json, const ExplainOptions& options = {},
                                const Limits& limits = {});
/// "-" is standard input.
Explanation explain_certificate_file(const std::string& path, const ExplainOptions& options = {},
                                     const Limits& limits = {});
/// The same for several, as one text that has each lemma once.
Explanation explain_certificates(const std::vector<std::string>& jsons,
                                 const ExplainOptions& options = {}, const Limits& limits = {});
Explanation explain_certificate_files(const std::vector<std::string>& paths,
                                      const ExplainOptions& options = {},
                                      const Limits& limits = {});

/// One JSON object on one line.
std::string to_json(const Explanation& explanation);

}  // namespace snortlab
