#include "graphviz/dot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/names.hpp"
#include "formats/readers.hpp"

namespace snortlab::graphviz {
namespace {

using formats::max_graphs_in_document, formats::max_nesting;

constexpr auto none = std::string_view::npos;

/// Graphviz 2.42 crashes on a message of more than 1,024 bytes, and its messages quote bare words.
constexpr std::size_t longest_word = 400;
/// Its lexer fails on a run of 16,384 bytes, so longer strings are refused.
constexpr std::size_t longest_string = 16'000;

constexpr std::size_t longest_chain = 500;
constexpr std::size_t bytes_between_cuts = 4096;

// What Graphviz takes.
constexpr std::size_t bytes_per_graph = 4096;
constexpr std::size_t bytes_per_node = 280;
constexpr std::size_t bytes_per_edge = 240;

bool is_word_byte(char c) { return formats::is_alphanumeric(c) || c == '_' || c == '.'; }

/// An upper bound on the edges that the statements make, where an end may be a group of nodes.
class EdgeBound {
 public:
  void name() {
    ++names_;
    operand(1);
  }
  /// A subgraph's name stands for what any earlier subgraph held.
  void subgraph_name() { reopened_ = names_in_subgraphs_; }
  void comma() { levels_.back().continues = true; }
  void connector() {
    Level& level = levels_.back();
    level.left = std::exchange(level.last, 0);
    level.continues = true;
  }
  void open(bool named) {
    levels_.push_back({.names_before = names_ - std::exchange(reopened_, 0), .named = named});
  }
  void close() {
    const Level inner = levels_.back();
    if (levels_.size() > 1) levels_.pop_back();
    const std::int64_t size = std::min(names_ - inner.names_before, names_);
    if (inner.named) names_in_subgraphs_ = std::min(names_in_subgraphs_ + size, names_);
    operand(size);
  }

  [[nodiscard]] std::size_t depth() const { return levels_.size() - 1; }
  [[nodiscard]] std::int64_t edges() const { return edges_; }

 private:
  struct Level {
    std::int64_t names_before = 0;
    bool named = false;
    std::int64_t left = 0;  // the size of the operand before the last connector
    std::int64_t last = 0;  // the size of the operand since
    bool continues = false;
  };

  void operand(std::int64_t size) {
    Level& level = levels_.back();
    if (!std::exchange(level.continues, false)) level.left = level.last = 0;
    level.last += size;
    edges_ += level.left * size;
  }

  std::vector<Level> levels_{1};
  std::int64_t names_ = 0;
  std::int64_t names_in_subgraphs_ = 0;
  std::int64_t reopened_ = 0;
  std::int64_t edges_ = 0;
};

class Scanner {
 public:
  Scanner(std::string_view text, formats::Meter& meter) : text_(text), meter_(meter) {
    meter.spend(3 * text.size() / 2);
    seen_.resize(2 * text.size() + 1);
    vetted_.reserve(5 * text.size() / 4);
  }

  std::string vetted() {
    std::size_t last_cut = 0;
    while (at_ < text_.size()) {
      const std::size_t end = token_end();
      vetted_ += text_.substr(at_, end - at_);
      at_ = end;
      if (at_ - last_cut > bytes_between_cuts || (text_[at_ - 1] == '}' && bound_.depth() == 0)) {
        vetted_ += '\0';
        last_cut = at_;
      }
      if (bound_.depth() > max_nesting)
        fail(fmt::format("subgraphs are nested deeper than the limit of {}", max_nesting));
      if (graphs_ > max_graphs_in_document)
        fail(fmt::format("more than the limit of {} graphs", max_graphs_in_document));
      if (bound_.edges() > graph::max_edges)
        fail(fmt::format("more than the limit of {} edges", base::with_commas(graph::max_edges)));
      meter_.budget().step();
    }
    meter_.spend(bytes_per_edge * bound_.edges());
    return std::move(vetted_);
  }

 private:
  /// A link is a name that follows a connector.
  enum class Token : std::uint8_t { other, plus, connector, link };

  [[noreturn]] void fail(const std::string& cause) const {
    formats::fail_at(formats::line_at(text_, at_), cause);
  }

