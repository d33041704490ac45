import Evidence.Hints
import Evidence.Uses
import Segments.Boards
/-! # From a board to its segments, and the pairings that show them -/
namespace Snort

/-- A component of a board's conflicts, laid out on a strip. -/
structure Laid where
  geometry : Geometry
  /-- The vertices of each column, with their rows. -/
  columns : Array (List (Nat × Nat))

namespace Window
variable (w : Window)

def conflicts (u : Nat) : List Nat := w.base.neighbours[u]!.filter (w.conflict u)

/-- The component of a vertex, with a point for each, and the columns round it if it is a ring. An edge that
spans many columns is taken to close a ring, and vertices without points to lie on a path or a cycle. -/
def unrolled (start : Nat) : Array (Nat × Point) × Nat := Id.run do
  let mut places : Std.HashMap Nat Point := {(start, (0, 0))}
  let mut (all, ring, next) := (#[start], 0, 0)
  while next < all.size do
    let u := all[next]!
    let (i, j) := places[u]!
    for (v, count) in (w.conflicts u).zipIdx do
      let (a, b) : Point := match w.base.points[u]!, w.base.points[v]! with
        | some p, some q => (if (q.1 - p.1).natAbs > 1 then (p.1 - q.1).sign else q.1 - p.1, q.2 - p.2)
        | _, _ => (if (if next = 0 then count > 0 else i < 0) then -1 else 1, 0)
      match places[v]? with
      | none => (places, all) := (places.insert v (i + a, j + b), all.push v)
      | some (i', _) => if (i' - i).natAbs > 1 then ring := (i + a - i').natAbs
    next := next + 1
  return (all.map fun v => (v, places[v]!), ring)

/-- With the least steps that hold its edges. Whether they are just its edges, the pairing will show. -/
def laid? (places : Array (Nat × Point)) (ring : Nat) : Option Laid := do
  let least (part : Point → Int) := places.foldl (min · <| part ·.2) 0
  let (left, bottom) := (least (·.1), least (·.2))
  let cells := places.map fun (v, i, j) => (v, (if ring = 0 then i - left else i % ring).toNat, (j - bottom).toNat)
  let isUpright := cells.foldl (max · ·.2.2) 0 > cells.foldl (max · ·.2.1) 3
  let cells := if ring = 0 && isUpright then cells.map (Prod.map id Prod.swap) else cells
  guard (cells.all (·.2.2 < Segment.mostRows))
  let cellOf := Std.HashMap.ofList cells.toList
  let climbs (up : Int) := cells.any fun (u, i, j) => (w.conflicts u).any fun v =>
    cellOf[v]!.1 = (if ring = 0 then i + 1 else (i + 1) % ring) && cellOf[v]!.2 = j + up
  let width := cells.foldl (max · <| ·.2.1 + 1) 0
  return ⟨⟨climbs 1 || climbs (-1), climbs (-1), ring ≠ 0⟩,
    cells.foldl (fun columns (v, i, j) => columns.modify i ((v, j) :: ·)) (.replicate width [])⟩

def wouldConflict (u v : Nat) : Bool := w.hers[u]! && w.his[v]! || w.his[u]! && w.hers[v]!

/-- The steps to all sides on the least lattice that has the conflicts of these places. -/
def stepsOf (places : List (Nat × Point)) : List Point :=
  let placeOf := Std.HashMap.ofList places
  let has (step : Point) := places.any fun (u, i, j) => (w.conflicts u).any (placeOf[·]? = some (i + step.1, j + step.2))
  Lattice.steps { forward := [(1, 0), (0, 1), (1, 1), (1, -1)].take (if has (1, -1) then 4 else if has (1, 1) then 3 else 2) }

/-- The places, if the lattice gives them just their conflicts. Or else each vertex that has one neighbour is moved to the
first point beside it at which it has no other conflict. -/
def withLeavesPlaced (places : List (Nat × Point)) : Option (List (Nat × Point)) := do
  let fits (steps : List Point) (taken : Std.HashMap Point Nat) (u : Nat) (p : Point) := steps.all fun (a, b) =>
    taken[(p.1 + a, p.2 + b)]?.all fun v => !w.wouldConflict u v || w.base.neighbours[u]!.contains v
  let (taken, steps) := (Std.HashMap.ofList (places.map Prod.swap), w.stepsOf places)
  if taken.size = places.length && places.all fun (u, p) => fits steps taken u p then return places
  let (pendants, others) := places.partition (w.base.neighbours[·.1]!.length = 1)
  let (placeOf, steps) := (Std.HashMap.ofList others, w.stepsOf others)
  let mut taken := Std.HashMap.ofList (others.map Prod.swap)
  for (u, _) in pendants do
    let (i, j) ← placeOf[w.base.neighbours[u]!.head!]?
    taken := taken.insert (← (steps.map fun (a, b) => (i + a, j + b)).find? fun p => !taken.contains p && fits steps taken u p) u
  return taken.toList.map Prod.swap

/-- The vertices that are spare moves, and the other components. -/
def layOut? : Option (List Nat × List Laid) := do
  let mut (seen, spares, parts) := (Array.replicate w.base.size false, #[], #[])
  for v in [0:w.base.size] do
    if seen[v]! || !(w.hers[v]! || w.his[v]!) then continue
    let (places, ring) := w.unrolled v
    seen := places.foldl (·.set! ·.1 true) seen
    if places.size = 1 && w.hers[v]! != w.his[v]! then spares := spares.push v
    else
      let places ← if ring = 0 && !w.base.stems.isEmpty then (·.toArray) <$> w.withLeavesPlaced places.toList else places
      parts := parts.push (← w.laid? places ring)
  return (spares.toList, parts.toList)

def groups (laid : Laid) : List (Column × Count) := grouped <| laid.columns.toList.map fun cells =>
  let rows (options : Array Bool) := maskOf ((cells.filter (options[·.1]!)).map (·.2))
  ⟨⟨rows w.hers, rows w.his⟩, []⟩

/-- Turned so that its pattern is one that a table has, if there is one. Also whether that is by a half-turn. -/
def oriented (tables : List ProvedTable) (laid : Laid) : Laid × Bool :=
  let all := readings laid.geometry (w.groups laid)
  match all.find? (fun (_, _, g, blocks) => tables.any fun T => (T.place? g blocks).isSome) <|> all.head? with
  | none => (laid, false)
  | some (start, placing, geometry, _) =>
    let columns := placing.order (laid.columns.toList.rotateLeft start)
    (⟨geometry, (columns.map <| List.map fun (v, j) => (v, if placing.turned then placing.lift - j else j)).toArray⟩,
      placing.turned)

end Window

/-- Consecutive columns of a part that are equal, and are consecutive on the board too. -/
structure Reach where
  first : Nat
  last : Nat
  growth : Linear
  deriving Inhabited

/-- A part as one player sees it. -/
structure Seen where
  laid : Laid
  turned : Bool
  segment : Segment
  reaches : List Reach

/-- `longer` has the lengths of the part's blocks in the members that are one step of n and one of k further on. -/
def Window.seen (w : Window) (laid : Laid) (turned : Bool) (longer : List Nat × List Nat) : Seen := Id.run do
  let site (i : Nat) := (laid.columns[i]!.map fun (v, _) => (w.base.spot v).site).mergeSort (·.1 ≤ ·.1)
  let follows (i i' : Nat) := (site i').map (fun (row, column) =>
    (row, if turned then column + 1 else column - 1)) == site i
  let mut (blocks, reaches, start) := (#[], [], 0)
  for ((column, n), k) in (w.groups laid).zipIdx do
    let length : Length := ⟨n.base, longer.1.getD k 0 - n.base, longer.2.getD k 0 - n.base, false⟩
    let own := ((List.range' start n.base).splitBy follows).mergeSort (·.length ≥ ·.length)
    reaches := own.mapIdx (fun i columns =>
      ⟨columns.head!, columns.getLast!, if i = 0 then length.linear - .const n.base else .const 0⟩) ++ reaches
    (blocks, start) := (blocks.push (column, length), start + n.base)
  return ⟨laid, turned, ⟨laid.geometry, blocks.toList⟩, reaches⟩

namespace Seen
variable (s : Seen)

def places (part : Nat) : Std.HashMap Nat Place := .ofList <| s.laid.columns.toList.zipIdx.flatMap fun (cells, i) =>
  let column := (s.reaches.filter (·.last ≤ i)).foldl (· + ·.growth) (.const i)
  cells.map fun (v, j) => (v, ⟨⟨j, column⟩, part, j⟩)

/-- The two ends of each row of each reach. -/
def ends : List Gap := s.reaches.flatMap fun reach => s.laid.columns[reach.first]!.map fun (v, j) =>
  ⟨v, (s.laid.columns[reach.last]!.find? (·.2 = j)).elim v (·.1), reach.growth⟩

/-- Each of these `options` in the one place is answered by the same vertex in the other. -/
def pairs (options : Array Bool) (one other : Nat → Place) (mirrored : Bool) : List Match :=
  (s.ends.filter (options[·.one]!)).flatMap fun ⟨u, v, _⟩ =>
    let point (v : Nat) := (one v).answeredBy (other v) mirrored
    if u = v then [point u] else [point u, point v, Place.between (one u) (one v) (other u) (other v)]

def component (tables : List ProvedTable) (usable : List Bool) : Component :=
  let blocks := s.segment.blocks.map fun (c, n) => (c, ⟨n.base, []⟩)
  ⟨s.segment, (tables.zip usable).map fun (T, usable) =>
    ((T.place? s.laid.geometry blocks).filter fun _ => usable).getD T.patterns.size⟩

end Seen

/-- A table serves only if it has all the parts. -/
def components (tables : List ProvedTable) (parts : List Seen) : List Component :=
  let usable := tables.mapIdx fun i T => parts.all fun s =>
    !((s.component tables (tables.map fun _ => true)).bounds T.toSegmentTable i).isEmpty
  parts.map (·.component tables usable)

/-- Each part as Left sees it and as Right does, with the vertices that are spare moves. -/
def Window.twins? (w : Window) (tables : List ProvedTable) : Option (List Nat × List ((Laid × Bool) × Laid × Bool)) := do
  let (spares, parts) ← w.layOut?
  return (spares, parts.map fun laid =>
    let left := w.oriented tables laid
    let right := { w with hers := w.his, his := w.hers }.oriented tables left.1
    (left, right.1, left.2 != right.2))

/-- `further` are the members that are one step of n and one of k further on. -/
def Window.survey? (w : Window) (tables : List ProvedTable) (further : Window × Window) : Option Survey := do
  let (b, swapped) := (w.base, fun w : Window => { w with hers := w.his, his := w.hers })
  let (spares, parts) ← w.twins? tables
  let lengths (w : Window) (laid : Laid) := (w.groups laid).map (·.2.base)
  let longer (w : Window) := (w.twins? tables).map (·.2.map fun (left, right) =>
    (lengths w left.1, lengths (swapped w) right.1))
  let parts := (parts.zip ((← longer further.1).zip (← longer further.2))).map fun ((left, right), n, k) =>
    (w.seen left.1 left.2 (n.1, k.1), (swapped w).seen right.1 right.2 (n.2, k.2))
  let toBoard (isLeft : Bool) : List Match :=
    let (w, parts) := if isLeft then (w, parts.map (·.1)) else (swapped w, parts.map (·.2))
    let gaps := (parts.flatMap (·.ends)).filter (·.growth ≠ .const 0)
    let board (v : Nat) : Place :=
      let (row, i) := (b.spot v).site
      let start : Linear := (((Shape.row { rows := b.rows } row).spans.map (·.first)).mergeSort (·.base ≤ ·.base)).head!
      let passed := gaps.filter fun gap =>
        (b.spot gap.one).row = row && max (b.spot gap.one).column.base (b.spot gap.other).column.base ≤ i
      ⟨if b.extras.contains (b.spot v) then b.spot v else ⟨row, passed.foldl (· + ·.growth) { start with base := i }⟩, 0, row⟩
    parts.zipIdx.flatMap (fun (s, i) =>
      let places := s.places (i + 1)
      s.pairs w.hers (places[·]!) board s.turned ++ s.pairs w.his board (places[·]!) s.turned) ++
    (spares.zipIdx (parts.length + 1)).map fun (v, i) =>
      let own : Place := ⟨⟨0, .const 0⟩, i, 0⟩
      if w.hers[v]! then own.answeredBy (board v) false else (board v).answeredBy own false
  let between (left right : Seen) :=
    let (one, other, mirrored) := (left.places 0, right.places 1, left.turned != right.turned)
    left.pairs w.his (one[·]!) (other[·]!) mirrored ++ left.pairs w.hers (other[·]!) (one[·]!) mirrored
  let seen := (components tables (parts.map (·.1))).zip (components tables (parts.map (·.2)))
  return ⟨(seen.zip parts).map fun ((left, right), one, other) => ⟨left, right, between one other⟩,
    spares.map (w.hers[·]!), toBoard true, toBoard false⟩

def Base.unplayed (b : Base) (marks : List (Mark × Nat)) : Window :=
  ⟨b, b.options marks true, b.options marks false, .replicate b.size none, 0⟩

/-- What the tables say about the shape, whose base is `w`. `none` if it is no sum of segments. -/
def Window.findings? (w : Window) (tables : List ProvedTable) (S : Shape) (further : Window × Window) :
    Option {f : Findings // f.Hold S} := do
  let survey ← w.survey? tables further
  if h : survey.fits S then
    return ⟨_, segments_are_sound (tables.map (·.toSegmentTable)) survey S (List.forall_mem_map.mpr fun T _ => T.holds) h⟩
  else none

end Snort
