#include "explorer/request.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace snortlab::explorer {
namespace {

Source source_in(const Json& request) {
  return {.board = text_in(request, "board"),
          .graph = text_in(request, "graph"),
          .drawing = {list_in(request, "vertex"), list_in(request, "edge"), list_in(request, "at")},
          .format = text_in(request, "format"),
          .layout =
              is_chosen(request, "layout", "auto", "square") ? Layout::square : Layout::automatic};
}

Recipe recipe_in(const Json& request) {
  return {
      .source = source_in(request),
      .bare = is_chosen(request, "marks", "read", "bare"),
      .add = list_in(request, "add"),
      .marks = {list_in(request, "left"), list_in(request, "right"), list_in(request, "tint_left"),
                list_in(request, "tint_right"), list_in(request, "remove")},
      .first = first_in(request)};
}

}  // namespace

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string text_in(const Json& request, const char* field) {
  const auto found = request.find(field);
  if (found == request.end()) return {};
  if (!found->is_string()) throw InputError(fmt::format("'{}' must be a string", field));
  return found->get<std::string>();
}

std::vector<std::string> list_in(const Json& request, const char* field) {
  const auto found = request.find(field);
  if (found == request.end()) return {};
  if (!found->is_array() ||
      !std::all_of(found->begin(), found->end(), std::mem_fn(&Json::is_string)))
    throw InputError(fmt::format("'{}' must be a list of strings", field));
  return found->get<std::vector<std::string>>();
}

double number_in(const Json& request, const char* field, double usual, double most) {
  const auto found = request.find(field);
  if (found == request.end()) return usual;
  if (!found->is_number() || found->get<double>() < 0 || found->get<double>() > most)
    throw InputError(fmt::format("'{}' must be a number from 0 to {}", field, most));
  return found->get<double>();
}

bool is_chosen(const Json& request, const char* field, std::string_view usual,
               std::string_view other) {
  const std::string text = text_in(request, field);
  if (!text.empty() && text != usual && text != other)
    throw InputError(fmt::format("'{}' must be {} or {}", field, usual, other));
  return text == other;
}

Player first_in(const Json& request) {
  return is_chosen(request, "first", "left", "right") ? Player::right : Player::left;
}

std::string in_page_words(std::string message) {
  constexpr std::string_view option = "--input-format ";
  for (std::size_t at = 0; (at = message.find(option, at)) != std::string::npos;)
    message.replace(at, option.size(), "“Read as” set to ");
  return message;
}

Question::Question(const Request& request)
    : Request(request), setup(setups.get(recipe_in(fields))), match(setup->match) {
  for (const std::string& move : list_in(fields, "moves")) match.play(move);
  if (is_chosen(fields, "rules", "snort", "cats-and-dogs"))
    opening = cats_and_dogs(setup->match.board(), match);
}

}  // namespace snortlab::explorer
