#pragma once
// The method of segments, as the scheduler sees it.

#include "method/method.hpp"

namespace snortlab::prove {

/// Certifies one member of a family. Throws LimitReached.
using MemberProver = check::BoardCertificate (*)(const BoardPointer&, base::Budget&);

Work<check::Win> board_by_segments(BoardQuestion& question, base::Budget& budget);
/// Whether its tables would be far larger than those of a strip.
bool has_costly_ring(const graph::Family& family);
/// Its answer may leave some residues open.
Work<check::SegmentProof> family_by_segments(MemberProver prove_member, FamilyQuestion& question,
                                             base::Budget& budget);

}  // namespace snortlab::prove
