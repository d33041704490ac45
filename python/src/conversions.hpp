#pragma once

#include <bit>

#include "calls.hpp"
#include "native/bindings.hpp"
#include "snortlab/hunt.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/thermograph.hpp"
#include "snortlab/value.hpp"

// Requests and results cross as dictionaries of plain values.
namespace snortlab::python {

using namespace py::literals;
using Names = std::vector<std::string>;

template <class T = std::string>
T get(py::handle fields, const char* key) {
  return fields[key].cast<T>();
}

inline Player player_from(bool left) { return left ? Player::left : Player::right; }

inline std::optional<char> letter_of(std::optional<Outcome> outcome) {
  return outcome ? std::optional(letter(*outcome)) : std::nullopt;
}

/// Python finds an enumerator's number by its name in one of these, and gives it back.
template <class Enum>
py::dict numbers_of(std::initializer_list<std::pair<const char*, Enum>> names) {
  py::dict numbers;
  for (const auto& [name, enumerator] : names) numbers[name] = static_cast<int>(enumerator);
  return numbers;
}

inline py::object fraction(Dyadic number) {
  return call(py::module_::import("fractions").attr("Fraction"),
              py::make_tuple(number.numerator(), number.denominator()));
}

inline py::list corners(const std::vector<Thermograph::Point>& wall) {
  py::list points;
  for (const auto& [temperature, value] : wall)
    points.append(py::make_tuple(fraction(temperature), fraction(value)));
  return points;
}

inline Dyadic dyadic_in(py::handle fraction) {
  return {fraction.attr("numerator").cast<std::int64_t>(),
          std::countr_zero(fraction.attr("denominator").cast<std::uint64_t>())};
}

inline std::vector<Thermograph::Point> corners_in(py::handle points) {
  std::vector<Thermograph::Point> wall;
  for (const auto& [temperature, value] :
       points.cast<std::vector<std::pair<py::object, py::object>>>())
    wall.push_back({dyadic_in(temperature), dyadic_in(value)});
  return wall;
}

inline std::optional<int> sign_of(std::partial_ordering order) {
  if (order == std::partial_ordering::unordered) return std::nullopt;
  return static_cast<int>(std::is_gt(order)) - static_cast<int>(std::is_lt(order));
}

/// By their keywords in Python.
inline constexpr std::array<std::pair<const char*, Names Marks::*>, 5> mark_lists{
    {{"left", &Marks::left},
     {"right", &Marks::right},
     {"tint_left", &Marks::tint_left},
     {"tint_right", &Marks::tint_right},
     {"remove", &Marks::remove}}};

inline py::dict pack(const Marks& marks) {
  py::dict lists;
  for (const auto& [keyword, list] : mark_lists) lists[keyword] = marks.*list;
  return lists;
}

inline Marks marks_in(const py::dict& lists) {
  Marks marks;
  for (const auto& [keyword, list] : mark_lists)
    if (lists.contains(keyword)) marks.*list = get<Names>(lists, keyword);
  return marks;
}

inline std::optional<Outcome> outcome_in(py::handle fields) {
  const auto text = get<std::optional<char>>(fields, "outcome");
  return text ? std::optional(static_cast<Outcome>(*text)) : std::nullopt;
}

inline py::dict pack(const Solution& s) {
  const auto first = [](const FirstMove& m) {
    return py::make_tuple(m.wins, m.move, m.winning_moves, m.refutations, m.line);
  };
  return py::dict("outcome"_a = letter_of(s.outcome), "left_first"_a = first(s.left_first),
                  "right_first"_a = first(s.right_first), "method"_a = s.method,
                  "reason"_a = s.reason, "limit"_a = s.limit, "vertices"_a = s.vertices,
                  "edges"_a = s.edges, "nodes"_a = s.nodes, "seconds"_a = s.seconds);
}

inline Solution solution_in(py::handle fields) {
  const auto first = [&](const char* key) {
    FirstMove m;
    using Parts = std::tuple<decltype(m.wins), decltype(m.move), decltype(m.winning_moves),
                             decltype(m.refutations), decltype(m.line)>;
    std::tie(m.wins, m.move, m.winning_moves, m.refutations, m.line) = get<Parts>(fields, key);
    return m;
  };
  return {outcome_in(fields),
          first("left_first"),
          first("right_first"),
          get(fields, "method"),
          get(fields, "reason"),
          get(fields, "limit"),
          get<std::size_t>(fields, "vertices"),
          get<std::size_t>(fields, "edges"),
          get<std::uint64_t>(fields, "nodes"),
          get<double>(fields, "seconds")};
}

inline py::dict pack(const MoveValue& m) {
  const auto number = [](std::optional<Dyadic> x) { return x ? fraction(*x) : py::none(); };
  const ValueSummary& after = m.value;
  return py::dict("move"_a = m.move, "wins"_a = m.wins, "margin"_a = number(m.margin),
                  "left_stop"_a = number(after.left_stop),
                  "right_stop"_a = number(after.right_stop),
                  "temperature"_a = number(after.temperature), "mean"_a = number(after.mean),
                  "value"_a = after.game);
}

inline py::dict pack(const FamilyCase& c) {
  return py::dict("start"_a = c.from, "step"_a = c.step, "outcome"_a = letter_of(c.outcome),
                  "n0"_a = c.n0, "window"_a = c.window, "first_move"_a = c.first_move,
                  "isometry"_a = c.isometry, "recipe"_a = c.recipe, "positions"_a = c.positions,
                  "k_start"_a = c.k_from, "k_step"_a = c.k_step, "k0"_a = c.k0, "gap"_a = c.gap);
}

/// Each with its n, or its k, or both.
inline py::list pack(const std::vector<MemberOutcome>& members) {
  py::list pairs;
  for (const auto& [n, outcome, k] : members)
    if (n > 0 && k > 0)
      pairs.append(py::make_tuple(py::make_tuple(n, k), letter(outcome)));
    else
      pairs.append(py::make_tuple(n > 0 ? n : k, letter(outcome)));
  return pairs;
}

inline py::list pack(const std::vector<FamilyCase>& all) {
  py::list cases;
  for (const FamilyCase& one : all) cases.append(pack(one));
  return cases;
}

inline py::list pack(const std::vector<MemberBounds>& all) {
  py::list list;
  for (const MemberBounds& b : all)
    list.append(py::make_tuple(b.from, b.step, fraction(b.least), fraction(b.greatest), b.k_from,
                               b.k_step, b.gap));
  return list;
}

inline py::list pack(const std::vector<OpenCase>& all) {
  py::list list;
  for (const OpenCase& one : all)
    list.append(py::make_tuple(pack(one.subject), pack(one.members), one.conjecture,
                               one.nearest_miss, one.advice));
  return list;
}

inline py::dict pack(const Proof& p) {
  return py::dict("proved"_a = p.proved, "outcome"_a = letter_of(p.outcome), "method"_a = p.method,
                  "claim"_a = p.claim, "explanation"_a = p.explanation,
                  "certificate"_a = p.certificate, "refutation"_a = p.refutation,
                  "limit"_a = p.limit, "cases"_a = pack(p.cases),
                  "exceptions"_a = pack(p.exceptions), "left_out"_a = p.left_out,
                  "temperatures"_a = pack(p.temperatures), "means"_a = pack(p.means),
                  "open"_a = pack(p.open), "_text"_a = to_text(p));
}

inline Parity parity_named(const std::string& name) {
  if (name.empty()) return Parity::both;
  return name == "odd" ? Parity::odd : Parity::even;
}

inline py::dict pack(const AtlasCase& c) {
  return py::dict("family"_a = c.family, "parity"_a = c.parity == Parity::odd ? "odd" : "even",
                  "rows"_a = c.rows, "recipe"_a = c.recipe);
}

inline py::dict pack(const AtlasEntry& entry) {
  return py::dict("case"_a = pack(entry.result), "small"_a = pack(entry.small),
                  "limit"_a = entry.limit, **pack(entry.subject));
}

inline AtlasCase atlas_case_in(py::handle fields) {
  return {get(fields, "family"), parity_named(get(fields, "parity")), get<int>(fields, "rows"),
          get(fields, "recipe")};
}

inline AtlasEntry atlas_entry_in(py::handle fields) {
  const py::object c = fields["case"];
  AtlasEntry entry{atlas_case_in(fields),
                   {get<int>(c, "start"), get<int>(c, "step"), outcome_in(c), get<int>(c, "n0"),
                    get<int>(c, "window"), get(c, "first_move"), get(c, "isometry"),
                    get(c, "recipe"), get<std::size_t>(c, "positions")}};
  for (const auto& [n, outcome] : get<std::vector<std::pair<int, char>>>(fields, "small"))
    entry.small.push_back({n, static_cast<Outcome>(outcome)});
  return entry;
}

/// The request, a dictionary, must outlive the input.
inline CensusInput input_in(py::handle request) {
  CensusInput input{get(request, "source"),     get(request, "n"),
                    get(request, "format"),     {},
                    get(request, "shard"),      get(request, "k"),
                    marks_in(request["marks"]), get(request, "vertices")};
  if (!request["next_board"].is_none())
    input.next_board = [request] {
      const Locked locked;
      return call(request["next_board"]).cast<std::optional<Board>>();
    };
  return input;
}

inline CensusOptions options_in(py::handle request) {
  return {get<Names>(request, "fields"),
          get(request, "where"),
          get(request, "store"),
          get<double>(request, "board_seconds"),
          {},
          get(request, "maximum"),
          get(request, "by"),
          get(request, "group_by"),
          get(request, "pivot")};
}

inline py::tuple pack(const Find& find) {
  return py::make_tuple(find.board, find.graph6, find.score, find.vertices, find.edges);
}

inline py::dict pack(const Hunt& hunt) {
  py::list by_size;
  for (const Find& find : hunt.by_size) by_size.append(pack(find));
  return py::dict("best"_a = hunt.best ? py::object(pack(*hunt.best)) : py::none(),
                  "by_size"_a = by_size, "tried"_a = hunt.tried, "unknown"_a = hunt.unknown,
                  "from_store"_a = hunt.from_store, "limit"_a = hunt.limit,
                  "seconds"_a = hunt.seconds, "_text"_a = to_text(hunt));
}

inline py::dict pack(const api::CensusTable& table) {
  py::list fields;
  const CensusSummary& s = table.summary;
  for (std::size_t k = 0; k < table.are_outcomes.size(); ++k)
    fields.append(
        py::make_tuple(s.fields[k].name, table.are_outcomes[k] ? "outcome" : s.fields[k].type));
  return py::dict("fields"_a = fields, "rows"_a = table.rows, "boards"_a = s.boards,
                  "from_store"_a = s.from_store, "unknown"_a = s.unknown,
                  "bad_lines"_a = s.bad_lines, "limit"_a = s.limit, "summary"_a = to_text(s));
}

}  // namespace snortlab::python
