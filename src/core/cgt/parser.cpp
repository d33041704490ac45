//   text    = { name ":=" sum ";" } sum [ relation sum ] [ ";" ]
//   sum     = term { "+" term | "-" term | switch }
//   term    = literal | "-" term | "+" term | switch | "(" sum ")" | braces | call | name
//   switch  = "+-" ( term | "{" list "}" )
//   braces  = "{" list bars list { bars list } "}"       the longest run of bars is the outermost

#include "cgt/parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/text.hpp"
#include "cgt/scanner.hpp"
#include "cgt/thermography.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

/// A little over `max_depth`, so that every game that can be printed can be read.
constexpr int most_nesting = 1100;
constexpr int most_bars = 64;

/// A relation, and whether it holds for each `Order`: less, equal, greater, confused.
struct Relation {
  std::string_view spelling;
  std::array<bool, 4> holds;
};
constexpr std::array<Relation, 14> relations{{
    {"<=", {true, true, false, false}},
    {"≤", {true, true, false, false}},
    {">=", {false, true, true, false}},
    {"≥", {false, true, true, false}},
    {"==", {false, true, false, false}},
    {"=", {false, true, false, false}},
    {"!=", {true, false, true, true}},
    {"≠", {true, false, true, true}},
    {"<>", {false, false, false, true}},
    {"||", {false, false, false, true}},
    {"<|", {true, false, false, true}},
    {"|>", {false, false, true, true}},
    {"<", {true, false, false, false}},
    {">", {false, false, true, false}},
}};

/// A list of options in braces, and the run of bars after it.
struct Section {
  std::vector<Value> options;
  int bars = 0;
  std::size_t bars_at = 0;
};

/// A value, plus some positions whose values are found only if they are needed.
struct Term {
  Value value;
  std::vector<PositionCall> positions = {};

  Term operator-() && {
    for (PositionCall& call : positions) call.is_negated = !call.is_negated;
    return {-value, std::move(positions)};
  }
};

/// Names can double a sum again and again, so one of more positions than this is added up.
constexpr std::size_t most_waiting = 64;

constexpr std::array<std::pair<std::string_view, Measure>, 4> measures{
    {{"temperature", Measure::temperature},
     {"mean", Measure::mean},
     {"left_stop", Measure::left_stop},
     {"right_stop", Measure::right_stop}}};

/// Words such as v, vv and v3 are downs.
bool is_downs(std::string_view word) {
  return word.starts_with('v') && word.find_first_not_of("v0123456789") == std::string_view::npos;
}

class Parser {
 public:
  Parser(Store& store, std::string_view text, const PositionFunction& positions, bool rehearsing)
      : store_(store), scanner_(text), positions_(positions), rehearsing_(rehearsing) {}

  /// How many positions a rehearsal has taken to be 0.
  [[nodiscard]] int stand_ins() const { return stand_ins_; }

  Evaluation read_text(bool may_compare) {
    while (read_definition()) {
    }
    const Term term = read_sum();
    std::optional<Evaluation::Comparison> comparison;
    for (const Relation& relation : relations) {
      if (!may_compare || !scanner_.take({relation.spelling})) continue;
      const Order order = compare(term, read_sum());
      comparison = {order, relation.holds[static_cast<std::size_t>(order)]};
      break;
    }
    scanner_.take({";"});
    if (!scanner_.at_end()) scanner_.fail_expecting("'+', '-' or the end");
    return {comparison ? Value() : value_of(term), comparison};
  }

 private:
  Value value_of(const Term& term, Precision precision = Precision::exact) {
    Value sum = term.value;
    for (const PositionCall& call : term.positions) {
      const Value g = positions_.value(call, precision);
      sum = store_.add(sum, call.is_negated ? -g : g, precision);
    }
    return sum;
  }

  /// The whole number beside some positions, if that is all there is to the term.
  std::optional<std::int64_t> number_beside(const Term& term) {
    const auto number = term.positions.empty() ? std::nullopt : store_.as_integer(term.value);
    return number && std::abs(*number) <= INT32_MAX ? number : std::nullopt;
  }

  Order compare(const Term& left, const Term& right) {
    if (positions_.compare && left.value.is_number() && right.value.is_number() &&
        left.positions.size() + right.positions.size() > 0) {
      Term difference = -Term(right);
      difference.value = store_.add(left.value, difference.value);
      difference.positions.insert(difference.positions.begin(), left.positions.begin(),
                                  left.positions.end());
      if (const auto number = number_beside(difference))
        return positions_.compare(difference.positions, *number);
    }
    const Value first = value_of(left);
    return store_.compare(first, value_of(right));
  }

