#include "cli/writing_options.hpp"

#include "cli/terminal.hpp"

namespace snortlab::cli {

void WritingOptions::add_to(Command& command) {
  command.flag("--full", full_, "Never abridge a value; its text can be exponentially long");
  command.flag("--shared", shared_,
               "Write the whole value with named shared parts, which stays short");
  command.flag("--latex", latex_, "Write the value for LaTeX's maths mode");
  command.flag("--cgsuite", cgsuite_, "Write the whole value as CGSuite reads it");
  command.flag("--json", json_, "Print one JSON object");
}

Writing WritingOptions::writing() const {
  if (latex_ && (shared_ || cgsuite_))
    throw InputError(std::string(shared_ ? "--shared" : "--cgsuite") +
                     " and --latex cannot be used together");
  if (cgsuite_) return {shared_ ? Notation::cgsuite_shared : Notation::cgsuite, full_};
  return {shared_ ? Notation::shared : latex_ ? Notation::latex : Notation::text, full_};
}

void WritingOptions::advise(const ValueSummary& summary) const {
  if (summary.abridged && !json_ && !full_ && !shared_)
    print_message("the value is abridged; --shared or --full writes all of it");
}

}  // namespace snortlab::cli
