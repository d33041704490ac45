#pragma once

#include "draw/diagram.hpp"
#include "draw/scene.hpp"

// How vertices and edges look. Left's vertices are round and Right's square, so that no reader
// needs the colours.
namespace snortlab::draw {

inline constexpr Style edge_style{.stroke = Ink::black, .width = 0.6};
/// For the edges of a vertex that a strategy has put out of play.
inline constexpr Style idle_edge_style{.stroke = Ink::faint, .width = 0.5};
inline constexpr Style ignored_edge_style{.stroke = Ink::black, .width = 0.8, .dash = 2.2};

constexpr Ink part_ink(int part) { return part == 0 ? Ink::half_a : Ink::half_b; }

void draw_vertex(Scene& scene, Spot at, double radius, const Diagram::Appearance& node);
/// The ring around a strategy's first move.
void draw_ring(Scene& scene, Spot at, double radius, Player player);
/// A ring and a tick for a first move that wins, and a dash for one that loses.
void draw_verdict(Scene& scene, Spot at, double radius, Player player, bool wins);
/// Text within a vertex, as large as fits.
void write_inside(Scene& scene, Spot at, double radius, Look look, const std::string& text);

/// Adds, below the picture, what the marks of the diagram's strategy mean. The key is no wider
/// than `room`, or else than the picture.
void draw_key(Scene& scene, const Diagram& diagram, double room);

}  // namespace snortlab::draw
