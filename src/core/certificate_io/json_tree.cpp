#include "certificate_io/json_tree.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

namespace snortlab::check {
namespace {

using Kind = JsonTree::Kind;

/// Lets a limit stop the parser even within one long string.
struct PolledBytes : std::iterator_traits<const char*> {
  using iterator_category = std::input_iterator_tag;
  static constexpr std::size_t stride = 1024;

  char operator*() const { return text[at]; }
  bool operator==(const PolledBytes& other) const { return at == other.at; }
  PolledBytes& operator++() {
    if (++at % stride == 0) budget->step(stride);
    return *this;
  }

  const char* text;
  std::size_t at;
  base::Budget* budget;
};

/// Takes the parser's events.
class Builder {
 public:
  explicit Builder(JsonTree& tree) : tree_(tree) {}

  bool null() { return add(Kind::null); }
  bool boolean(bool truth) { return add(Kind::truth, truth ? 1 : 0); }
  bool number_integer(std::int64_t number) { return add_number(number); }
  bool number_unsigned(std::uint64_t number) { return add_number(number); }
  bool number_float(double, const std::string&) { return add(Kind::other_number); }
  bool key(const std::string& text) { return string(text); }
  bool string(const std::string& text) {
    add(Kind::text, static_cast<std::int32_t>(tree_.texts.size()), text.size());
    tree_.texts += text;
    return true;
  }
  bool start_object(std::size_t) { return open(Kind::object); }
  bool start_array(std::size_t) { return open(Kind::list); }
  bool end_object() { return end_array(); }
  bool end_array() {
    tree_.values[open_.back()].end = size();
    open_.pop_back();
    return true;
  }
  static bool binary(const nlohmann::json::binary_t&) { return false; }
  static bool parse_error(std::size_t, const std::string&, const std::exception& error) {
    const std::string_view what = error.what();
    const std::size_t start = what.find("] ") + 2;
    throw InputError(
        fmt::format("not JSON: {:.200}", what.substr(start, what.find("; last read") - start)));
  }

 private:
  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(tree_.values.size());
  }
  bool add(Kind kind, std::int32_t content = 0, std::size_t text_size = 0) {
    tree_.values.push_back({kind, size() + 1, content, static_cast<std::uint32_t>(text_size)});
    return true;
  }
  bool add_number(auto number) {
    return add(std::in_range<std::int32_t>(number) ? Kind::whole : Kind::other_number,
               static_cast<std::int32_t>(number));
  }
  bool open(Kind kind) {
    open_.push_back(size());
    return add(kind);
  }

  JsonTree& tree_;
  std::vector<std::uint32_t> open_;
};

}  // namespace

JsonTree::JsonTree(std::string_view text, base::Budget& budget) {
  // The parser would take it for the end of the text.
  if (const std::size_t at = text.find('\0'); at != std::string_view::npos)
    throw InputError(fmt::format("not JSON: byte {} is a NUL", at + 1));
  texts.reserve(text.size());
  Builder builder(*this);
  nlohmann::json::sax_parse(PolledBytes{{}, text.data(), 0, &budget},
                            PolledBytes{{}, text.data(), text.size(), &budget}, &builder);
}

}  // namespace snortlab::check
