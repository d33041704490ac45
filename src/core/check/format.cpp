// Which version of the format a certificate needs.

#include <algorithm>

#include "check/json.hpp"

namespace snortlab::check {
namespace {

int least_format(const std::optional<Win>& win) {
  constexpr std::size_t most_vertices_in_format_1 = 64;
  const auto* strategy = win ? std::get_if<Strategy>(&win->play) : nullptr;
  if (strategy == nullptr) return 1;
  const bool has_stars = std::ranges::any_of(strategy->nodes, [](const Node& node) {
    return std::holds_alternative<Node::Centres>(node.reason);
  });
  return has_stars || strategy->vertices.size() > most_vertices_in_format_1 ? 2 : 1;
}

}  // namespace

int least_format(const BoardCertificate& certificate) {
  return std::max(least_format(certificate.left_first), least_format(certificate.right_first));
}

int least_format(const FamilyCertificate& certificate) {
  int format = 1;
  for (const FamilyCase& one : certificate.cases)
    for (const BoardCertificate& board : one.boards) format = std::max(format, least_format(board));
  return format;
}

}  // namespace snortlab::check
