#pragma once
// The board of a theorem, and the theorem itself, in mathematical notation.

#include "certificate_io/statement.hpp"
#include "explain/page.hpp"

namespace snortlab::explain {

/// For the members of a family, as the markup of `Page`.
extern const check::Notation in_print;

class Naming {
 public:
  /// `given` is the user's name, if any. `letters` are the parameters, such as "n,k".
  Naming(const check::Subject& subject, std::string_view given, std::string_view letters,
         Medium medium);

  /// The subject of the sentences that define it: "The board $T_{n,3}$".
  [[nodiscard]] std::string board() const;
  /// Its name if that says anything, and otherwise these words.
  [[nodiscard]] std::string title(std::string_view otherwise) const;
  /// The checker's sentence, with the name in place of its subject.
  [[nodiscard]] std::string claim(std::string_view sentence) const;

 private:
  /// As the checker's sentence has it.
  std::string subject_;
  /// Empty in plain text, which keeps the checker's words.
  std::string name_;
  bool is_telling_ = true;
};

/// The sentences that define a family's members. `board` is their subject.
std::string family_definition(const graph::Family& family, std::string_view board,
                              base::Budget& budget);
/// The sentences that end the definition of a marked board. Empty for any other.
std::string marks_definition(const check::Subject& subject);

}  // namespace snortlab::explain
