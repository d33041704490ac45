#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "certificate/refuted.hpp"
#include "certificate_io/json.hpp"
#include "certificate_io/json_tree.hpp"
#include "graph/vertex_finder.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::check {

/// A JSON value with the name of the field that holds it. Each reader throws InputError if the
/// value is of another kind.
class Field {
 public:
  Field(const JsonTree& tree, base::Budget& budget, std::uint32_t at, std::string_view name)
      : tree_(&tree), budget_(&budget), at_(at), name_(name) {}

  [[noreturn]] void expected(std::string_view what) const {
    throw InputError(fmt::format("{} must be {}", base::quote(name_), what));
  }

  /// An object with no keys but these, and none twice: readers differ in which they would take.
  void allow(std::initializer_list<std::string_view> keys) const {
    if (value().kind != Kind::object) expected("an object");
    for (Field key = first(); holds(key); key = key.next().next()) {
      const bool known = std::ranges::count(keys, key.text()) > 0;
      if (!known || find(key.text())->at_ != key.next().at_)
        throw InputError(fmt::format("{} has {} field {}", base::quote(name_),
                                     known ? "more than one" : "an unknown",
                                     base::quote(key.text())));
    }
  }
  [[nodiscard]] bool has(std::string_view key) const {
    const auto found = find(key);
    return found && found->value().kind != Kind::null;
  }
  Field operator[](std::string_view key) const {
    if (!has(key)) expected(fmt::format("an object with the field {}", base::quote(key)));
    return *find(key);
  }

  /// What `read` makes of each item of a list.
  template <class Read>
  [[nodiscard]] auto list(Read read, std::size_t most = max_bytes) const {
    if (value().kind != Kind::list) expected("a list");
    std::size_t size = 0;
    for (Field item = first(); holds(item); item = item.next()) ++size;
    if (size > most) expected(fmt::format("a list of at most {}", most));
    std::vector<std::invoke_result_t<Read, Field>> items;
    items.reserve(size);
    for (Field item = first(); holds(item); item = item.next()) items.push_back(read(item));
    return items;
  }
  [[nodiscard]] std::array<Field, 2> pair() const {
    if (value().kind != Kind::list || !holds(first()) || !holds(first().next()) ||
        holds(first().next().next()))
      expected("made of pairs");
    return {first(), first().next()};
  }
  [[nodiscard]] std::string_view text() const {
    if (value().kind != Kind::text) expected("text");
    budget_->step(1 + value().text_size);
    return std::string_view(tree_->texts).substr(value().content, value().text_size);
  }
  [[nodiscard]] int number() const {
    const int whole = value().content;
    if (value().kind != Kind::whole || whole > graph::max_vertices || whole < -graph::max_vertices)
      expected(fmt::format("a whole number no larger than {}", graph::max_vertices));
    return whole;
  }
  [[nodiscard]] std::array<int, 2> numbers() const {
    return {pair()[0].number(), pair()[1].number()};
  }
  [[nodiscard]] bool is_text() const { return value().kind == Kind::text; }
  [[nodiscard]] bool truth() const {
    if (value().kind != Kind::truth) expected("true or false");
    return value().content != 0;
  }

  [[nodiscard]] Outcome outcome() const {
    if (text() != "N" && text() != "P" && text() != "L" && text() != "R") expected("N, P, L or R");
    return static_cast<Outcome>(text()[0]);
  }
  [[nodiscard]] Vertex vertex(const graph::VertexFinder& finder) const {
    const auto v = finder.find(text());
    if (!v)
      refute("{} names {}, which is not on the board", base::quote(name_), base::quote(text()));
    return *v;
  }
  [[nodiscard]] std::vector<Vertex> vertices(const graph::VertexFinder& finder,
                                             std::size_t most = max_bytes) const {
    return list([&](const Field& item) { return item.vertex(finder); }, most);
  }
  [[nodiscard]] Pairs pairs(const graph::VertexFinder& finder) const {
    return list([&](const Field& item) {
      const auto [one, other] = item.pair();
      return graph::Edge{one.vertex(finder), other.vertex(finder)};
    });
  }

 private:
  using Kind = JsonTree::Kind;

  [[nodiscard]] const JsonTree::Value& value() const { return tree_->values[at_]; }
  [[nodiscard]] Field first() const { return {*tree_, *budget_, at_ + 1, name_}; }
  [[nodiscard]] Field next() const { return {*tree_, *budget_, value().end, name_}; }
  [[nodiscard]] bool holds(const Field& later) const { return later.at_ < value().end; }

  [[nodiscard]] std::optional<Field> find(std::string_view name) const {
    if (value().kind != Kind::object) return std::nullopt;
    for (Field key = first(); holds(key); key = key.next().next())
      if (key.text() == name) return Field(*tree_, *budget_, key.next().at_, name);
    return std::nullopt;
  }

  const JsonTree* tree_;
  base::Budget* budget_;
  std::uint32_t at_;
  std::string_view name_;
};

}  // namespace snortlab::check
