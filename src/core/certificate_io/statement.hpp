#pragma once
// The one printer of what a certificate proves.

#include <string>

#include "certificate/certificate.hpp"

namespace snortlab::check {

/// What a verified certificate proves, in words.
std::string claim(const BoardCertificate& certificate);
std::string claim(const FamilyCertificate& certificate);

/// "odd n", "n = 1 mod 4" or "n = 3 and even k".
std::string case_name(const graph::Family& family, const Progression& members);

}  // namespace snortlab::check
