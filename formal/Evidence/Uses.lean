import Checker.Induction
import Evidence.Lanes
/-! # From the uses of claims to a pairing between them and the position -/
namespace Snort

/-- A use that grows. New vertices go into the middle of each `slot`: 2w consecutive vertices of a lane. -/
structure Carrier where
  use : Nat
  /-- One for each lane, in its order. -/
  slots : List (List Nat)
  /-- What each lane gains with a step of t₁ and of t₂: vertices, or if it is `folded` pairs of them. -/
  growth : Nat × Nat
  folded : Bool

/-- Two vertices, between which new ones come in one row. -/
structure Gap where
  one : Nat
  other : Nat
  growth : Linear

def Carrier.tag (c : Carrier) : Linear := ⟨0, c.growth.1, c.growth.2⟩

def Carrier.gaps (c : Carrier) (slot : List Nat) : List Gap :=
  if c.folded then [⟨slot[0]!, slot[2]!, c.tag⟩, ⟨slot[1]!, slot[3]!, c.tag⟩]
  else [⟨slot[slot.length / 2 - 1]!, slot[slot.length / 2]!, c.tag⟩]

/-- A vertex of the position or of a use, and the row in which new vertices come beside it. -/
structure Place extends Spot where
  part : Nat
  laneRow : Nat
  deriving Inhabited

namespace WrittenInduction
variable (ind : WrittenInduction)

def claimOf (use : WrittenUse) : Reading WrittenClaim := do
  let some c := if use.claim < 0 then none
    else ind.claims[use.claim.toNat]? | refute "a sum names a claim that is missing"
  if use.length < 0 || (use.length > 0 && c.width = 0) then
    refute s!"claim {use.claim} does not have the length {use.length}"
  if use.images.size ≠ c.size + 2 * use.length || use.images.size > 1024 then
    refute s!"a use of claim {use.claim} has the wrong number of images"
  return c

/-- The first slot of the lane whose images are consecutive in `other`. -/
def overlap? (use : WrittenUse) (width : Nat) (lane : List Nat) (other : List Image) : Option (List Nat) :=
  let windows {α} (l : List α) := (List.range (l.length + 1 - 2 * width)).map fun i => (l.drop i).take (2 * width)
  let others := windows other
  (windows lane).find? fun slot => others.contains (slot.map (use.images[·]!)) ||
    others.contains (slot.reverse.map (use.images[·]!))

/-- The uses with lanes of this width that are not `taken`, with their places and their lanes. -/
def free (taken : List Carrier) (width : Nat) : Reading (List (WrittenUse × Nat × List (List Nat))) :=
  ind.uses.zipIdx.filterMapM fun (use, i) => do
    let c ← ind.claimOf use
    return if c.width = width && taken.all (·.use ≠ i) then some (use, i, c.lanesAt use.length.toNat) else none

/-- A use that grows with the two sequences. -/
def carrier? (taken : List Carrier) (one other : List Image) (width : Nat) (growth : Nat × Nat) (folded : Bool) :
    Reading (Option Carrier) := return (← ind.free taken width).findSome? fun (use, i, lanes) =>
  [[one, other], [other, one]].findSome? fun sides =>
    (⟨i, ·, growth, folded⟩) <$> (lanes.zip sides).mapM fun (lane, side) => overlap? use width lane side

/-- Adds a use that grows with two stretches of a board, or else two uses that relay them. -/
def carry (taken : List Carrier) (a b : List Nat) (width : Nat) (growth : Nat × Nat) : Reading (List Carrier) := do
  let (a, b, folded) := (a.map Image.real, b.map Image.real, width == 2)
  if let some carrier ← ind.carrier? taken a b width growth folded then return carrier :: taken
  for (use, i, lanes) in ← ind.free taken width do
    let isReal (lane : List Nat) := use.images[lane.head!]! matches .real _
    let ([real], [imagined]) := lanes.partition isReal | continue
    let some slot := overlap? use width real a | continue
    let first : Carrier := ⟨i, [], growth, folded⟩
    let some second ← ind.carrier? (first :: taken) (imagined.map (use.images[·]!.twin)) b width growth folded | break
    let twins := second.slots.flatten.map (ind.uses[second.use]!.images[·]!.twin)
    let twinSlot := imagined.filter (twins.contains <| use.images[·]!)
    return { first with slots := lanes.map fun lane => if isReal lane then slot else twinSlot } :: second :: taken
  refute "no use of a claim grows as the stretches do"

/-- Where the position grows. -/
def gaps (carriers : List Carrier) : List Gap := carriers.flatMap fun c => (c.slots.flatMap c.gaps).filterMap fun gap =>
  match ind.uses[c.use]!.images[gap.one]!, ind.uses[c.use]!.images[gap.other]! with
  | .real one, .real other => some { gap with one, other }
  | _, _ => none

end WrittenInduction

def Window.conflict (w : Window) (u v : Nat) : Bool := w.hers[u]! && w.his[v]! || w.his[u]! && w.hers[v]!