  Dyadic measure(const Term& term, Measure what) {
    if (const auto number = number_beside(term); number && positions_.measure)
      return positions_.measure(term.positions, what) +
             (what == Measure::temperature ? 0 : *number);
    if (what == Measure::temperature) return Thermography(store_).temperature(value_of(term));
    if (what == Measure::mean) return Thermography(store_).mean(value_of(term));
    const Value g = value_of(term, Precision::reduced);
    return what == Measure::left_stop ? store_.left_stop(g) : store_.right_stop(g);
  }

  bool take_plus_minus() { return scanner_.take({"+-", "±", "\\pm"}); }
  bool take_open() {
    return !scanner_.sees({"{\\ast}", "{\\uparrow}", "{\\downarrow}"}) &&
           scanner_.take({"{", "\\{"});
  }

  bool read_definition() {
    const std::size_t start = scanner_.position();
    const std::string_view name = scanner_.word();
    if (name.empty() || !scanner_.take({":="})) {
      scanner_.rewind(start);
      return false;
    }
    if (is_downs(name))
      scanner_.fail_at(start, base::quote(name) + " means down, so it cannot be a name");
    Term term = read_sum();
    scanner_.expect({";"}, "';' after a definition");
    names_[name] = std::move(term);
    return true;
  }

  /// A reduced sum needs only the reduced forms of its terms, but nothing less of their parts.
  Term read_sum(Precision precision = Precision::exact) {
    const auto kept = [&](Value g) {
      return precision == Precision::exact ? g : reduce(store_, g);
    };
    Term sum = read_term(precision);
    sum.value = kept(sum.value);
    while (true) {
      Term next;
      if (take_plus_minus()) {
        next.value = read_switch();
      } else if (scanner_.take({"+"})) {
        next = read_term(precision);
      } else if (scanner_.take({"-", "−"})) {
        next = -read_term(precision);
      } else {
        return sum;
      }
      sum.value = store_.add(sum.value, kept(next.value), precision);
      sum.positions.insert(sum.positions.end(), next.positions.begin(), next.positions.end());
      if (sum.positions.size() > most_waiting) sum = {value_of(sum, precision)};
    }
  }

  template <class Read>
  auto nested(Read read) {
    if (++nesting_ > most_nesting) fail_too_deep();
    store_.budget().step();
    auto result = read();
    --nesting_;
    return result;
  }

  [[noreturn]] void fail_too_deep() {
    scanner_.fail_at(scanner_.position(),
                     fmt::format("the nesting is deeper than the limit of {}", most_nesting));
  }

  Term read_term(Precision precision = Precision::exact) {
    if (take_plus_minus()) return {read_switch()};
    return nested(
        [&] { return take_open() ? Term{read_braces(false)} : read_plain_term(precision); });
  }

  Value read_switch() {
    return nested(
        [&] { return take_open() ? read_braces(true) : plus_minus({value_of(read_term())}); });
  }

  Value plus_minus(const std::vector<Value>& left) {
    std::vector<Value> right = left;
    for (Value& option : right) option = -option;
    return store_.make(left, right);
  }

  Term read_plain_term(Precision precision) {
    const std::size_t start = scanner_.position();
    const std::string_view word = scanner_.word();
    if (!word.empty() && !is_downs(word))
      return scanner_.take({"("}) ? read_call(word, start) : named(word, start);
    scanner_.rewind(start);

    if (const auto literal = read_literal(scanner_, store_)) {
      // CGSuite writes a number plus a tiny with nothing between them.
      const std::size_t end = scanner_.here();
      const bool has_tiny = scanner_.take_here({"Tiny(", "Miny("});
      scanner_.rewind(end);
      return {has_tiny ? store_.add(*literal, value_of(read_term())) : *literal};
    }
    if (scanner_.take({"-", "−"})) return -read_term(precision);
    if (scanner_.take({"+"})) return read_term(precision);
    scanner_.expect({"("}, "a game");
    Term inner = read_sum(precision);
    scanner_.expect({")"}, "')'");
    return inner;
  }

  Term named(std::string_view name, std::size_t start) {
    const auto known = names_.find(name);
    if (known == names_.end()) scanner_.fail_at(start, base::quote(name) + " is not defined");
    return known->second;
  }

  Section read_section() {
    Section section;
    if (!scanner_.sees({"|", "\\mid", "}", "\\}"})) {
      do {
        section.options.push_back(value_of(read_sum()));
      } while (scanner_.take({","}));
    }
    section.bars_at = scanner_.position();
    while (scanner_.take_here({"|", "\\mid ", "\\mid"})) ++section.bars;
    if (section.bars > most_bars)
      scanner_.fail_at(section.bars_at, "there are too many bars in a row");
    return section;
  }

