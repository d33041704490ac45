// The module snortlab._core. It is private: the package's Python files give it its public shape.
// It is one file, since each file that includes pybind11 is slow to compile.
#include "base/machine.hpp"
#include "conversions.hpp"
#include "native/output_file.hpp"
#include "portable/certificate.hpp"
#include "portable/moves.hpp"
#include "portable/subpositions.hpp"
#include "portable/theorem.hpp"
#include "portable/valuing.hpp"
#include "snortlab/draw.hpp"
#include "snortlab/explain.hpp"
#include "snortlab/files.hpp"
#include "snortlab/game.hpp"
#include "snortlab/value.hpp"

namespace snortlab::python {
namespace {

constexpr py::call_guard<Unlocked> unlocked;

void bind_boards(py::module_& module) {
  py::class_<Board>(module, "Board")
      .def_static("from_edges",
                  [](Names names, const std::vector<std::pair<std::size_t, std::size_t>>& edges) {
                    return Board::from_edges(std::move(names), edges);
                  })
      .def_static("from_state", &api::board_from)
      .def_static("sum", [](const std::vector<Board>& boards) { return Board::sum(boards); })
      .def("state", &api::state_of)
      .def("look_up", &api::vertex_names)
      .def("name", &Board::name)
      .def("vertex_count", &Board::vertex_count)
      .def("edge_count", &Board::edge_count)
      .def("vertices", &Board::vertices)
      .def("edges", &Board::edges)
      .def("write",
           [](const Board& board, std::string_view format) { return write_board(board, format); })
      .def("marks", [](const Board& board) { return pack(board.marks()); })
      .def("negative", &api::negative_of)
      .def("legal_moves",
           [](const Board& board, bool left) { return api::legal_moves(board, player_from(left)); })
      .def("play", [](const Board& board, const std::string& vertex,
                      bool left) { return api::after_move(board, player_from(left), vertex); })
      .def("with_points",
           [](const Board& board, const Names& points) { return board.with_points(points); })
      .def("with_leaves",
           [](const Board& board, const Names& stems) { return board.with_leaves(stems); })
      .def("marked",
           [](const Board& board, const py::dict& lists) { return board.with(marks_in(lists)); });
  module.def("load_board", [](const std::string& text, bool is_path, const std::string& format,
                              py::handle limits) {
    const LoadedBoard loaded = run(limits, [&](const Limits& given) {
      return is_path ? read_board_file(text, format, given) : load_board(text, format, given);
    });
    return std::pair(loaded.board, loaded.warnings);
  });
}

void bind_files(py::module_& module) {
  module.def("require_writable", [](const std::string& path, const Names& inputs) {
    static_cast<void>(api::OutputFile(path, inputs));
  });
  module.def("write_file", [](const std::string& path, const std::string& content,
                              const Names& inputs, bool is_finished) {
    api::OutputFile file(path, inputs);
    std::string written = path;
    {
      const Unlocked writing;
      if (is_finished)
        file.write(content);
      else
        written = file.write_unfinished(content);
    }
    return py::make_tuple(py::bytes(written), file.notice_of(written));
  });
}

/// A method that takes limits, and returns what `write` makes of the figure, and the warnings.
template <class Write>
auto writer(Write write) {
  return [write](const Figure& figure, py::handle limits) {
    return run(limits, [&](const Limits& given) {
      Names warnings;
      auto result =
          write(figure.within(given, [&](const std::string& text) { warnings.push_back(text); }));
      return std::pair(std::move(result), std::move(warnings));
    });
  };
}

void bind_figures(py::module_& module) {
  module.attr("layouts") = numbers_of<Layout>({{"auto", Layout::automatic},
                                               {"square", Layout::square},
                                               {"equilateral", Layout::equilateral}});
  module.attr("labels") = numbers_of<Labels>(
      {{"auto", Labels::automatic}, {"all", Labels::all}, {"none", Labels::none}});
  py::class_<Figure>(module, "Figure")
      .def("svg", writer([](const Figure& figure) { return figure.svg(); }))
      .def("tikz", writer([](const Figure& figure) { return figure.tikz(); }))
      .def("text", writer([](const Figure& figure) { return figure.text(); }))
      .def("caption", &Figure::caption)
      .def("fitted", &Figure::fitted)
      .def("save", [](const Figure& figure, const std::string& to, py::handle limits) {
        const auto save = [&](const Figure& limited) {
          limited.save(to);
          return std::string();
        };
        return writer(save)(figure, limits);
      });
  module.def(
      "draw_board",
      [](const Board& board, int layout, int labels) {
        return draw_board(board, {static_cast<Layout>(layout), static_cast<Labels>(labels)});
      },
      unlocked);
  module.def("draw_first_moves",
             [](const Board& board, int layout, int labels, bool left, py::handle limits) {
               const DrawOptions options{static_cast<Layout>(layout), static_cast<Labels>(labels)};
               return run(limits, [&](const Limits& given) {
                 return draw_first_moves(board, player_from(left), options, given);
               });
             });
  module.def("draw_strategy", [](const Board& board, int layout, int labels, bool left,
                                 const std::string& move, const Names& ignore, const Names& edges,
                                 py::handle limits) {
    const DrawOptions options{static_cast<Layout>(layout), static_cast<Labels>(labels)};
    return run(limits, [&](const Limits& given) {
      return draw_strategy(board, {player_from(left), move, ignore, edges}, options, given);
    });
  });
}

void bind_games(py::module_& module) {
  py::class_<Thermograph>(module, "Thermograph")
      .def(py::init([](py::handle temperature, py::handle mean, py::handle left, py::handle right) {
        return Thermograph{dyadic_in(temperature), dyadic_in(mean), corners_in(left),
                           corners_in(right)};
      }))
      .def("temperature", [](const Thermograph& t) { return fraction(t.temperature); })
      .def("mean", [](const Thermograph& t) { return fraction(t.mean); })
      .def("left_wall", [](const Thermograph& t) { return corners(t.left_wall); })
      .def("right_wall", [](const Thermograph& t) { return corners(t.right_wall); })
      .def("draw", &draw_thermograph);

  module.attr("notations") = numbers_of<Notation>({{"text", Notation::text},
                                                   {"latex", Notation::latex},
                                                   {"shared", Notation::shared},
                                                   {"cgsuite", Notation::cgsuite},
                                                   {"cgsuite_shared", Notation::cgsuite_shared}});
  using Games = std::vector<Game>;
  py::class_<Game>(module, "Game")
      .def_static("parse",
                  [](const std::string& text, py::handle limits) {
                    return run(limits,
                               [&](const Limits& given) { return Game::parse(text, given); });
                  })
      .def_static("from_options",
                  [](const Games& left, const Games& right, py::handle limits) {
                    return run(limits, [&](const Limits& given) {
                      return Game::from_options(left, right, given);
                    });
                  })
      .def("plus",
           [](const Game& g, const Game& h, py::handle limits) {
             return run(limits, [&](const Limits& given) { return g.plus(h, given); });
           })
      .def("compare",
           [](const Game& g, const Game& h, py::handle limits) {
             return sign_of(run(limits, [&](const Limits& given) { return g.compare(h, given); }));
           })
      .def("cooled",
           [](const Game& g, const Game& tax, py::handle limits) {
             const std::optional<Dyadic> t = tax.as_number();
             if (!t) throw InputError("a game is cooled by a number, not by " + tax.abridged());
             return run(limits, [&](const Limits& given) { return g.cooled(*t, given); });
           })
      .def("reduced",
           [](const Game& g, py::handle limits) {
             return run(limits, [&](const Limits& given) { return g.reduced(given); });
           })
      .def("thermograph",
           [](const Game& g, py::handle limits) {
             return run(limits, [&](const Limits& given) { return g.thermograph(given); });
           })
      .def("birthday",
           [](const Game& g, py::handle limits) {
             return run(limits, [&](const Limits& given) { return g.birthday(given); });
           })
      .def("write",
           [](const Game& g, int notation, py::handle limits) {
             return run(limits, [&](const Limits& given) {
               return g.to_string(static_cast<Notation>(notation), given);
             });
           })
      .def("number",
           [](const Game& g) -> py::object {
             const std::optional<Dyadic> number = g.as_number();
             return number ? fraction(*number) : py::none();
           })
      .def("negative", [](const Game& g) { return -g; })
      .def("equals", [](const Game& g, const Game& h) { return g == h; })
      .def("outcome", [](const Game& g) { return letter(g.outcome()); })
      .def("left_stop", [](const Game& g) { return fraction(g.left_stop()); })
      .def("right_stop", [](const Game& g) { return fraction(g.right_stop()); })
      .def("left_options", &Game::left_options)
      .def("right_options", &Game::right_options)
      .def("abridged", &Game::abridged)
      .def("hash", &Game::hash);
}

void bind_solving(py::module_& module) {
  module.def("solve", [](const Board& board, bool all_moves, bool line, bool search_only,
                         std::optional<bool> left_first, py::handle limits) {
    SolveOptions options{.all_moves = all_moves, .search_only = search_only, .line = line};
    if (left_first) options.first = player_from(*left_first);
    return pack(run(limits, [&](const Limits& given) { return solve(board, options, given); }));
  });
  module.def("solution_text", [](py::handle fields, std::optional<bool> left_first) {
    Solution solution = solution_in(fields);
    if (left_first) solution.first = player_from(*left_first);
    return to_text(solution);
  });
  module.def("temperature", [](const Board& board, py::handle limits) {
    const Valuation found = run(limits, [&](const Limits& given) {
      return value(board, {.temperature_only = true}, given);
    });
    if (!found.temperature_bounds) throw LimitReached(found.limit);
    const auto [least, most] = *found.temperature_bounds;
    return py::make_tuple(fraction(least), fraction(most),
                          found.mean ? fraction(*found.mean) : py::none(), found.limit);
  });
  module.def("thermograph", [](const Board& board, py::handle limits) {
    const Valuation found = run(limits, [&](const Limits& given) {
      return value(board, {.temperature_only = true, .whole_thermograph = true}, given);
    });
    if (!found.thermograph) throw LimitReached(found.limit);
    return *found.thermograph;
  });
  module.def("value", [](const Board& board, bool reduced, py::handle limits) {
    const Valuation found =
        run(limits, [&](const Limits& given) { return value(board, {.reduced = reduced}, given); });
    if (!found.game) throw LimitReached(found.limit);
    return *found.game;
  });
  module.def("stops", [](const Board& board, py::handle limits) {
    const Valuation found =
        run(limits, [&](const Limits& given) { return value(board, {.stops_only = true}, given); });
    if (!found.left_stop || !found.right_stop) throw LimitReached(found.limit);
    return std::pair(found.left_stop->to_string(), found.right_stop->to_string());
  });
  module.attr("figures") = numbers_of<api::Figures>({{"margin", api::Figures::margins},
                                                     {"stops", api::Figures::stops},
                                                     {"temperature", api::Figures::temperature},
                                                     {"reduced", api::Figures::reduced_form},
                                                     {"value", api::Figures::canonical_form}});
  module.def("rank_moves", [](const Board& board, bool left, int figures, py::handle limits) {
    const api::RankedMoves ranked = run(limits, [&](const Limits& given) {
      return api::rank_moves(board, player_from(left), static_cast<api::Figures>(figures), given);
    });
    if (!ranked.limit.empty()) throw LimitReached(ranked.limit);
    py::list moves;
    for (const MoveValue& move : ranked.moves) moves.append(pack(move));
    return moves;
  });
  module.def("outcome_of", [](bool left, bool right) { return letter(outcome_of(left, right)); });
  module.def("is_untinted", &api::is_untinted);
  module.def(
      "moves_to_try",
      [](const Board& board, bool left, const Names& moves, bool shortcuts) {
        return api::moves_to_try(board, {player_from(left), moves}, shortcuts);
      },
      unlocked);
  module.def("solve_piece",
             [](const Board& board, bool left, const Names& moves, py::handle limits) {
               const api::PieceResult piece = run(limits, [&](const Limits& given) {
                 return api::solve_piece(board, {player_from(left), moves}, given);
               });
               return std::pair(piece.next_player_wins, piece.nodes);
             });
}

void bind_proofs(py::module_& module) {
  module.def("is_family", [](const std::string& text) { return api::has_n(text); });
  module.def("family_with", &api::family_with);
  module.def("prove", [](const std::optional<Board>& board, py::handle request, py::handle limits) {
    const std::string family = get(request, "family");
    const ProofOptions options{.max_window = get<int>(request, "max_window"),
                               .first_move = get(request, "first_move"),
                               .ignore = get<Names>(request, "ignore"),
                               .ignore_edges = get<Names>(request, "ignore_edges"),
                               .parity = parity_named(get(request, "parity")),
                               .recipe = get(request, "recipe"),
                               .marks = marks_in(request["marks"]),
                               .smallest = get<bool>(request, "smallest"),
                               .temperature = get<bool>(request, "temperature")};
    return pack(run(limits, [&](const Limits& given) {
      return board ? prove_board(*board, options, given) : prove_family(family, options, given);
    }));
  });
  module.def("check", [](const std::string& json, py::handle limits) {
    const Verdict verdict =
        run(limits, [&](const Limits& given) { return check_certificate(json, given); });
    if (verdict.kind == Verdict::Kind::malformed) throw InputError(verdict.reason);
    if (verdict.kind == Verdict::Kind::unknown) throw LimitReached(verdict.reason);
    return py::dict("valid"_a = verdict.kind == Verdict::Kind::valid, "claim"_a = verdict.claim,
                    "outcome"_a = letter_of(verdict.outcome), "reason"_a = verdict.reason,
                    "cases"_a = pack(verdict.cases), "exceptions"_a = pack(verdict.exceptions),
                    "left_out"_a = verdict.left_out, "temperatures"_a = pack(verdict.temperatures),
                    "means"_a = pack(verdict.means));
  });
  module.def("explain", [](const std::vector<std::string>& jsons, const std::string& file,
                           std::optional<int> depth, bool lemmas,
                           const std::vector<std::string>& names, py::handle limits) {
    const Explanation found = run(limits, [&](const Limits& given) {
      return explain_certificates(jsons, {file, depth, lemmas, names}, given);
    });
    if (!found.refutation.empty())
      throw InputError("the certificate is false: " + found.refutation);
    if (!found.limit.empty()) throw LimitReached(found.limit);
    return py::make_tuple(found.claim, found.positions, found.shown, found.text);
  });
  module.def("certified_board", [](const std::string& json, py::handle limits) {
    return run(limits, [&](const Limits& given) { return api::certified_board(json, given); });
  });
  module.def("draw_proof", [](const std::string& json, int n, int k, bool left, py::handle limits) {
    return run(limits, [&](const Limits& given) {
      const api::Theorem theorem(json, given);
      const api::ProvedBoard proved = theorem.at(theorem.member({n, k}), given);
      return std::tuple(proved.figure(player_from(left)), proved.board().vertex_count(),
                        proved.claim());
    });
  });
  module.attr("most_certificate_bytes") = api::most_certificate_bytes;
  module.def("atlas_cases", [](const std::string& page) {
    py::list cases;
    for (const AtlasCase& one : atlas_cases(page)) cases.append(pack(one));
    return cases;
  });
  module.def("prove_atlas_case", [](py::handle fields, py::handle limits) {
    const AtlasCase subject = atlas_case_in(fields);
    return pack(run(limits, [&](const Limits& given) { return prove_atlas_case(subject, given); }));
  });
  module.def("open_atlas_case", [](py::handle fields, int from, const std::string& limit) {
    return pack(AtlasEntry{atlas_case_in(fields), {.from = from}, {}, limit});
  });
  module.def("atlas_page", [](const py::list& all) {
    std::vector<AtlasEntry> entries;
    for (const py::handle fields : all) entries.push_back(atlas_entry_in(fields));
    return atlas_page(entries);
  });
}

void bind_censuses(py::module_& module) {
  module.def("census", [](py::handle request, const std::string& no_search, py::handle limits) {
    const CensusInput input = input_in(request);
    CensusOptions options = options_in(request);
    Names notices;
    options.notice = [&](const std::string& text) { notices.push_back(text); };
    const py::dict found = pack(run(limits, [&](const Limits& given) {
      return api::census_table(input, options, no_search, given);
    }));
    return py::make_tuple(found, notices);
  });
  module.def("latex_table", &api::latex_table, unlocked);
  module.def("answer_census_chunk", [](const std::string& chunk, py::handle limits) {
    return py::bytes(
        run(limits, [&](const Limits& given) { return answer_census_chunk(chunk, given); }));
  });

  // The result goes into the request, so that it is there when Ctrl-C is raised too.
  module.def("hunt", [](const py::dict& request, py::handle limits) {
    Caller caller(limits);
    const py::object improved = request["improved"];
    const HuntOptions options{
        get(request, "maximise"),
        get(request, "vertices"),
        get(request, "where"),
        get(request, "among"),
        get<std::optional<Board>>(request, "start"),
        get<std::uint64_t>(request, "seed"),
        get(request, "store"),
        get<std::uint64_t>(request, "tries"),
        [&](const Find& find) { caller.poll([&] { call(improved, pack(find)); }); }};
    caller.run([&](const Limits& given) {
      const Hunt result = hunt(options, given);
      const Locked locked;
      request["result"] = pack(result);
    });
  });

  using Chunks = Called<CensusChunks>;
  const auto open = [](py::handle request, std::size_t size, py::handle limits) {
    return new Chunks(limits, input_in(request), options_in(request), size);
  };
  py::class_<Chunks>(module, "CensusChunks")
      .def(py::init(open), py::keep_alive<1, 2>())
      .def("next",
           [](Chunks& chunks) -> py::object {
             std::optional<std::string> chunk;
             chunks.caller.run([&](const Limits&) { chunk = chunks.object->next(); });
             return chunk ? py::object(py::bytes(*chunk)) : py::none();
           })
      .def("commit", [](Chunks& chunks, const std::string& answer) {
        chunks.caller.run([&](const Limits&) { chunks.object->commit(answer); });
      });

  using Ledger = Called<api::Ledger>;
  py::class_<Ledger>(module, "Ledger")
      .def(py::init<py::handle, const std::string&, const std::string&>())
      .def("answers",
           [](Ledger& ledger) {
             std::vector<std::pair<std::string, std::string>> answers;
             ledger.caller.run([&](const Limits&) { answers = ledger.object->answers(); });
             return answers;
           })
      .def("keep", [](Ledger& ledger, const std::string& task, const std::string& answer) {
        ledger.caller.run([&](const Limits&) { ledger.object->keep(task, answer); });
      });
}

}  // namespace
}  // namespace snortlab::python

PYBIND11_MODULE(_core, module) {
  using namespace snortlab;
  module.attr("version") = SNORTLAB_VERSION;
  pybind11::register_local_exception<InputError>(module, "InputError", PyExc_ValueError);
  pybind11::register_local_exception<LimitReached>(module, "LimitReached", PyExc_RuntimeError);
  module.def("parse_memory_size", &parse_memory_size);
  module.def("usable_cores", &base::usable_cores);
  module.def("usable_memory", &base::usable_memory);
  python::bind_boards(module);
  python::bind_files(module);
  python::bind_figures(module);
  python::bind_games(module);
  python::bind_solving(module);
  python::bind_proofs(module);
  python::bind_censuses(module);
}