/-- What is left of the position, which must be made of the uses and of that. -/
def Window.take (w : Window) (ind : WrittenInduction) : Reading Window := do
  let mut options : Std.HashMap Image (Bool × Bool) := {}
  let mut conflicts : Std.HashMap (Image × Image) Unit := {}
  let mut rest := w
  for use in ind.uses do
    let part ← (← ind.claimOf use).window use.length.toNat
    for (image, v) in use.images.zipIdx do
      if options.contains image then refute "two vertices of a sum have the same image"
      options := options.insert image (part.hers[v]!, part.his[v]!)
      for u in part.base.neighbours[v]!.filter (part.conflict v) do
        conflicts := conflicts.insert (use.images[u]!, image) ()
    rest := { rest with spare := rest.spare - part.spare }
    if rest.spare.natAbs > 32767 then refute "a sum has too many spare moves"
  for edge in conflicts.keys do
    match edge with
    | (.real u, .real v) => unless w.base.neighbours[u]!.contains v do refute "a sum has an edge that the board lacks"
    | (one, other) => unless (one, other) matches (.imagined _, .imagined _) &&
        conflicts.contains (one.twin, other.twin) &&
        (one matches .imagined (.ofNat _)) ==
          (other matches .imagined (.ofNat _)) do refute "a sum has an edge that does not cancel"
  for (image, own) in options do
    let .real v := image
      | if options[image.twin]? ≠ own.swap then refute "a sum has an imagined vertex that does not cancel"
    unless w.holds v do refute s!"a sum takes {w.base.name v} from a stretch"
    if own ≠ (w.hers[v]!, w.his[v]!) then refute s!"a sum has the wrong tint on {w.base.name v}"
    for u in w.base.neighbours[v]!.filter (w.conflict v) do
      unless conflicts.contains (.real u, image) do
        refute s!"a sum lacks the edge from {w.base.name v} to {w.base.name u}"
    rest := { rest with hers := rest.hers.set! v false, his := rest.his.set! v false }
  return rest

/-- The places of a use's vertices, with the tags of its growth. -/
def WrittenClaim.places (c : WrittenClaim) (length part : Nat) (carrier : Option Carrier) : Array Place := Id.run do
  let stride : Nat := if carrier.any (·.folded) then 2 else 1
  let place (s : Spot) (laneRow : Nat) (tag : Linear) : Place :=
    let (i, e) := (s.column.base / stride, s.column.base.toNat % stride)
    ⟨⟨stride * s.row + e, .const i + tag⟩, part, stride * laneRow + e⟩
  let spots := c.spots length
  let mut places := spots.map (place · 0 (.const 0))
  let some carrier := carrier | return places
  for ((lane, slot), side) in ((c.lanesAt length).zip carrier.slots).zipIdx do
    let moved := lane.idxOf slot[c.width]!
    for (v, i) in lane.zipIdx do
      places := places.set! v (place spots[v]! (c.middleRow side) (if i < moved then .const 0 else carrier.tag))
  return places

def Place.answeredBy (x y : Place) (mirrored : Bool) : Match :=
  ⟨x.bar, x.part, y.part, y.row, mirrored, if mirrored then y.column + x.column else y.column - x.column⟩

/-- What comes between `x` and `x'` is answered by what comes between `y` and `y'`. -/
def Place.between (x x' y y' : Place) : Match :=
  let (first, last) := if x.column.base < x'.column.base then (x, x') else (x', x)
  let pair := x.answeredBy y (decide (x.column.base < x'.column.base) != decide (y.column.base < y'.column.base))
  { pair with row := x.laneRow, span := ⟨first.column + .const 1, last.column - .const 1⟩, copy.row := y.laneRow }

/-- `position` has the places of the position's vertices. -/
def WrittenInduction.summands (ind : WrittenInduction) (carriers : List Carrier) (position : Array Place) :
    Reading Summands := do
  let parts ← ind.uses.zipIdx.mapM fun (use, i) => do
    let (c, carrier) := (← ind.claimOf use, carriers.find? (·.use = i))
    return (use, c, carrier, c.places use.length.toNat (i + 1) carrier)
  let imagined := Std.HashMap.ofList (parts.flatMap fun (use, _, _, places) => (use.images.zip places).toList)
  let mut (uses, pairs) := (#[], [])
  for (use, c, carrier, places) in parts do
    let (growth, folded) := (carrier.map fun c => (c.growth, c.folded)).getD ((0, 0), false)
    uses := uses.push ⟨use.claim.toNat, use.length.toNat, growth.1, growth.2, folded⟩
    let isReal (v : Nat) := use.images[v]! matches .real _
    let other (v : Nat) := match use.images[v]! with
      | .real u => position[u]!
      | image => imagined[image.twin]!
    let mut mirrored := []
    if let some carrier := carrier then
      for slot in carrier.slots do
        for ⟨u, v, _⟩ in carrier.gaps slot do
          let pair := Place.between places[u]! places[v]! (other u) (other v)
          if pair.copy.mirrored then mirrored := slot ++ mirrored
          pairs := pair :: pairs
          if isReal u then pairs := Place.between (other u) (other v) places[u]! places[v]! :: pairs
    for (place, v) in places.zipIdx do
      unless c.marks.contains (.tintRight, v) do pairs := place.answeredBy (other v) (mirrored.contains v) :: pairs
      if isReal v && !c.marks.contains (.tintLeft, v) then
        pairs := (other v).answeredBy place (mirrored.contains v) :: pairs
  return ⟨uses.toList, pairs⟩

end Snort
