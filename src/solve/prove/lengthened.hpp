#pragma once

#include <optional>

#include "check/certificate.hpp"

namespace snortlab::prove {

/// What a verified family's certificate gives for one member: its own board's certificate, or the
/// base's with longer stretches, as the lengthening lemma builds it. Empty if no case holds the
/// member. Throws graph::Impossible if the marks do not fit it. Callers run the checker on it.
std::optional<check::BoardCertificate> member_certificate(const check::FamilyCertificate& verified,
                                                          check::Parameters member,
                                                          base::Budget& budget);

}  // namespace snortlab::prove
