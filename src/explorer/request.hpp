#pragma once
// Reading what the page has sent. Each function throws InputError on a field of the wrong form.

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "explorer/cats_and_dogs.hpp"
#include "explorer/explorer.hpp"
#include "explorer/setups.hpp"

namespace snortlab::explorer {

using Json = nlohmann::json;

std::string text_of(const Json& json);

std::string text_in(const Json& request, const char* field);
std::vector<std::string> list_in(const Json& request, const char* field);
double number_in(const Json& request, const char* field, double usual, double most);
/// Whether the field names the second choice. The first is the default.
bool is_chosen(const Json& request, const char* field, std::string_view usual,
               std::string_view other);
Player first_in(const Json& request);

/// The page has a menu where the command line has an option.
std::string in_page_words(std::string message);

struct Request {
  const Json& fields;
  Setups& setups;
  base::Budget& budget;
  const Tell& tell;
};

/// A request about a position.
struct Question : Request {
  explicit Question(const Request& request);

  void require_plain_snort() const {
    if (!opening.rule.empty()) throw LimitReached("the solvers do not know the opening rule");
  }
  /// The position now, for a solver.
  [[nodiscard]] Board board() const {
    require_plain_snort();
    return match.board();
  }
  [[nodiscard]] draw::Placement placement() const {
    return setup->sheet->placement(setup->match.board(), budget);
  }

  std::shared_ptr<const Setup> setup;
  /// With the moves played.
  Match match;
  Opening opening;
};

}  // namespace snortlab::explorer
