#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "snortlab/proof.hpp"

// What the front ends need of proofs beside the public interface.
namespace snortlab::api {

extern const std::size_t most_certificate_bytes;

/// Whether it is board syntax with n for a size, and so for `prove_family` to take or refuse.
bool has_n(std::string_view text);

/// The syntax of the family with these points, and with leaves on these vertices. Throws
/// InputError.
std::string family_with(std::string_view family, const std::vector<std::string>& points,
                        const std::vector<std::string>& stems);

/// One board of the family, with its marks. A parameter that it lacks must be 0. Throws InputError.
Board member_of(std::string_view family, const Marks& marks, int n, int k, const Limits& limits);

/// `prove_family`, for a caller that may be ended without notice. On the caller's thread,
/// `on_interim` is given the proof so far whenever more cases are proved and some are still open,
/// but no sooner than `pause_seconds` after the start or the last time.
Proof prove_family_by_cases(std::string_view family, const ProofOptions& options,
                            const Limits& limits,
                            const std::function<void(const Proof&)>& on_interim,
                            double pause_seconds = 0);

/// A paragraph for each case, or nothing.
std::string to_text(const std::vector<OpenCase>& cases);

/// The board of a well-formed certificate that is for one board.
std::optional<Board> certified_board(std::string_view json, const Limits& limits);

/// What `check` returns, or else the verdict that its exception stands for.
Verdict verdict_of(const std::function<Verdict()>& check);

/// "valid", "false", "malformed" or "unknown".
std::string_view status_of(const Verdict& verdict);

}  // namespace snortlab::api
