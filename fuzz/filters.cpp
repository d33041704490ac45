#include "query/expression.hpp"
#include "target.hpp"

namespace snortlab::fuzz {
namespace {

/// Every third field is unknown.
class AnyBoard final : public query::Subject {
 public:
  const query::Cell& cell(query::Field field) override {
    const int k = static_cast<int>(field);
    cell_.set(query::Rational{k - 5});
    cell_.set("N");
    if (k % 3 == 0) cell_.state = query::Cell::State::unknown;
    return cell_;
  }
  std::optional<cgt::Order> compare_value(query::Field, const std::string&) override {
    return cgt::Order::less;
  }

 private:
  query::Cell cell_;
};

}  // namespace

void try_input(std::string_view text, base::Budget&) {
  const query::Filter filter(text);
  const auto again = without_refusal([&] { return query::Filter(filter.text()); });
  AnyBoard board;
  require(again.text() == filter.text() && again.accepts(board) == filter.accepts(board),
          "the text that a store keeps is the same filter");
}

}  // namespace snortlab::fuzz
