#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "explain/section.hpp"
#include "native/files.hpp"
#include "native/output_file.hpp"
#include "native/system.hpp"
#include "portable/system.hpp"
#include "posix/programs.hpp"
#include "snortlab/explain.hpp"

namespace snortlab {
namespace {

std::string ending_of(const ExplainOptions& options) {
  return base::lower(options.file.extension().string());
}

/// Throws InputError, before any work is done.
explain::Request request_for(const ExplainOptions& options) {
  if (options.depth.value_or(0) < 0) throw InputError("the depth cannot be negative");
  explain::Request request{.depth = options.depth, .springs = api::native_system().springs};
  if (options.file.empty()) {
    request.depth = options.depth.value_or(1);
    return request;
  }
  if (ending_of(options) == ".tex" || ending_of(options) == ".pdf") {
    request.medium = explain::Medium::latex;
  } else if (ending_of(options) != ".txt") {
    throw InputError("a proof's name must end in .tex, .pdf or .txt, not " +
                     base::quote(options.file.filename().string()));
  }
  return request;
}

explain::Section checked_section(const check::BoardCertificate& certificate,
                                 const explain::Request& request, base::Budget& budget,
                                 std::string& claim) {
  check::verify(certificate, budget);
  claim = check::claim(certificate);
  return explain::section(certificate, request, budget);
}

explain::Section checked_section(const check::FamilyCertificate& certificate,
                                 const explain::Request& request, base::Budget& budget,
                                 std::string& claim) {
  const check::FamilyConclusion conclusion = check::verify(certificate, budget);
  claim = check::claim(certificate, conclusion);
  return explain::section(certificate, conclusion, request, budget);
}

Explanation explanation_of(const std::function<check::Certificate(base::Budget&)>& read,
                           const std::vector<std::string>& inputs, const ExplainOptions& options,
                           const Limits& limits) {
  const explain::Request request = request_for(options);
  std::optional<api::OutputFile> file;
  if (!options.file.empty()) file.emplace(options.file.string(), inputs);
  base::Budget budget(limits);
  Explanation result;
  const auto write = [&](const auto& certificate) {
    explain::Section section = checked_section(certificate, request, budget, result.claim);
    result.positions = section.diagrams;
    if (!section.limit.empty()) throw LimitReached(section.limit);
    if (file)
      file->write(ending_of(options) == ".pdf" ? posix::compile_latex(section.text, budget)
                                               : section.text);
    result.shown = section.shown;
    result.text = std::move(section.text);
  };
  try {
    result.limit = base::until_limit([&] { std::visit(write, read(budget)); });
  } catch (const check::Refuted& fault) {
    result.refutation = fault.what();
  }
  return result;
}

}  // namespace

Explanation explain_certificate(std::string_view json, const ExplainOptions& options,
                                const Limits& limits) {
  return explanation_of([&](base::Budget& budget) { return check::from_json(json, budget); }, {},
                        options, limits);
}

Explanation explain_certificate_file(const std::string& path, const ExplainOptions& options,
                                     const Limits& limits) {
  const auto read = [&](base::Budget& budget) {
    try {
      return check::from_json(api::certificate_text(path, budget), budget);
    } catch (const InputError& error) {
      throw InputError(base::printable(path) + ": " + error.what());
    }
  };
  return explanation_of(read, {path}, options, limits);
}

}  // namespace snortlab