  /// After a plus-or-minus sign, braces may also hold a plain list of options.
  Value read_braces(bool is_switch) {
    std::vector<Section> sections;
    do {
      sections.push_back(read_section());
    } while (sections.back().bars > 0);
    if (sections.size() == 1 && !is_switch) scanner_.fail_expecting("',' or '|'");
    scanner_.expect({"}", "\\}"}, "',', '|' or '}'");
    const std::vector<Value> options = join(sections);
    return is_switch ? plus_minus(options) : options.front();
  }

  /// The options that some sections stand for: those of a lone section, or else one game.
  std::vector<Value> join(std::span<const Section> sections) {
    if (sections.size() == 1) return sections.front().options;
    const auto barred = sections.first(sections.size() - 1);
    const auto outermost = std::ranges::max_element(barred, {}, &Section::bars);
    const auto rival =
        std::ranges::find(outermost + 1, barred.end(), outermost->bars, &Section::bars);
    if (rival != barred.end()) {
      scanner_.fail_at(
          rival->bars_at,
          "it is unclear which bar is the outer one: add braces, or more bars as in {3|2||1}");
    }
    const auto split = static_cast<std::size_t>(outermost - barred.begin()) + 1;
    const std::vector<Value> left = join(sections.first(split));
    return {store_.make(left, join(sections.subspan(split)))};
  }

  Term read_call(std::string_view word, std::size_t start) {
    const std::string name = base::lower(word);
    if (name == positions_.name) return read_position(start);
    const bool reduces = name == "reduced" || name == "left_stop" || name == "right_stop";
    if (!reduces && name != "cool" && name != "tiny" && name != "miny" && name != "mean" &&
        name != "temperature") {
      scanner_.fail_at(start, fmt::format("there is no function {}: use cool, mean, temperature, "
                                          "reduced, left_stop, right_stop, Tiny, Miny{}{}",
                                          base::quote(word), positions_.name.empty() ? "" : " or ",
                                          positions_.name));
    }
    const Precision precision = reduces ? Precision::reduced : Precision::exact;
    const Term term = read_sum(precision);
    const Dyadic t = name == "cool" ? read_temperature() : 0;
    scanner_.expect({")"}, "')'");
    for (const auto& [spelling, what] : measures)
      if (name == spelling) return {store_.number(measure(term, what))};
    const Value g = value_of(term, precision);
    if (name == "reduced") return {g};
    if (name == "cool") return {cool(store_, g, t)};
    const std::array zero{Value{}};
    const Value tiny = store_.make(zero, std::array{store_.make(zero, std::array{-g})});
    return {name == "tiny" ? tiny : -tiny};
  }

  Dyadic read_temperature() {
    scanner_.expect({","}, "',' and a temperature");
    const std::size_t start = scanner_.position();
    const auto t = store_.as_number(value_of(read_sum()));
    if (t && *t >= 0) return *t;
    if (stand_ins_ == 0)
      scanner_.fail_at(start, "the temperature to cool by must be a number, at least 0");
    return 0;
  }

  Term read_position(std::size_t start) {
    PositionCall call{scanner_.quoted(), {}};
    while (scanner_.take({","})) {
      const std::string_view setting = scanner_.word();
      if (setting.empty()) scanner_.fail_expecting("the name of a setting");
      scanner_.expect({"="}, "'='");
      call.settings.emplace_back(setting, scanner_.quoted());
    }
    scanner_.expect({")"}, "')'");
    if (!rehearsing_) return {{}, {std::move(call)}};
    try {
      positions_.check(call);
    } catch (const InputError& error) {
      scanner_.fail_at(start, error.what());
    }
    ++stand_ins_;
    return {};
  }

  Store& store_;
  Scanner scanner_;
  const PositionFunction& positions_;
  bool rehearsing_;
  int stand_ins_ = 0;
  std::unordered_map<std::string_view, Term> names_;
  int nesting_ = 0;
};

}  // namespace

Evaluation evaluate(Store& store, std::string_view text, const PositionFunction& positions) {
  Parser rehearsal(store, text, positions, true);
  const Evaluation result = rehearsal.read_text(true);
  return rehearsal.stand_ins() == 0 ? result
                                    : Parser(store, text, positions, false).read_text(true);
}

Value parse(Store& store, std::string_view text) {
  const PositionFunction none;
  return Parser(store, text, none, false).read_text(false).value;
}

}  // namespace snortlab::cgt
