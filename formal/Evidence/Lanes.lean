import Checker.Lengths
import Evidence.Window
/-!
# A claim with its lanes, as a setting

A lane's vertices stand in the columns 0, 1, …. Each vertex has its own row, but for those between the
first w and the last w of a lane, which share one.
-/
namespace Snort.WrittenClaim
variable (c : WrittenClaim)

def lanesAt (length : Nat) : List (List Nat) := c.lanes.mapIdx fun side lane =>
  lane.take c.width ++ List.range' (c.size + side * length) length ++ lane.drop c.width

def middleRow (side : Nat) : Nat := c.size + side

/-- Where each vertex stands at this length. -/
def spots (length : Nat) : Array Spot := Id.run do
  let mut spots := (Array.range (c.size + 2 * length)).map fun v => (⟨v, .const 0⟩ : Spot)
  for (lane, side) in (c.lanesAt length).zipIdx do
    for (v, i) in lane.zipIdx do
      spots := spots.set! v ⟨if c.width ≤ i && i + c.width < lane.length then c.middleRow side else v, .const i⟩
  return spots

def requireLanes : Reading Unit := do
  if c.spare.natAbs > 32767 then refute "there are too many spare moves"
  let b ← (← Named.ofGraph ⟨(Array.range c.size).map toString, c.edges⟩).toBase
  if (b.setOf c.lanes.flatten).count true < c.lanes.flatten.length then refute "the lanes hold a vertex twice"
  for lane in c.lanes do
    if lane.length < 2 * c.width then refute "a lane is too short"
    for (v, i) in lane.zipIdx do
      if c.marks.any (·.2 = v) then refute s!"{b.name v} is in a lane, but tinted"
      unless (lane.take i).zipIdx.all fun (u, j) => b.neighbours[v]!.contains u == (i - j ≤ c.width) do
        refute s!"the edges of a lane are wrong at {b.name v}"
      if c.width ≤ i && i + c.width < lane.length && b.neighbours[v]!.length ≠ 2 * c.width then
        refute s!"{b.name v} is inside a lane, and has a neighbour outside it"

def setting : Setting := Id.run do
  let mut spots := c.spots 0
  let mut rows : Array Row := spots.mapIdx fun v spot => ⟨if spot.row = v then [.point spot.column] else [], []⟩
  let steps := (List.range' 1 c.width).flatMap fun d : Nat => [Linear.const d, .const (-d)]
  for (lane, side) in c.lanes.zipIdx do
    let last := lane.length - c.width
    rows := rows.push ⟨[⟨.const c.width, ⟨last - 1, 1, 0⟩⟩], []⟩
    for (v, i) in (lane.drop last).zipIdx last do
      spots := spots.set! v ⟨v, ⟨i, 1, 0⟩⟩
      rows := rows.set! v ⟨[.point spots[v]!.column], []⟩
    let own := c.middleRow side :: lane.take c.width ++ lane.drop last
    for row in own do rows := rows.modify row ({ · with links := own.flatMap fun other => steps.map (⟨other, ·⟩) })
  for (u, v) in c.edges ++ c.edges.map Prod.swap do
    unless c.lanes.any fun lane => lane.contains u && lane.contains v do
      rows := rows.modify u fun row => { row with links := ⟨v, spots[v]!.column - spots[u]!.column⟩ :: row.links }
  let bars (tint : Mark) := (Mark.having c.marks [tint]).map (spots[·]!.bar)
  return ⟨{ rows }, bars .tintRight, bars .tintLeft⟩

/-- The position at this length, with him to move. -/
def window (length : Nat) : Reading Window := do
  let vertices := (c.spots length).mapIdx fun v spot => (toString v, spot)
  let b ← Named.toBase { rows := (Length.shape { base := length } c.setting.shape).rows, vertices }
  return ⟨b, b.options c.marks true, b.options c.marks false, .replicate b.size none, c.spare⟩

end Snort.WrittenClaim
