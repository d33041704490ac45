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
    Evaluation result{read_sum(), std::nullopt};
    for (const Relation& relation : relations) {
      if (!may_compare || !scanner_.take({relation.spelling})) continue;
      const Value other = read_sum();
      const Order order = store_.compare(result.value, other);
      result.comparison = {other, order, relation.holds[static_cast<std::size_t>(order)]};
      break;
    }
    scanner_.take({";"});
    if (!scanner_.at_end()) scanner_.fail_expecting("'+', '-' or the end");
    return result;
  }

 private:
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
    const Value value = read_sum();
    scanner_.expect({";"}, "';' after a definition");
    names_[name] = value;
    return true;
  }

  /// A reduced sum needs only the reduced forms of its terms, but nothing less of their parts.
  Value read_sum(Precision precision = Precision::exact) {
    const auto kept = [&](Value g) {
      return precision == Precision::exact ? g : reduce(store_, g);
    };
    Value sum = kept(read_term(precision));
    while (true) {
      if (take_plus_minus()) {
        sum = store_.add(sum, kept(read_switch()), precision);
      } else if (scanner_.take({"+"})) {
        sum = store_.add(sum, kept(read_term(precision)), precision);
      } else if (scanner_.take({"-", "−"})) {
        sum = store_.add(sum, -kept(read_term(precision)), precision);
      } else {
        return sum;
      }
    }
  }

  template <class Read>
  Value nested(Read read) {
    if (++nesting_ > most_nesting) fail_too_deep();
    store_.budget().step();
    const Value value = read();
    --nesting_;
    return value;
  }

  [[noreturn]] void fail_too_deep() {
    scanner_.fail_at(scanner_.position(),
                     fmt::format("the nesting is deeper than the limit of {}", most_nesting));
  }

  Value read_term(Precision precision = Precision::exact) {
    if (take_plus_minus()) return read_switch();
    return nested([&] { return take_open() ? read_braces(false) : read_plain_term(precision); });
  }

  Value read_switch() {
    return nested([&] { return take_open() ? read_braces(true) : plus_minus({read_term()}); });
  }

  Value plus_minus(const std::vector<Value>& left) {
    std::vector<Value> right = left;
    for (Value& option : right) option = -option;
    return store_.make(left, right);
  }

  Value read_plain_term(Precision precision) {
    const std::size_t start = scanner_.position();
    const std::string_view word = scanner_.word();
    if (!word.empty() && !is_downs(word))
      return scanner_.take({"("}) ? read_call(word, start, precision) : named(word, start);
    scanner_.rewind(start);

    if (const auto literal = read_literal(scanner_, store_)) {
      // CGSuite writes a number plus a tiny with nothing between them.
      const std::size_t end = scanner_.here();
      const bool has_tiny = scanner_.take_here({"Tiny(", "Miny("});
      scanner_.rewind(end);
      return has_tiny ? store_.add(*literal, read_term()) : *literal;
    }
    if (scanner_.take({"-", "−"})) return -read_term(precision);
    if (scanner_.take({"+"})) return read_term(precision);
    scanner_.expect({"("}, "a game");
    const Value inner = read_sum(precision);
    scanner_.expect({")"}, "')'");
    return inner;
  }

  Value named(std::string_view name, std::size_t start) {
    const auto known = names_.find(name);
    if (known == names_.end()) scanner_.fail_at(start, base::quote(name) + " is not defined");
    return known->second;
  }

  Section read_section() {
    Section section;
    if (!scanner_.sees({"|", "\\mid", "}", "\\}"})) {
      do {
        section.options.push_back(read_sum());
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

  Value read_call(std::string_view word, std::size_t start, Precision precision) {
    const std::string name = base::lower(word);
    if (name == positions_.name) return read_position(start, precision);
    const bool reduces = name == "reduced" || name == "left_stop" || name == "right_stop";
    if (!reduces && name != "cool" && name != "tiny" && name != "miny" && name != "mean" &&
        name != "temperature") {
      scanner_.fail_at(start, fmt::format("there is no function {}: use cool, mean, temperature, "
                                          "reduced, left_stop, right_stop, Tiny, Miny{}{}",
                                          base::quote(word), positions_.name.empty() ? "" : " or ",
                                          positions_.name));
    }
    const Value g = read_sum(reduces ? Precision::reduced : Precision::exact);
    const Dyadic t = name == "cool" ? read_temperature() : 0;
    scanner_.expect({")"}, "')'");
    if (name == "reduced") return g;
    if (name == "left_stop") return store_.number(store_.left_stop(g));
    if (name == "right_stop") return store_.number(store_.right_stop(g));
    if (name == "cool") return cool(store_, g, t);
    if (name == "mean") return store_.number(Thermography(store_).mean(g));
    if (name == "temperature") return store_.number(Thermography(store_).temperature(g));
    const std::array zero{Value{}};
    const Value tiny = store_.make(zero, std::array{store_.make(zero, std::array{-g})});
    return name == "tiny" ? tiny : -tiny;
  }

  Dyadic read_temperature() {
    scanner_.expect({","}, "',' and a temperature");
    const std::size_t start = scanner_.position();
    const auto t = store_.as_number(read_sum());
    if (t && *t >= 0) return *t;
    if (stand_ins_ == 0)
      scanner_.fail_at(start, "the temperature to cool by must be a number, at least 0");
    return 0;
  }

  Value read_position(std::size_t start, Precision precision) {
    PositionCall call{scanner_.quoted(), {}, precision};
    while (scanner_.take({","})) {
      const std::string_view setting = scanner_.word();
      if (setting.empty()) scanner_.fail_expecting("the name of a setting");
      scanner_.expect({"="}, "'='");
      call.settings.emplace_back(setting, scanner_.quoted());
    }
    scanner_.expect({")"}, "')'");
    if (!rehearsing_) return positions_.value(call);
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
  std::unordered_map<std::string_view, Value> names_;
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
