#include "portable/temperature_proof.hpp"

#include <fmt/core.h>

#include "certificate_io/json.hpp"
#include "follow/reason.hpp"
#include "periodic/family_temperatures.hpp"
#include "portable/family_verdict.hpp"

namespace snortlab::api {

Proof prove_temperatures(const graph::Family& family, const ProofOptions& options,
                         base::Budget& budget) {
  if (options.parity != Parity::both || !options.recipe.empty() || options.smallest ||
      options.max_window != 0)
    throw InputError(
        "a proof on temperatures takes no parity, recipe or window, and is not shortened");
  const prove::ProvedTemperatures proved = prove::prove_temperatures(family, budget);
  Proof proof{.limit = proved.limit};
  if (!proved.certificate.segments) return proof;
  const Verdict verdict = verdict_on(proved.certificate, proved.conclusion);
  if (options.write_certificate) proof.certificate = check::to_json(proved.certificate);
  proof.proved = proved.conclusion.is_whole;
  proof.method = "segments";
  proof.claim = verdict.claim;
  proof.explanation = prove::explain(proved.certificate.segments->tables);
  proof.left_out = verdict.left_out;
  proof.temperatures = verdict.temperatures;
  proof.means = verdict.means;
  return proof;
}

}  // namespace snortlab::api
