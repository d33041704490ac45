import Evidence.Play
/-! # A strategy's nodes, with what the file leaves to the checker -/
namespace Snort.Table
variable (T : Table) (place : String)

def requireListed (cell : Nat) : Reading Unit :=
  unless cell < T.nears.size do refute s!"{place} names vertex {cell}, which is not listed"

def requireEarlier (kind : String) (count j : Nat) : Reading Unit :=
  unless j < count do refute s!"{place} rests on {kind} {j}, which is not earlier"

def requireOptions (inWindow others : Mask) : Reading Unit :=
  unless (inWindow ||| others) >>> T.nears.size = 0 && disjoint inWindow T.frontier do
    refute s!"{place} has an option outside the finite game"

/-- With their gains, in falling order. -/
def sortedStars (hers his : Mask) (stars : List (Star Nat)) : Reading (List (Star Nat)) := do
  for s in stars do
    T.requireListed place s.centre
    unless has hers s.centre do refute s!"a centre at {place} is not the winner's to play"
  let stars := stars.map fun s => { s with gain := T.gain hers his s.centre }
  return (stars.filter (·.gain > 0)).mergeSort (·.gain ≥ ·.gain)

def completeNode (taxed i : Nat) (node : Node) : Reading Node := do
  let place := s!"node {i}"
  T.requireOptions place node.hers node.his
  match node.rule with
  | .replies items =>
    for item in items do item.answer.forM (T.requireListed place); requireEarlier place "node" i item.node
    return node
  | .sum one other => requireEarlier place "node" i (max one other); return node
  | .pairing pairs =>
    for (u, v) in pairs do T.requireListed place (max u v)
    return { node with rule := .pairing (pairs ++ (bits (node.his &&& T.frontier)).map fun f => (f, T.copy f)) }
  | .stars stars => return { node with rule := .stars (← T.sortedStars place node.hers node.his stars) }
  | .taxed list => list.forM (requireEarlier place "taxed node" taxed); return node

def completeTaxed (i : Nat) (node : TaxedNode) : Reading TaxedNode := do
  let place := s!"taxed node {i}"
  T.requireOptions place (node.hers ||| node.his) 0
  match node.rule with
  | .replies items =>
    for item in items do item.answer.forM (T.requireListed place); item.list.forM (requireEarlier place "taxed node" i)
    return node
  | .stars stars => return { node with rule := .stars (← T.sortedStars place node.hers node.his stars) }

def complete (s : Strategy) : Reading Strategy :=
  return ⟨← s.nodes.mapIdxM (T.completeNode s.taxed.size), ← s.taxed.mapIdxM T.completeTaxed⟩

end Snort.Table
