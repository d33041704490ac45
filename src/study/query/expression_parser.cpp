//   any        = all { ("or" | "||") all }
//   all        = negation { ("and" | "&&") negation }
//   negation   = ("not" | "!") negation | comparison
//   comparison = sum { ("<" | "<=" | "==" | "!=" | ">=" | ">") sum }
//   sum        = product { ("+" | "-") product }
//   product    = factor { ("*" | "/" | "%") factor }
//   factor     = "-" factor | [ "count" ] "(" any ")" | number | string | word
#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "cgt/parser.hpp"
#include "query/expression.hpp"

namespace snortlab::query {
namespace {

using Term = Expression::Term;
using Operation = Expression::Operation;

constexpr std::size_t most_tokens = 2000;
constexpr int deepest_nesting = 100;
constexpr const char* no_condition = "this is no condition; compare it with something";
constexpr unsigned less = bit_of(cgt::Order::less);
constexpr unsigned equal = bit_of(cgt::Order::equal);
constexpr unsigned greater = bit_of(cgt::Order::greater);
constexpr unsigned unequal = less | greater | bit_of(cgt::Order::confused);

struct Token {
  /// As typed; a string keeps its quotes. Empty at the end.
  std::string_view text;
  /// Counted from 1.
  std::size_t position = 0;

  [[nodiscard]] bool is_string() const { return text.starts_with('"') || text.starts_with('\''); }
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(fmt::format("position {}: {}", position, cause));
  }
};

bool is_word_byte(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.';
}

std::size_t token_length(const Token& rest) {
  const std::string_view text = rest.text;
  if (rest.is_string()) {
    const std::size_t end = text.find(text[0], 1);
    if (end >= text.find('\n')) rest.fail("this quote is not closed on its line");
    return end + 1;
  }
  if (is_word_byte(text[0])) return std::ranges::find_if_not(text, is_word_byte) - text.begin();
  for (const std::string_view pair : {"<=", ">=", "==", "!=", "<>", "&&", "||"})
    if (text.starts_with(pair)) return 2;
  if (std::string_view("<>=!()+-*/%").find(text[0]) == std::string_view::npos)
    rest.fail(base::quote(text) + " cannot be read; a game or a graph goes in quotes");
  return 1;
}

/// With an empty one after them.
std::vector<Token> tokens_of(std::string_view filter) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < filter.size();) {
    if (base::is_space(filter[at])) {
      ++at;
      continue;
    }
    const Token rest{filter.substr(at), at + 1};
    if (tokens.size() == most_tokens)
      rest.fail(fmt::format("it is longer than the limit of {} words and signs", most_tokens));
    tokens.push_back({rest.text.substr(0, token_length(rest)), rest.position});
    at += tokens.back().text.size();
  }
  tokens.push_back({{}, filter.size() + 1});
  return tokens;
}

unsigned orders_for(std::string_view sign) {
  if (sign == "==" || sign == "=") return equal;
  if (sign == "!=" || sign == "<>") return unequal;
  if (!sign.starts_with('<') && !sign.starts_with('>')) return 0;
  return (sign[0] == '<' ? less : greater) | (sign.size() == 2 ? equal : 0);
}

template <class Value>
Term constant(Type type, const Value& value) {
  Term node{.type = type};
  node.constant.set(value);
  return node;
}

Term node_for(Field field) {
  const FieldInfo& about = info(field);
  return {.operation = Operation::field, .type = about.type, .field = field, .cost = about.cost};
}

template <class... Operands>
Term node_of(Operation operation, Type type, Operands... operands) {
  Term node{.operation = operation, .type = type, .cost = std::max({operands.cost...})};
  (node.operands.push_back(std::move(operands)), ...);
  return node;
}

/// The operands in the order of their cost. With three truth values, the order changes no answer.
Term junction(Operation operation, std::vector<Term> operands) {
  if (operands.size() == 1) return std::move(operands[0]);
  std::ranges::stable_sort(operands, {}, &Term::cost);
  const int cost = operands.back().cost;
  return {
      .operation = operation, .type = Type::truth, .operands = std::move(operands), .cost = cost};
}

std::optional<Term> outcome_named(std::string_view word) {
  const std::size_t k = std::string_view("NPLRnplr").find(word);
  if (word.size() != 1 || k == std::string_view::npos) return std::nullopt;
  return constant(Type::outcome, std::string_view("NPLR").substr(k % 4, 1));
}

