#include "portable/value_summary.hpp"

#include <new>

#include "cgt/printer.hpp"
#include "cgt/walks.hpp"
#include "portable/game_access.hpp"
#include "value/summary.hpp"

namespace snortlab::api {
namespace {

constexpr std::size_t longest_whole_text = 4000;
constexpr std::size_t abridged_length = 200;

}  // namespace

void describe(cgt::Store& store, cgt::Thermography& thermography, cgt::Value g, Writing writing,
              ValueSummary& summary) {
  base::Budget& budget = store.budget();
  summary.left_stop = store.left_stop(g);
  summary.right_stop = store.right_stop(g);
  summary.outcome = values::outcome_of(store, g);

  summary.text =
      cgt::print_start(store, g, style_of(writing.notation), longest_whole_text + 1, budget);
  summary.abridged = summary.text.size() > longest_whole_text;
  if (summary.abridged) summary.text.replace(abridged_length, std::string::npos, "...");

  summary.temperature = thermography.temperature(g);
  summary.mean = thermography.mean(g);
  summary.size = cgt::node_count(store, g, budget);

  if (writing.notation == Notation::cgsuite && summary.abridged && !writing.full)
    writing.notation = Notation::cgsuite_shared;
  if (has_shared_parts(writing.notation) || (writing.full && summary.abridged)) {
    summary.text = write_value(store, g, writing.notation, budget);
    summary.abridged = false;
  }
}

std::string limit_of(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const LimitReached& limit) {
    return limit.what();
  } catch (const std::bad_alloc&) {
    return "the system ran out of memory";
  }
}

}  // namespace snortlab::api
