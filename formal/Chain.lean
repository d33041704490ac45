import Kernel.Axioms
import Kernel.Embed
import Packed.Boards
import Pruning.Command
/-! # The chain of triangles, by tables of segments and for n = 1 by windows -/
namespace Snort
open Packed

set_option Elab.async false in
set_option maxHeartbeats 0 in
run_meta
  Pruning.declareBoards `Snort.Chain "../docs/mathematics/certificates/chain.json.gz"
    (chainMembers.map fun (n, k) => (chainStrip n k, (chainCuts n k)[0]?, (chainCuts n k)[1]?)) winningWall.choice

theorem chain_of_triangles : ChainOfTriangles := fun n _ _ long =>
  if short : n = 1 then short ▸ short_chain (lengths% "certificates/chain-1.json") (by check_each) (by decide +kernel) long
  else chain_of_table (all := Chain.hints) Chain.passes (by decide +kernel) (by decide +kernel) (by omega) long

run_meta audit ``chain_of_triangles

end Snort
