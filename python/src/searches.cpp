// Solving, values, proofs and censuses. Results cross as dictionaries of plain values.
#include "base/machine.hpp"
#include "calls.hpp"
#include "portable/certificate.hpp"
#include "portable/subpositions.hpp"
#include "snortlab/census.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"

namespace snortlab::python {
namespace {

using namespace py::literals;
using Names = std::vector<std::string>;

template <class T = std::string>
T get(py::handle fields, const char* key) {
  return fields[key].cast<T>();
}

std::optional<Outcome> outcome_in(py::handle fields) {
  const auto text = get<std::optional<char>>(fields, "outcome");
  return text ? std::optional(static_cast<Outcome>(*text)) : std::nullopt;
}

py::dict pack(const Solution& s) {
  const auto first = [](const FirstMove& m) {
    return py::make_tuple(m.wins, m.move, m.winning_moves);
  };
  return py::dict("outcome"_a = letter_of(s.outcome), "left_first"_a = first(s.left_first),
                  "right_first"_a = first(s.right_first), "method"_a = s.method,
                  "reason"_a = s.reason, "limit"_a = s.limit, "vertices"_a = s.vertices,
                  "edges"_a = s.edges, "nodes"_a = s.nodes, "seconds"_a = s.seconds);
}

Solution solution_in(py::handle fields) {
  const auto first = [&](const char* key) {
    FirstMove m;
    using Parts = std::tuple<decltype(m.wins), decltype(m.move), decltype(m.winning_moves)>;
    std::tie(m.wins, m.move, m.winning_moves) = get<Parts>(fields, key);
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

py::dict pack(const FamilyCase& c) {
  return py::dict("start"_a = c.from, "step"_a = c.step, "outcome"_a = letter_of(c.outcome),
                  "n0"_a = c.n0, "window"_a = c.window, "first_move"_a = c.first_move,
                  "isometry"_a = c.isometry, "recipe"_a = c.recipe, "positions"_a = c.positions);
}

py::list pack(const std::vector<MemberOutcome>& members) {
  py::list pairs;
  for (const auto& [n, outcome] : members) pairs.append(py::make_tuple(n, letter(outcome)));
  return pairs;
}

py::list pack(const std::vector<FamilyCase>& all) {
  py::list cases;
  for (const FamilyCase& one : all) cases.append(pack(one));
  return cases;
}

py::dict pack(const Proof& p) {
  return py::dict("proved"_a = p.proved, "outcome"_a = letter_of(p.outcome), "method"_a = p.method,
                  "claim"_a = p.claim, "explanation"_a = p.explanation,
                  "certificate"_a = p.certificate, "refutation"_a = p.refutation,
                  "limit"_a = p.limit, "cases"_a = pack(p.cases),
                  "exceptions"_a = pack(p.exceptions), "_text"_a = to_text(p));
}

Parity parity_named(const std::string& name) {
  if (name.empty()) return Parity::both;
  return name == "odd" ? Parity::odd : Parity::even;
}

py::dict pack(const AtlasCase& c) {
  return py::dict("family"_a = c.family, "parity"_a = c.parity == Parity::odd ? "odd" : "even",
                  "rows"_a = c.rows, "recipe"_a = c.recipe);
}

AtlasCase atlas_case_in(py::handle fields) {
  return {get(fields, "family"), parity_named(get(fields, "parity")), get<int>(fields, "rows"),
          get(fields, "recipe")};
}

AtlasEntry atlas_entry_in(py::handle fields) {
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
CensusInput input_in(py::handle request) {
  CensusInput input{
      get(request, "source"), get(request, "n"), get(request, "format"), {}, get(request, "shard")};
  if (!request["next_board"].is_none())
    input.next_board = [request] {
      const py::gil_scoped_acquire locked;
      return request["next_board"]().cast<std::optional<Board>>();
    };
  return input;
}

CensusOptions options_in(py::handle request) {
  return {get<Names>(request, "fields"), get(request, "where"), get(request, "store"),
          get<double>(request, "board_seconds")};
}

py::dict run_census(py::handle request, py::handle limits) {
  const CensusInput input = input_in(request);
  CensusOptions options = options_in(request);
  Names notices;
  options.notice = [&](const std::string& text) { notices.push_back(text); };
  py::list fields;
  for (const CensusField& field : census_fields(input, options))
    fields.append(py::make_tuple(field.name, field.type));
  std::string cells;
  const auto take = [&](const CensusRow& row) {
    for (const auto& cell : row) (cell ? cells += *cell : cells) += '\t';
  };
  const CensusSummary s =
      run(limits, [&](const Limits& given) { return census(input, options, take, given); });
  return py::dict("fields"_a = fields, "cells"_a = cells, "notices"_a = notices,
                  "boards"_a = s.boards, "from_store"_a = s.from_store, "unknown"_a = s.unknown,
                  "bad_lines"_a = s.bad_lines, "limit"_a = s.limit, "summary"_a = to_text(s));
}

void bind_solving(py::module_& module) {
  module.def("solve", [](const Board& board, bool all_moves, bool search_only, py::handle limits) {
    return pack(run(limits, [&](const Limits& given) {
      return solve(board, {.all_moves = all_moves, .search_only = search_only}, given);
    }));
  });
  module.def("solution_text", [](py::handle fields) { return to_text(solution_in(fields)); });
  module.def("value", [](const Board& board, py::handle limits) {
    const Valuation found =
        run(limits, [&](const Limits& given) { return value(board, {}, given); });
    if (!found.game) throw LimitReached(found.limit);
    return *found.game;
  });
  module.def("stops", [](const Board& board, py::handle limits) {
    const Valuation found =
        run(limits, [&](const Limits& given) { return value(board, {.stops_only = true}, given); });
    if (!found.left_stop || !found.right_stop) throw LimitReached(found.limit);
    return std::pair(found.left_stop->to_string(), found.right_stop->to_string());
  });
  module.def("is_untinted", &api::is_untinted);
  module.def(
      "moves_to_try",
      [](const Board& board, bool left, const Names& moves, bool shortcuts) {
        return api::moves_to_try(board, {player_from(left), moves}, shortcuts);
      },
      py::call_guard<py::gil_scoped_release>());
  module.def("solve_piece",
             [](const Board& board, bool left, const Names& moves, py::handle limits) {
               const api::Piece piece = run(limits, [&](const Limits& given) {
                 return api::solve_piece(board, {player_from(left), moves}, given);
               });
               return std::pair(piece.next_player_wins, piece.nodes);
             });
}

void bind_proofs(py::module_& module) {
  module.def("is_family", [](const std::string& text) { return api::has_n(text); });
  module.def("prove", [](const std::optional<Board>& board, py::handle request, py::handle limits) {
    const std::string family = get(request, "family");
    const ProofOptions options{.max_window = get<int>(request, "max_window"),
                               .first_move = get(request, "first_move"),
                               .ignore = get<Names>(request, "ignore"),
                               .ignore_edges = get<Names>(request, "ignore_edges"),
                               .parity = parity_named(get(request, "parity")),
                               .recipe = get(request, "recipe")};
    return pack(run(limits, [&](const Limits& given) {
      return board ? prove_board(*board, options, given) : prove_family(family, options, given);
    }));
  });
  module.def("check", [](const std::string& json, py::handle limits) {
    const Verdict verdict =
        run(limits, [&](const Limits& given) { return check_certificate(json, given); });
    if (verdict.kind == Verdict::Kind::malformed) throw InputError(verdict.reason);
    if (verdict.kind == Verdict::Kind::unknown) throw LimitReached(verdict.reason);
    return py::make_tuple(verdict.kind == Verdict::Kind::valid, verdict.claim,
                          letter_of(verdict.outcome), verdict.reason, pack(verdict.cases),
                          pack(verdict.exceptions));
  });
  module.def("certified_board", [](const std::string& json) { return api::certified_board(json); });
  module.attr("most_certificate_bytes") = api::most_certificate_bytes;
  module.def("atlas_cases", [](const std::string& page) {
    py::list cases;
    for (const AtlasCase& one : atlas_cases(page)) cases.append(pack(one));
    return cases;
  });
  module.def("prove_atlas_case", [](py::handle fields, py::handle limits) {
    const AtlasCase subject = atlas_case_in(fields);
    const AtlasEntry entry =
        run(limits, [&](const Limits& given) { return prove_atlas_case(subject, given); });
    return py::dict("case"_a = pack(entry.result), "small"_a = pack(entry.small),
                    "limit"_a = entry.limit, **pack(subject));
  });
  module.def("atlas_page", [](const py::list& all) {
    std::vector<AtlasEntry> entries;
    for (const py::handle fields : all) entries.push_back(atlas_entry_in(fields));
    return atlas_page(entries);
  });
}

void bind_censuses(py::module_& module) {
  const auto unlocked = py::call_guard<py::gil_scoped_release>();
  module.def("census", &run_census);
  const auto open = [](py::handle request, std::size_t size) {
    return std::make_unique<CensusChunks>(input_in(request), options_in(request), size);
  };
  py::class_<CensusChunks>(module, "CensusChunks")
      .def(py::init(open), py::keep_alive<1, 2>())
      .def("next",
           [](CensusChunks& chunks) -> std::optional<py::bytes> {
             const auto chunk = [&] {
               const py::gil_scoped_release released;
               return chunks.next();
             }();
             return chunk ? std::optional(py::bytes(*chunk)) : std::nullopt;
           })
      .def("commit", &CensusChunks::commit, unlocked);
  module.def("answer_census_chunk", [](const std::string& chunk, py::handle limits) {
    return py::bytes(
        run(limits, [&](const Limits& given) { return answer_census_chunk(chunk, given); }));
  });
}

}  // namespace

void bind_searches(py::module_& module) {
  module.def("usable_cores", &base::usable_cores);
  module.def("usable_memory", &base::usable_memory);
  bind_solving(module);
  bind_proofs(module);
  bind_censuses(module);
}

}  // namespace snortlab::python
