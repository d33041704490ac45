// Which version of the format a certificate needs.

#include <algorithm>

#include "certificate/strip.hpp"
#include "certificate_io/json.hpp"

namespace snortlab::check {
namespace {

int least_format(const std::optional<Win>& win) {
  constexpr std::size_t most_vertices_in_format_1 = 64;
  const auto* strategy = win ? std::get_if<Strategy>(&win->play) : nullptr;
  if (win && win->induction) return 2;
  if (strategy == nullptr) return 1;
  const bool has_new_rule = std::ranges::any_of(strategy->nodes, [](const Node& node) {
    return std::holds_alternative<Node::Centres>(node.reason) ||
           std::holds_alternative<TaxedList>(node.reason);
  });
  return has_new_rule || !strategy->taxed.empty() ||
                 strategy->vertices.size() > most_vertices_in_format_1
             ? 2
             : 1;
}

}  // namespace

int least_format(const BoardCertificate& certificate) {
  return std::max(least_format(certificate.left_first), least_format(certificate.right_first));
}

bool has_short_form(const FamilyCase& one) {
  const std::vector<Stretches>& pairs = one.stretches[0];
  return one.step == Parameters{2, 0} && one.base[1] == 0 && pairs.size() == 1 &&
         pairs[0] == Stretches{pairs[0].rows, pairs[0].isometry} &&
         (one.stretches[1].empty() || one.stretches[1] == pairs);
}

int least_format(const FamilyCertificate& certificate) {
  const graph::Family& family = certificate.family;
  const auto& name = family.parts().front().name;
  const auto strip = name ? Strip::of(*name) : std::nullopt;
  const bool is_plain = family.parts().size() == 1 && family.marks().empty() &&
                        name->counted.empty() && !(strip && strip->is_ring);
  int format = is_plain && std::ranges::all_of(certificate.cases, has_short_form) ? 1 : 2;
  for (const FamilyCase& one : certificate.cases)
    for (const BoardCertificate& board : one.boards) format = std::max(format, least_format(board));
  return format;
}

}  // namespace snortlab::check
