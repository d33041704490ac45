#pragma once

#include <string>

#include "check/conclusion.hpp"

namespace snortlab::prove {

struct ProvedTemperatures {
  /// The checker has accepted it, unless it has no segments.
  check::FamilyCertificate certificate;
  check::FamilyConclusion conclusion = {};
  /// Why some member lacks a bound, or why the bounds were not brought closer.
  std::string limit = {};
};

/// Bounds the temperature of every member as closely as the tables can. With a time limit, it stops
/// looking for closer bounds early enough to have them checked. Throws InputError if the method
/// cannot take the family.
ProvedTemperatures prove_temperatures(const graph::Family& family, base::Budget& budget);

}  // namespace snortlab::prove