/// Makes a constant fit to be compared with `other`.
void adapt(Term& node, const Term& other, const Token& sign, base::Budget& budget) {
  if (node.operation != Operation::constant) return;
  if (other.type == Type::outcome && node.type == Type::text) {
    const auto outcome = outcome_named(node.constant.text);
    if (!outcome) sign.fail("an outcome is N, P, L or R");
    node = *outcome;
  } else if (is_number(other.type) && node.type == Type::text) {
    if (const auto value = Rational::parse(node.constant.text))
      node = constant(Type::number, *value);
  } else if (other.type == Type::game && (node.type == Type::text || is_number(node.type))) {
    if (is_number(node.type)) node.constant.number.append_to(node.constant.text);
    node.type = Type::game;
    try {
      base::Budget share(budget, 1, 10);
      cgt::Store store(share);
      cgt::parse(store, node.constant.text);
    } catch (const InputError& error) {
      sign.fail(fmt::format("in the game {}: {}", base::quote(node.constant.text), error.what()));
    }
  }
}

/// Among numbers, a list stands for its length.
Term counted(Term node) {
  return node.type == Type::list ? node_of(Operation::count, Type::integer, std::move(node)) : node;
}

Term number(Rational value) {
  return constant(value.denominator == 1 ? Type::integer : Type::number, value);
}

Term compared(Term left, const Token& sign, Term right, base::Budget& budget) {
  left = counted(std::move(left));
  right = counted(std::move(right));
  unsigned orders = orders_for(sign.text);
  if (right.type == Type::game) {
    std::swap(left, right);
    if (orders != equal && orders != unequal) orders ^= less | greater;
  }
  adapt(right, left, sign, budget);
  if (left.type != Type::game) adapt(left, right, sign, budget);
  const bool numbers = is_number(left.type) && is_number(right.type);
  if (left.type == Type::game &&
      (right.type != Type::game || right.operation != Operation::constant))
    sign.fail("a value is compared with a number, or with a game in quotes");
  if (!numbers && left.type != right.type) sign.fail("the two sides are of different kinds");
  if (!numbers && left.type != Type::game && orders != equal && orders != unequal)
    sign.fail("only numbers and values have an order; use == or !=");
  Term node = node_of(Operation::comparison, Type::truth, std::move(left), std::move(right));
  node.holds_in = orders;
  return node;
}

Term calculated(Term left, const Token& sign, Term right) {
  left = counted(std::move(left));
  right = counted(std::move(right));
  if (!is_number(left.type) || !is_number(right.type))
    sign.fail(base::quote(sign.text) + " takes numbers; a game goes in quotes");
  if (left.operation == Operation::constant && right.operation == Operation::constant) {
    const auto result = calculate(left.constant.number, sign.text[0], right.constant.number);
    if (!result) sign.fail("this divides by zero, or its result does not fit 63 bits");
    return number(*result);
  }
  const bool whole = left.type == Type::integer && right.type == Type::integer && sign.text != "/";
  Term node = node_of(Operation::arithmetic, whole ? Type::integer : Type::number, std::move(left),
                      std::move(right));
  node.sign = sign.text[0];
  return node;
}

class Parser {
 public:
  Parser(const std::vector<Token>& tokens, std::vector<Field>& fields, base::Budget& budget)
      : next_(tokens.data()), fields_(fields), budget_(budget) {}

  Term whole() {
    Term node = any();
    if (!next_->text.empty()) next_->fail(base::quote(next_->text) + " is not expected here");
    return node;
  }

 private:
  static Term condition(Term node, const Token& start) {
    if (node.type != Type::truth) start.fail(no_condition);
    return node;
  }

  const Token* take(std::initializer_list<std::string_view> choices) {
    return std::ranges::count(choices, base::lower(next_->text)) > 0 ? next_++ : nullptr;
  }

  Term nested(Term (Parser::*rule)()) {
    if (++depth_ > deepest_nesting)
      next_->fail(fmt::format("it is nested deeper than the limit of {}", deepest_nesting));
    Term node = (this->*rule)();
    --depth_;
    return node;
  }

  Term joined(Operation operation, std::string_view word, std::string_view sign,
              Term (Parser::*rule)()) {
    std::vector<Term> operands;
    for (bool more = true; more;) {
      const Token& start = *next_;
      Term operand = (this->*rule)();
      more = take({word, sign}) != nullptr;
      if (!more && operands.empty()) return operand;
      operands.push_back(condition(std::move(operand), start));
    }
    return junction(operation, std::move(operands));
  }

  Term any() { return joined(Operation::any, "or", "||", &Parser::all); }
  Term all() { return joined(Operation::all, "and", "&&", &Parser::negation); }

  Term negation() {
    if (take({"not", "!"}) == nullptr) return comparison();
    const Token& start = *next_;
    return node_of(Operation::negation, Type::truth, condition(nested(&Parser::negation), start));
  }

