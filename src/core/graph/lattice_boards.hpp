#pragma once

#include "graph/families.hpp"

// Boards whose vertices are lattice points. They are numbered column by column, the rectangle first
// and then its end vertices.
namespace snortlab::graph {

Graph build_tri(const Order& order);
Graph build_triangle(const Order& order);
Graph build_hexagon(const Order& order);
Graph build_grid(const Order& order);
Graph build_torus(const Order& order);
Graph build_cylinder(const Order& order);
Graph build_king(const Order& order);
Graph build_queen(const Order& order);
Graph build_rook(const Order& order);
Graph build_bishop(const Order& order);
Graph build_knight(const Order& order);

}  // namespace snortlab::graph
