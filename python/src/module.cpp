// The module snortlab._core, with boards, games and figures. It is private: the package's Python
// files give it its public shape.
#include <tuple>

#include "calls.hpp"
#include "graph/marked_graph.hpp"
#include "graph/vertex_finder.hpp"
#include "snortlab/draw.hpp"
#include "snortlab/files.hpp"
#include "snortlab/game.hpp"

namespace snortlab::python {
namespace {

using Names = std::vector<std::string>;

/// Syntax, names, edges, marks, lattice, points and aliases: all that a board holds.
using BoardState =
    std::tuple<std::string, Names, std::vector<graph::Edge>, std::vector<std::uint8_t>, int,
               std::vector<std::pair<int, int>>, std::vector<graph::Graph::Alias>>;

BoardState state_of(const Board& board) {
  const graph::Graph& graph = board.marked().graph;
  std::vector<std::pair<int, int>> points;
  for (const auto [i, j] : graph.points()) points.emplace_back(i, j);
  return {board.name(),
          graph.names(),
          graph.edges(),
          board.marked().marks,
          static_cast<int>(graph.lattice()),
          points,
          graph.aliases()};
}

Board board_from(const BoardState& state) {
  const auto& [syntax, names, edges, marks, lattice, places, aliases] = state;
  if (marks.size() != names.size() || places.size() != (lattice == 0 ? 0 : names.size()))
    throw InputError("the pickled board is damaged");
  graph::MarkedGraph board(graph::Graph(names, edges), syntax);
  board.marks = marks;
  std::vector<graph::Point> points;
  points.reserve(places.size());
  for (const auto& [i, j] : places) points.push_back({i, j});
  board.graph.place(static_cast<graph::Lattice>(lattice), points);
  for (const auto& [alias, v] : aliases) board.graph.add_alias(alias, v);
  return Board(std::move(board));
}

/// The names of the vertices that the entries stand for, as in `Marks`.
Names look_up(const Board& board, const Names& entries) {
  const graph::Graph& graph = board.marked().graph;
  const graph::VertexFinder finder(graph);
  Names names;
  for (const std::string& entry : entries)
    for (const graph::Vertex v : finder.get_list(entry)) names.push_back(graph.name(v));
  return names;
}

void bind_figures(py::module_& module) {
  const auto unlocked = py::call_guard<py::gil_scoped_release>();
  py::class_<Figure>(module, "Figure")
      .def("svg", &Figure::svg, unlocked)
      .def("tikz", &Figure::tikz, unlocked)
      .def(
          "text", [](const Figure& figure) { return figure.text(); }, unlocked)
      .def("caption", &Figure::caption)
      .def(
          "save", [](const Figure& figure, const std::string& to) { figure.save(to); }, unlocked);
  module.def(
      "draw_board",
      [](const Board& board, int layout, int labels) {
        return draw_board(board, {static_cast<Layout>(layout), static_cast<Labels>(labels)});
      },
      unlocked);
  module.def("draw_strategy", [](const Board& board, int layout, int labels, bool left,
                                 const std::string& move, const Names& ignore, const Names& edges,
                                 py::handle limits) {
    const DrawOptions options{static_cast<Layout>(layout), static_cast<Labels>(labels)};
    return run(limits, [&](const Limits& given) {
      return draw_strategy(board, {player_from(left), move, ignore, edges}, options, given);
    });
  });
}

py::object fraction(Dyadic number) {
  return py::module_::import("fractions")
      .attr("Fraction")(number.numerator(), number.denominator());
}

py::list corners(const std::vector<Thermograph::Point>& wall) {
  py::list points;
  for (const auto& [temperature, value] : wall)
    points.append(py::make_tuple(fraction(temperature), fraction(value)));
  return points;
}

std::optional<int> sign_of(std::partial_ordering order) {
  if (order == std::partial_ordering::unordered) return std::nullopt;
  return static_cast<int>(std::is_gt(order)) - static_cast<int>(std::is_lt(order));
}

}  // namespace

Limits plain_limits(py::handle limits) {
  return {.threads = limits.attr("threads").cast<int>(),
          .seconds = limits.attr("seconds").cast<double>(),
          .memory_bytes = limits.attr("memory_bytes").cast<std::size_t>()};
}

Call::Call(py::handle limits) : limits_(plain_limits(limits)) {
  limits_.cancelled = [this] {
    return poll([] {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    });
  };
  if (limits.attr("progress").is_none()) return;
  limits_.progress = [this, limits](const Progress& now) {
    poll([&] { limits.attr("report")(now.seconds, now.nodes, now.memory_bytes, now.stage); });
  };
}

bool Call::poll(const std::function<void()>& step) {
  const py::gil_scoped_acquire locked;
  try {
    if (!failure_) step();
  } catch (const py::error_already_set&) {
    failure_ = std::current_exception();
  }
  return failure_ != nullptr;
}

void Call::raise_if_failed() const {
  if (failure_) std::rethrow_exception(failure_);
}

void bind_boards(py::module_& module) {
  py::class_<Board>(module, "Board")
      .def_static("from_edges",
                  [](Names names, const std::vector<std::pair<std::size_t, std::size_t>>& edges) {
                    return Board::from_edges(std::move(names), edges);
                  })
      .def_static("from_state", &board_from)
      .def_static("sum", [](const std::vector<Board>& boards) { return Board::sum(boards); })
      .def("state", &state_of)
      .def("look_up", &look_up)
      .def("name", &Board::name)
      .def("vertex_count", &Board::vertex_count)
      .def("edge_count", &Board::edge_count)
      .def("vertices", &Board::vertices)
      .def("edges", &Board::edges)
      .def("write", &write_board)
      .def("marks",
           [](const Board& board) {
             const Marks m = board.marks();
             return std::vector{m.left, m.right, m.tint_left, m.tint_right, m.remove};
           })
      .def("marked", [](const Board& board, const std::array<Names, 5>& m) {
        return board.with({m[0], m[1], m[2], m[3], m[4]});
      });
  module.def("load_board", [](const std::string& text, bool is_path, const std::string& format,
                              py::handle limits) {
    const LoadedBoard loaded = run(limits, [&](const Limits& given) {
      return is_path ? read_board_file(text, format, given) : load_board(text, format, given);
    });
    return std::pair(loaded.board, loaded.warnings);
  });
}

void bind_games(py::module_& module) {
  py::class_<Thermograph>(module, "Thermograph")
      .def("temperature", [](const Thermograph& t) { return fraction(t.temperature); })
      .def("mean", [](const Thermograph& t) { return fraction(t.mean); })
      .def("left_wall", [](const Thermograph& t) { return corners(t.left_wall); })
      .def("right_wall", [](const Thermograph& t) { return corners(t.right_wall); })
      .def("draw", &draw_thermograph);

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

}  // namespace snortlab::python

PYBIND11_MODULE(_core, module) {
  using namespace snortlab;
  module.attr("version") = SNORTLAB_VERSION;
  pybind11::register_local_exception<InputError>(module, "InputError", PyExc_ValueError);
  pybind11::register_local_exception<LimitReached>(module, "LimitReached", PyExc_RuntimeError);
  module.def("parse_memory_size", &parse_memory_size);
  python::bind_boards(module);
  python::bind_figures(module);
  python::bind_games(module);
  python::bind_searches(module);
}
