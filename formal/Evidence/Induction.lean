import Checker.Check
import Evidence.Pairing
import Evidence.Uses
/-! # From written claims to hypotheses, by the terms of Lemma 5, and from a written win to a win -/
namespace Snort

/-- The claim about one option that nobody can take away: hers, or else his. -/
def WrittenClaim.spareMove (isHers : Bool) : WrittenClaim where
  size := 1
  marks := [(if isHers then .tintLeft else .tintRight, 0)]
  spare := if isHers then -1 else 1
  strategies := [.strategy #[0] { nodes := #[⟨⟨0, 0, 0⟩, .replies []⟩] }]

def Window.swap (w : Window) : Window := { w with hers := w.his, his := w.hers, spare := -w.spare }

/-- She colours the vertex, or plays a spare move. -/
def Window.play (w : Window) (what : String) (move : Option Nat) : Reading Window := do
  unless move.elim (decide (0 < w.spare)) (w.hers[·]!) do refute s!"the {what} is illegal"
  let some v := move | return { w with spare := w.spare - 1 }
  return { w with hers := w.hers.set! v false, his := (v :: w.base.neighbours[v]!).foldl (·.set! · false) w.his }

/-- With the two claims about spare moves at the end. -/
def withSpareMoves (claims : Array WrittenClaim) : Array WrittenClaim := claims ++ #[.spareMove true, .spareMove false]

namespace WrittenClaim
variable (c : WrittenClaim) (claims : Array WrittenClaim)

/-- A lane grows on the pivot's side of his move, and on both sides of the pivot itself. -/
def carriers (ind : WrittenInduction) (move : Option Nat) : Reading (List Carrier) := do
  let lanes := c.lanesAt c.strategies.length
  let side := if move.any lanes[1]!.contains then 1 else 0
  let (lane, other) := (lanes[side]!, lanes[1 - side]!)
  let (place, pivot) := (move.elim lane.length lane.idxOf, lane.idxOf c.pivots[side]!)
  let parts := if place = pivot then [(lane.take place, (1, 0)), (lane.drop (place + 1), (0, 1))]
    else [(if pivot < place then lane.take place else lane.drop (place + 1), (1, 1))]
  parts.foldlM (init := []) fun taken (part, growth) => do
    let some carrier ← ind.carrier? taken (part.map .real) (other.map .real) c.width growth false
      | refute "no use grows as the lanes do"
    return carrier :: taken

def exchange (start : Window) (e : WrittenExchange) : Reading Exchange := do
  let ind : WrittenInduction := ⟨claims, e.uses⟩
  let rest ← (← (← start.swap.play "move" e.move).swap.play "answer" e.answer).take ind
  for use in e.uses do
    if (← ind.claimOf use).width > 0 && use.images.size ≥ start.base.size then
      refute s!"the use of claim {use.claim} is no smaller than the position"
  let mut (spares, spare) := ([], rest.spare)
  for v in (List.range start.base.size).filter fun v => rest.hers[v]! || rest.his[v]! do
    if (v :: start.base.neighbours[v]!).any (rest.conflict v) then refute s!"the sum leaves out {start.base.name v}"
    spares := { claim := claims.size + rest.his[v]!.toNat, images := #[.real v] : WrittenUse } :: spares
    spare := spare + if rest.hers[v]! then 1 else -1
  if spare < 0 then refute s!"the spare moves fall short by {-spare}"
  let carriers ← c.carriers ind e.move
  let mut places : Array Place := start.base.vertices.map (⟨·.2, 0, 0⟩)
  for (lane, side) in (c.lanesAt c.strategies.length).zipIdx do
    let gaps := (ind.gaps carriers).filter (lane.contains ·.one)
    for (v, i) in lane.zipIdx do
      let tags := (gaps.filter fun gap => max (lane.idxOf gap.one) (lane.idxOf gap.other) ≤ i).map (·.growth)
      places := places.modify v ({ · with column := tags.foldl (· + ·) (.const i), laneRow := c.middleRow side })
  let sum ← WrittenInduction.summands ⟨withSpareMoves claims, e.uses ++ spares⟩ carriers places
  return ⟨e.move.map (places[·]!.toSpot), e.answer.map (places[·]!.toSpot), sum⟩

def hypothesis : Reading Hypothesis := do
  if c.width = 0 && c.strategies.length ≠ 1 then refute "there are no lanes, and not just one strategy"
  let games ← c.strategies.zipIdx.mapM fun (play, length) => do
    let w ← c.window length
    w.game play w.points
  if c.width = 0 then return ⟨c.setting, c.spare, c.size, games, none⟩
  unless ((c.lanesAt games.length).zip c.pivots).all fun (lane, pivot) => lane.contains pivot do
    refute "a pivot is not in its lane"
  let start ← c.window games.length
  let exchanges ← c.exchanges.mapM fun e =>
    (c.exchange claims start e).within s!"after {e.move.elim "a spare move" start.base.name}"
  for v in (List.range start.base.size).filter (start.his[·]!) do
    unless c.exchanges.any (·.move = some v) do refute s!"the move {start.base.name v} has no answer"
  if c.spare < 0 && c.exchanges.all (·.move.isSome) then refute "a spare move has no answer"
  return ⟨c.setting, c.spare, c.size, games, exchanges⟩

end WrittenClaim

def Window.win (w : Window) (written : WrittenWin) (cut : Cut) (carriers : List Carrier) : Reading Win := do
  let (spots, ind) := (cut.spots w.base, written.induction)
  let firstMove := written.firstMove.map (spots[·]!)
  if ind.claims.isEmpty && ind.uses.isEmpty then return ⟨firstMove, ← w.defence written.play cut⟩
  for (c, i) in ind.claims.zipIdx do c.requireLanes.within s!"in claim {i}"
  let claims ← (withSpareMoves ind.claims).mapIdxM fun i c => (c.hypothesis ind.claims).within s!"in claim {i}"
  let rest ← w.take ind
  let sum ← ind.summands carriers (spots.map fun spot => ⟨spot, 0, spot.row⟩)
  let taken := ind.uses.flatMap (·.images.toList.filterMap fun | .real v => some spots[v]!.bar | _ => none)
  let kept := (cut.mapIdx fun row => List.map (Bar.mk row ·.span)).toList.flatten.filter (!taken.contains ·)
  let added := (sum.pairs.filter fun x => x.part = 0 && x.span.first ≠ x.span.last).map (·.toBar)
  let cut := added.foldl (fun cut bar => cut.modify bar.row (⟨bar.span, none, none⟩ :: ·)) cut
  return ⟨firstMove, .induction (← rest.game written.play cut) ⟨claims, sum, added ++ taken, kept⟩⟩

end Snort