  /// `1 < x <= 3` is two comparisons.
  Term comparison() {
    Term left = sum();
    std::vector<Term> links;
    while (orders_for(next_->text) != 0) {
      const Token& sign = *next_++;
      if (!links.empty() && !is_number(counted(left).type))
        sign.fail("only numbers can be compared in a chain");
      // Beside an outcome, `n` is not the field.
      const auto outcome = left.type == Type::outcome ? outcome_named(next_->text) : std::nullopt;
      if (outcome) ++next_;
      Term right = outcome ? *outcome : sum();
      links.push_back(compared(std::move(left), sign, right, budget_));
      left = std::move(right);
    }
    return links.empty() ? std::move(left) : junction(Operation::all, std::move(links));
  }

  Term sum() {
    Term node = product();
    while (const Token* sign = take({"+", "-"}))
      node = calculated(std::move(node), *sign, product());
    return node;
  }

  Term product() {
    Term node = factor();
    while (const Token* sign = take({"*", "/", "%"}))
      node = calculated(std::move(node), *sign, factor());
    return node;
  }

  Term factor() {
    if (const Token* sign = take({"-"}))
      return calculated(number({}), *sign, nested(&Parser::factor));
    if (const Token* word = take({"count"})) {
      Term list = next_->text == "(" ? nested(&Parser::factor) : Term();
      if (list.type != Type::list) word->fail("count takes a list, as in count(winning_moves)");
      return counted(std::move(list));
    }
    if (take({"("}) == nullptr) return atom();
    Term node = nested(&Parser::any);
    if (take({")"}) == nullptr) next_->fail("')' is missing");
    return node;
  }

  Term atom() {
    if (next_->text.empty()) next_->fail("it ends too soon");
    if (take({"true"}) != nullptr) return constant(Type::truth, Rational{1});
    if (take({"false"}) != nullptr) return constant(Type::truth, Rational{0});
    const Token& token = *next_++;
    const std::string_view text = token.text;
    if (token.is_string()) return constant(Type::text, text.substr(1, text.size() - 2));
    if (text.find_first_of("0123456789.") == 0) {
      const auto value = Rational::parse(text);
      if (!value) token.fail(base::quote(text) + " is not a number of at most 18 digits");
      return number(*value);
    }
    if (const auto outcome = outcome_named(text); outcome && text != "n") return *outcome;
    if (text.find_first_of("<>=!()+-*/%&|") == 0)
      token.fail(base::quote(text) + " is not expected here; a game goes in quotes");
    return field(token);
  }

  Term field(const Token& token) {
    try {
      fields_.push_back(field_named(token.text));
    } catch (const InputError& error) {
      token.fail(error.what());
    }
    const Field field = fields_.back();
    if (field == Field::line)
      token.fail("an expression is about boards, and cannot ask for their line");
    return node_for(field);
  }

  const Token* next_;
  std::vector<Field>& fields_;
  base::Budget& budget_;
  int depth_ = 0;
};

}  // namespace

Expression::Expression(std::string_view text, std::string_view role, base::Budget& budget) {
  try {
    const std::vector<Token> tokens = tokens_of(text);
    root_ = Parser(tokens, fields_, budget).whole();
    std::string typed(text);
    for (const Token& token : std::span(tokens).first(tokens.size() - 1)) {
      text_.append(text_.empty() ? "" : " ").append(token.text);
      if (token.is_string() && token.text.find('"') == std::string_view::npos)
        typed[token.position - 1] = typed[token.position + token.text.size() - 2] = '"';
    }
    for (const std::string_view word : base::words(typed))
      name_.append(name_.empty() ? "" : " ").append(base::printable(word));
    if (root_.operation == Operation::field) name_ = info(root_.field).name;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}, {}", role, error.what()));
  }
}

Expression::Expression(Field field)
    : root_(node_for(field)), fields_{field}, text_(info(field).name), name_(text_) {}

Expression Expression::score(std::string_view text, std::string_view role, base::Budget& budget) {
  Expression score(text, role, budget);
  if (score.type() == Type::list) return {fmt::format("count({})", score.name()), role, budget};
  if (!is_number(score.type()) || score.fields().empty())
    throw InputError(fmt::format(
        "{} takes a number that depends on the board, such as 'temperature - max_degree', not {}",
        role, base::quote(text)));
  return score;
}

Filter::Filter(std::string_view text, base::Budget& budget) {
  if (base::trim(text).empty()) return;
  if (condition_.emplace(text, "filter", budget).type() != Type::truth)
    throw InputError(fmt::format("filter, position {}: {}",
                                 base::trim(text).data() - text.data() + 1, no_condition));
}

}  // namespace snortlab::query
