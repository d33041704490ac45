#include "cgt/printer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <string_view>
#include <unordered_map>

#include "cgt/memo.hpp"
#include "cgt/walks.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

struct Symbols {
  std::string_view open, close, bar, plus_minus, star, up, down;
};
constexpr Symbols text_symbols{"{", "}", "|", "+-", "*", "^", "v"};
constexpr Symbols latex_symbols{"\\{",     "\\}",         "\\mid ",       "\\pm ",
                                "{\\ast}", "{\\uparrow}", "{\\downarrow}"};

/// Longer runs of bars are harder to read than braces.
constexpr int most_bars_printed = 4;
constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();

/// Whether g is written with its options, as opposed to like 1/2^*.
bool is_compound(const Store& store, Value g) { return !store.as_up_star(g); }

class Writer {
 public:
  Writer(const Store& store, Style style, std::size_t limit, base::Budget& budget)
      : store_(store),
        style_(style),
        symbols_(style == Style::latex ? latex_symbols : text_symbols),
        limit_(limit),
        budget_(budget),
        charge_(budget),
        order_(store, budget),
        bars_(budget) {}

  void write(Value g) {
    if (text_.size() >= limit_) return;
    if (const auto name = names_.find(g); name != names_.end())
      return put(fmt::format("g{}", name->second));
    if (const auto parts = store_.as_up_star(g)) return write_simple(store_.centre(g), *parts);
    if (g == -g) return write_switch(g);
    put(symbols_.open);
    write_sides(g);
    put(symbols_.close);
  }

  /// Writes a line that gives g a name, which stands for it from now on.
  void define(Value g) {
    constexpr std::size_t bytes_per_name = 48;
    charge_.add(bytes_per_name);
    put(fmt::format("g{} := ", names_.size() + 1));
    write(g);
    put(";\n");
    names_.emplace(g, names_.size() + 1);
  }

  OptionOrder& order() { return order_; }

  std::string take() {
    text_.resize(std::min(text_.size(), limit_));
    return std::move(text_);
  }

 private:
  void put(std::string_view piece) {
    if (text_.size() + piece.size() > text_.capacity()) {
      charge_.add(text_.capacity() + piece.size());
      text_.reserve(2 * text_.capacity() + piece.size());
    }
    budget_.step();
    text_ += piece;
  }

  void write_number(Dyadic x) {
    if (style_ != Style::latex || x.is_integer()) return put(x.to_string());
    put(fmt::format("{}\\frac{{{}}}{{{}}}", x < 0 ? "-" : "", std::abs(x.numerator()),
                    x.denominator()));
  }

  void write_simple(Dyadic x, UpStar parts) {
    const bool is_number = parts.ups == 0 && parts.nimber == 0;
    if (x != 0 || is_number) write_number(x);
    if (x != 0 && !is_number && style_ == Style::cgsuite) put("+");
    const std::string_view arrow = parts.ups > 0 ? symbols_.up : symbols_.down;
    const int arrows = std::abs(parts.ups);
    if (arrows > 0) put(arrow);
    if (arrows == 2) put(arrow);
    if (arrows > 2) put(std::to_string(arrows));
    if (parts.nimber > 0) put(symbols_.star);
    if (parts.nimber > 1) put(std::to_string(parts.nimber));
  }

  void write_switch(Value g) {
    put(symbols_.plus_minus);
    const std::vector<Value>& options = order_.left(g);
    const bool is_list = options.size() > 1;
    const bool is_bare = style_ == Style::cgsuite ? store_.as_integer(options[0]).has_value()
                                                  : options[0].is_number();
    const bool needs_brackets = !is_list && !is_bare && !is_compound(store_, options[0]);
    put(is_list ? symbols_.open : needs_brackets ? "(" : "");
    write_list(options);
    put(is_list ? symbols_.close : needs_brackets ? ")" : "");
  }

  void write_list(const std::vector<Value>& options) {
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (i > 0) put(",");
      write(options[i]);
    }
  }

  /// The bars of a side that is written without braces, as the left of {3|2||1} is; otherwise 0.
  int bare_bars(const std::vector<Value>& side) {
    if (side.size() != 1) return 0;
    const Value g = side[0];
    if (g == -g || names_.contains(g) || !is_compound(store_, g)) return 0;
    return bars(g) < most_bars_printed ? bars(g) : 0;
  }

  int bars(Value g) {
    return bars_.get(
        g, [&] { return 1 + std::max(bare_bars(order_.left(g)), bare_bars(order_.right(g))); });
  }

  void write_side(const std::vector<Value>& side) {
    if (bare_bars(side) > 0) return write_sides(side[0]);
    write_list(side);
  }

  void write_sides(Value g) {
    write_side(order_.left(g));
    for (int i = bars(g); i > 0; --i) put(symbols_.bar);
    write_side(order_.right(g));
  }

  const Store& store_;
  Style style_;
  Symbols symbols_;
  std::size_t limit_;
  base::Budget& budget_;
  base::Reservation charge_;
  OptionOrder order_;
  Memo<int> bars_;
  std::unordered_map<Value, std::size_t, ValueHash> names_;
  std::string text_;
};

/// A lower bound on the length of the text: each option takes a byte, and a comma, bar or brace.
double least_length(const Store& store, Value g, Memo<double>& memo) {
  if (!is_compound(store, g)) return 2;
  return memo.get(g, [&] {
    double length = 0;
    for (const Value option : store.left_options(g)) length += least_length(store, option, memo);
    if (g == -g) return length;
    for (const Value option : store.right_options(g)) length += least_length(store, option, memo);
    return length;
  });
}

/// Finds how often each compound game is written as an option of another, and lists parts before
/// wholes.
class UseCounter {
 public:
  UseCounter(const Store& store, OptionOrder& order, base::Budget& budget)
      : store_(store), order_(order), uses_(budget, sizeof(Value)) {}

  void visit(Value g) {
    // A game like {2|1} is no longer than a name.
    if (store_.depth(g) <= 1 || !is_compound(store_, g)) return;
    ++uses_.get(g, [&] {
      for (const Value option : order_.left(g)) visit(option);
      if (g != -g) std::ranges::for_each(order_.right(g), [&](Value option) { visit(option); });
      games_.push_back(g);
      return std::uint64_t{0};
    });
  }

  std::vector<Value> take_shared() {
    std::erase_if(games_,
                  [&](Value g) { return uses_.get(g, [] { return std::uint64_t{0}; }) < 2; });
    return std::move(games_);
  }

 private:
  const Store& store_;
  OptionOrder& order_;
  Memo<std::uint64_t> uses_;
  std::vector<Value> games_;
};

}  // namespace

std::string print(const Store& store, Value g, Style style, base::Budget& budget) {
  Memo<double> lengths(budget);
  if (const double length = least_length(store, g, lengths);
      length > static_cast<double>(budget.memory_left())) {
    throw LimitReached(fmt::format(
        "written out in full, the value has more than {:.1e} characters, which is over the memory "
        "limit; write it with shared parts",
        length));
  }
  return print_start(store, g, style, no_limit, budget);
}

std::string print_start(const Store& store, Value g, Style style, std::size_t length,
                        base::Budget& budget) {
  Writer writer(store, style, length, budget);
  writer.write(g);
  return writer.take();
}

std::string print_shared(const Store& store, Value g, Style style, base::Budget& budget) {
  Writer writer(store, style, no_limit, budget);
  UseCounter counter(store, writer.order(), budget);
  counter.visit(g);
  for (const Value part : counter.take_shared()) writer.define(part);
  writer.write(g);
  return writer.take();
}

}  // namespace snortlab::cgt
