#include "cgt/store.hpp"

namespace snortlab::cgt {

Store::Store(base::Budget& budget, int threads, Shortcuts shortcuts)
    : Store(budget, std::make_shared<Pool>(budget, threads), shortcuts, 0) {}

Store::Store(base::Budget& budget, std::shared_ptr<Pool> pool, Shortcuts shortcuts, int lane)
    : budget_(&budget),
      pool_(std::move(pool)),
      shortcuts_(shortcuts),
      lane_(lane),
      answers_(budget) {}

Store Store::sibling(int lane) const { return {*budget_, pool_, shortcuts_, lane}; }

std::optional<Dyadic> Store::as_number(Value g) const {
  if (!g.is_number()) return std::nullopt;
  return pool_->numbers().decode(g.offset);
}

std::optional<std::int64_t> Store::as_integer(Value g) const {
  const auto x = as_number(g);
  if (!x || !x->is_integer()) return std::nullopt;
  return x->numerator();
}

Dyadic Store::left_stop(Value g) const { return pool_->numbers().decode(stop(g)); }

std::vector<Value> Store::left_options(Value g) const {
  std::vector<Value> options;
  if (const auto x = as_number(g)) {
    if (!x->is_integer() || *x > 0) options.push_back(number(*x - Dyadic(1, x->exponent())));
    return options;
  }
  const auto centred = pool_->left_options(g.shape);
  options.reserve(centred.size());
  for (const Value option : centred) options.push_back(shifted(option, g.offset));
  return options;
}

std::vector<Value> Store::right_options(Value g) const {
  std::vector<Value> options = left_options(-g);
  for (Value& option : options) option = -option;
  return options;
}

}  // namespace snortlab::cgt
