#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "explain/section.hpp"
#include "native/files.hpp"
#include "native/output_file.hpp"
#include "posix/programs.hpp"
#include "snortlab/explain.hpp"

namespace snortlab {
namespace {

std::string ending_of(const ExplainOptions& options) {
  return base::lower(options.file.extension().string());
}

/// It stands between dollar signs, and must not reach beyond them.
void require_formula(std::string_view name) {
  int depth = 0;
  bool is_escaped = false;
  for (const char c : name) {
    if (!is_escaped && depth >= 0) depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (!is_escaped && (c == '$' || c == '%')) depth = -1;
    is_escaped = !is_escaped && c == '\\';
  }
  if (depth != 0 || is_escaped || base::trim(name).empty() || base::printable(name) != name)
    throw InputError(
        "a board's name is one formula of LaTeX, such as T_{n,3}, with its braces closed and no $ "
        "or %; not " +
        base::quote(name));
}

/// From the file's name, so that two proofs in one paper have different labels.
std::string label_prefix(const std::filesystem::path& file) {
  std::string prefix;
  for (const unsigned char c : file.stem().string())
    prefix += c < 0x80 && (std::isalnum(c) != 0 || c == '-') ? std::string(1, static_cast<char>(c))
                                                             : fmt::format(".{:x}", c);
  return prefix;
}

/// Throws InputError, before any work is done.
explain::Request request_for(const ExplainOptions& options, std::size_t certificates) {
  if (certificates == 0) throw InputError("there is no certificate to explain");
  if (!options.names.empty() && options.names.size() != certificates)
    throw InputError(fmt::format("there {} {} for {}: give one for each, or none",
                                 options.names.size() == 1 ? "is" : "are",
                                 base::counted(options.names.size(), "name", "names"),
                                 base::counted(certificates, "certificate", "certificates")));
  std::ranges::for_each(options.names, require_formula);
  if (options.depth.value_or(0) < 0) throw InputError("the depth cannot be negative");
  explain::Request request{.depth = options.depth};
  if (options.file.empty()) {
    request.depth = options.depth.value_or(1);
    return request;
  }
  if (ending_of(options) == ".tex" || ending_of(options) == ".pdf") {
    request.page = {explain::Medium::latex, label_prefix(options.file), options.lemmas};
  } else if (ending_of(options) != ".txt") {
    throw InputError("a proof's name must end in .tex, .pdf or .txt, not " +
                     base::quote(options.file.filename().string()));
  }
  return request;
}

/// Returns what it proves. Throws Refuted.
std::string verify_theorem(explain::Theorem& theorem, base::Budget& budget) {
  if (const auto* board = std::get_if<check::BoardCertificate>(&theorem.certificate)) {
    check::verify(*board, budget);
    return check::claim(*board);
  }
  const auto& family = std::get<check::FamilyCertificate>(theorem.certificate);
  theorem.conclusion = check::verify(family, budget);
  return check::claim(family, theorem.conclusion);
}

using CertificateReader = std::function<check::Certificate(std::size_t, base::Budget&)>;

/// `paths` is empty unless the certificates are files.
Explanation explanation_of(std::size_t count, const CertificateReader& read,
                           const std::vector<std::string>& paths, const ExplainOptions& options,
                           const Limits& limits) {
  const explain::Request request = request_for(options, count);
  std::optional<api::OutputFile> file;
  if (!options.file.empty()) file.emplace(options.file.string(), paths);
  base::Budget budget(limits);
  Explanation result;
  std::vector<explain::Theorem> theorems;
  const auto write = [&] {
    for (std::size_t k = 0; k < count; ++k) {
      theorems.push_back({.name = options.names.empty() ? "" : options.names[k]});
      theorems.back().certificate = read(k, budget);
      result.claim += (k == 0 ? "" : "\n") + verify_theorem(theorems.back(), budget);
    }
    explain::Section section = explain::section(theorems, request, budget);
    result.positions = section.diagrams;
    if (!section.limit.empty()) throw LimitReached(section.limit);
    if (file)
      file->write(ending_of(options) == ".pdf" ? posix::compile_latex(section.text, budget)
                                               : section.text);
    result.shown = section.shown;
    result.text = std::move(section.text);
  };
  try {
    result.limit = base::until_limit(write);
  } catch (const check::Refuted& fault) {
    const std::string which = paths.empty() ? fmt::format("certificate {}", theorems.size())
                                            : base::printable(paths[theorems.size() - 1]);
    result = {.refutation = (count > 1 ? which + ": " : "") + fault.what()};
  }
  return result;
}

}  // namespace

Explanation explain_certificate(std::string_view json, const ExplainOptions& options,
                                const Limits& limits) {
  const auto read = [&](std::size_t, base::Budget& budget) {
    return check::from_json(json, budget);
  };
  return explanation_of(1, read, {}, options, limits);
}

Explanation explain_certificates(const std::vector<std::string>& jsons,
                                 const ExplainOptions& options, const Limits& limits) {
  const auto read = [&](std::size_t k, base::Budget& budget) {
    return check::from_json(jsons[k], budget);
  };
  return explanation_of(jsons.size(), read, {}, options, limits);
}

Explanation explain_certificate_file(const std::string& path, const ExplainOptions& options,
                                     const Limits& limits) {
  return explain_certificate_files({path}, options, limits);
}

Explanation explain_certificate_files(const std::vector<std::string>& paths,
                                      const ExplainOptions& options, const Limits& limits) {
  if (std::ranges::count(paths, "-") > 1)
    throw InputError("standard input holds only one certificate");
  const auto read = [&](std::size_t k, base::Budget& budget) {
    try {
      return check::from_json(api::certificate_text(paths[k], budget), budget);
    } catch (const InputError& error) {
      throw InputError(base::printable(paths[k]) + ": " + error.what());
    }
  };
  return explanation_of(paths.size(), read, paths, options, limits);
}

}  // namespace snortlab