  std::size_t token_end() {
    const char c = text_[at_];
    if (const std::size_t end = formats::dot_comment_end(text_, at_); end != at_)
      return blank_to(end);
    if (base::is_space(c)) return at_ + 1;
    const Token before = std::exchange(last_, c == '+' ? Token::plus : Token::other);
    if (c == ';' && bound_.depth() == 0) return blank_to(at_ + 1);
    if (c == '"' || c == '<') return take_name(c == '"' ? string_end() : html_end(), before);
    if (is_word_byte(c)) return take_word(before);
    if (c == '[' || c == ']') in_attributes_ = c == '[';
    if (c == '{' && bound_.depth() == 0) ++graphs_;
    if (c == '{') meter_.spend(bytes_per_graph / (bound_.depth() == 0 ? 1 : 2));
    if (c == '{') bound_.open(std::exchange(after_subgraph_, false));
    if (c == '}') bound_.close();
    if (!in_attributes_ && (c == ',' || c == ':' || c == '+')) bound_.comma();
    if (text_.compare(at_, 2, "--") == 0 || text_.compare(at_, 2, "->") == 0) {
      bound_.connector();
      if (before == Token::link && ++links_ % longest_chain == 0) vetted_.append(";").append(name_);
      last_ = Token::connector;
      return at_ + 2;
    }
    // Graphviz takes this one for the end of the file.
    if (c == '@') fail("DOT has no '@' outside quotes");
    return at_ + 1;
  }

  std::size_t blank_to(std::size_t end) {
    if (end == none) fail("a comment is not closed");
    vetted_.append(" ").append(std::ranges::count(text_.substr(at_, end - at_), '\n'), '\n');
    return at_ = end;
  }

  std::size_t take_word(Token before) {
    std::size_t end = at_;
    while (end < text_.size() && is_word_byte(text_[end])) ++end;
    if (end - at_ > longest_word)
      fail(fmt::format("a word is longer than the limit of {} bytes; quote it", longest_word));
    if (base::lower(text_.substr(at_, end - at_)) != "subgraph") return take_name(end, before);
    after_subgraph_ = true;
    return end;
  }

  std::size_t take_name(std::size_t end, Token before) {
    if (end == none) fail("a string is not closed");
    if (end - at_ > longest_string)
      fail(fmt::format("a string is longer than the limit of {} bytes", longest_string));
    name_ = text_.substr(at_, end - at_);
    if (before != Token::plus && is_idle_key(end)) {
      vetted_ += " _";
      return at_ = end;
    }
    if (before == Token::connector) last_ = Token::link;
    if (after_subgraph_)
      bound_.subgraph_name();
    else if (!in_attributes_)
      bound_.name();
    // Names that share a bit are taken for one, which loses a few in a hundred.
    auto seen = seen_[(std::hash<std::string_view>()(name_) + graphs_) % seen_.size()];
    if (!seen) meter_.spend((in_attributes_ ? bytes_per_node / 4 : bytes_per_node) + name_.size());
    seen = true;
    return end;
  }

  /// Whether the name that ends here is that of an attribute which says nothing of the game.
  [[nodiscard]] bool is_idle_key(std::size_t end) const {
    if (!base::trim(text_.substr(end, 64)).starts_with('=')) return false;
    std::string key = base::lower(name_);
    std::erase_if(key, [](char c) { return c == '"' || c == '<' || c == '>' || c == ' '; });
    return key != "tint" && key != "stone";
  }

  [[nodiscard]] std::size_t string_end() const {
    for (std::size_t k = at_ + 1; k < text_.size(); k += text_[k] == '\\' ? 2 : 1)
      if (text_[k] == '"') return k + 1;
    return none;
  }

  [[nodiscard]] std::size_t html_end() const {
    std::size_t depth = 0;
    for (std::size_t k = at_; k < text_.size(); ++k) {
      if (text_[k] == '<') ++depth;
      if (text_[k] == '>' && --depth == 0) return k + 1;
    }
    return none;
  }

  std::string_view text_;
  formats::Meter& meter_;
  std::string vetted_;
  std::vector<bool> seen_;
  Token last_ = Token::other;
  std::string_view name_;
  std::size_t links_ = 0;
  std::size_t at_ = 0;
  EdgeBound bound_;
  std::size_t graphs_ = 0;
  bool in_attributes_ = false;
  bool after_subgraph_ = false;
};

}  // namespace

std::string vetted_dot(std::string_view text, formats::Meter& meter) {
  return Scanner(text, meter).vetted();
}

}  // namespace snortlab::graphviz
