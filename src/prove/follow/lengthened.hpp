#pragma once

#include <optional>

#include "certificate/certificate.hpp"

namespace snortlab::prove {

/// What a verified family's certificate gives for one member: its own board's certificate, or the
/// base's with longer stretches, as the lengthening lemma builds it. Empty if no case holds the
/// member. Throws graph::Impossible if the marks do not fit it. Callers run the checker on it.
/// Throws InputError if it would rest on an induction.
std::optional<check::BoardCertificate> member_certificate(const check::FamilyCertificate& verified,
                                                          check::Parameters member,
                                                          base::Budget& budget);

/// Throws InputError if a win is by induction, which no pilot plays and no sketch shows.
void require_playable(const check::BoardCertificate& certificate);

}  // namespace snortlab::prove
