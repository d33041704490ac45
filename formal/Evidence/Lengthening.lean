import Evidence.Induction
/-! # From a case's stretches to pieces with tags, by the terms of Lemma 4 -/
namespace Snort

/-- A part of a family that has a parameter, on the members of one case. -/
structure Strip where
  offset : Nat
  height : Nat
  steps : List Point
  /-- Of the row j ≥ 1. -/
  trunk : Int → Span

def Part.strip? (p : Part) (members : Members) (offset : Nat) : Option Strip := do
  let lattice ← Lattice.of? p.kind
  guard (p.grows && !lattice.slides && !lattice.wrapsRows && !["triangle", "hexagon"].contains p.kind)
  guard (p.sizes.tail.all (·.isFixed))
  let (n, height, main) ← p.outline? members
  let grown (onRight : Bool) (j : Int) := members.value <|
    ((p.ends.find? fun e => e.onRight = onRight && e.row = j && !e.count.isFixed).map (·.count)).getD (.const 0)
  return ⟨offset, height, lattice.steps, fun j => ⟨(main j).first - grown false j, n + grown true j⟩⟩

/-- A pair of stretches, as a certificate writes it. -/
structure WrittenPair where
  runs : List (Int × Int)
  sign : Int
  shear : Int
  shift : Int
  flips : Bool
  parts : Int × Int := (1, 1)
  firstRows : Int × Int := (1, 1)
  growth : Int × Int := (1, 0)
  byInduction : Bool := false

def WrittenPair.readShort (f : Field) : Reading WrittenPair := do
  let isometry ← f.get "isometry"
  isometry.allow ["sign", "shear", "shift", "flips"]
  let number key := isometry.get key >>= Field.number
  return { runs := ← (← (← f.get "stretch").list).toList.mapM (·.pair Field.number)
           sign := ← number "sign", shear := ← number "shear", shift := ← number "shift"
           flips := ← (← isometry.get "flips").truth }

def WrittenPair.read (f : Field) : Reading WrittenPair := do
  f.allow ["parts", "first_rows", "stretch", "isometry", "growth", "induction"]
  let two key := f.get key >>= (·.pair Field.number)
  return { ← readShort f with parts := ← two "parts", firstRows := ← two "first_rows", growth := ← two "growth"
                              byInduction := (← (f.get? "induction").mapM (·.truth)).getD false }

/-- One row of a stretch on the base. `growth` and all other tags are `Linear`s with the base 0. -/
structure Run where
  /-- 2i for the A of the i-th pair, and 2i + 1 for its B. -/
  stretch : Nat
  steps : List Point
  row : Nat
  first : Int
  last : Int
  growth : Linear
  copy : Copy

def Linear.tag (x : Linear) : Linear := { x with base := 0 }

def WrittenPair.toRuns (p : WrittenPair) (number : Nat) (strips : List (Option Strip)) : Reading (List Run) := do
  let height := p.runs.length
  let strip (part row : Int) := do
    let some s := (strips[(part - 1).toNat]?.join).filter fun s =>
        1 ≤ part && 0 < height && 1 ≤ row && row + height - 1 ≤ s.height
      | refute "a stretch does not lie in the rows of a strip"
    return s
  let (a, b) := (← strip p.parts.1 p.firstRows.1, ← strip p.parts.2 p.firstRows.2)
  unless [p.growth.1, p.growth.2].all fun g => 0 ≤ g && g ≤ 4 do refute "a stretch does not grow by 0 to 4 columns"
  let inner (s : Strip) := s.steps.filter (·.2.natAbs < height)
  let moved := (inner a).map fun (i, j) => (p.sign * i + p.shear * j, if p.flips then -j else j)
  unless p.sign.natAbs = 1 && p.shear.natAbs ≤ 2 && moved.isPerm (inner b) do
    refute "the isometry does not keep the strip's edges"
  p.runs.zipIdx.flatMapM fun ((first, last), up) => do
    let j := p.firstRows.1 + up
    if first > last then refute s!"stretch A is empty in row {j}"
    let row := a.offset + (j - 1).toNat
    let row' := b.offset + (p.firstRows.2 - 1).toNat + if p.flips then height - 1 - up else up
    let (shift, growth) := (p.shear * j + p.shift, ⟨0, p.growth.1, p.growth.2⟩)
    let (x, y) := (p.sign * first + shift, p.sign * last + shift)
    return [⟨2 * number, a.steps, row, first, last, growth, row', p.sign < 0, .const shift⟩,
      ⟨2 * number + 1, b.steps, row', min x y, max x y, growth, row, p.sign < 0, .const (-p.sign * shift)⟩]

/-- The stretches of one win. -/
structure Lengthening where
  base : Base
  /-- The trunk of each row that lies in a strip. -/
  trunks : Array (Option Span)
  runs : List Run

namespace Lengthening
variable (l : Lengthening)

/-- The tag of column `i`, if it is in the window or begins a run. -/
def tag (row : Nat) (i : Int) : Linear :=
  l.runs.foldl (fun tag run => if run.row = row && run.last < i then tag + run.growth else tag)
    ((l.trunks[row]!.map (·.first.tag)).getD (.const 0))

def place (v : Nat) : Spot :=
  let (row, i) := (l.base.spot v).site
  (l.base.extras.find? (·.site = (row, i))).getD ⟨row, .const i + l.tag row i⟩

/-- Each vertex of the stretch A of a pair, with its copy. -/
def copies (number : Nat) : Reading Pairs := do
  let mut stated := #[]
  for run in l.runs.filter (·.stretch = 2 * number) do
    for further in [0:(run.last - run.first).toNat + 1] do
      let i := run.first + further
      let (some u, some v) := (l.base.bySite[(run.row, i)]?, l.base.bySite[run.copy.at (0, 0) i]?)
        | refute "a stretch does not lie on the board"
      stated := stated.push (u, v)
  return stated.toList

/-- A stretch by induction, in the order of 2i − j. -/
def lane (stretch : Nat) (vertices : List Nat) : Reading (List Nat) := do
  let runs := l.runs.filter (·.stretch = stretch)
  let steps := (runs.head?.map (·.steps)).getD []
  unless if runs.length = 1 then steps.contains (1, 0)
      else runs.length = 2 && steps.isPerm (Lattice.steps { forward := triSteps }) do
    refute "a stretch of an induction is neither a path nor two rows of triangles"
  let along (v : Nat) : Int := let (row, i) := (l.base.spot v).site; runs.length * i - row
  let lane := vertices.mergeSort (along · ≤ along ·)
  unless (lane.zip lane.tail).all fun (u, v) => along v = along u + 1 do
    refute "a stretch of an induction has a ragged end"
  return lane

/-- A piece with the stretch that it lies in. -/
structure Labelled extends Piece where
  stretch : Option Nat
  isBody : Bool

/-- The points of its head, its body, and the points of its tail. -/
def piecesOf (run : Run) : Reading (List Labelled) := do
  let tagOf (stretch : Nat) := ((l.runs.find? (·.stretch = stretch)).map fun r => l.tag r.row r.first).get!
  let (left, other) := (tagOf run.stretch, tagOf (run.stretch ^^^ 1))
  let right := left + run.growth
  if l.tag run.row run.first ≠ left then refute "a row of a stretch does not move as its other rows do"
  unless l.trunks[run.row]!.any fun trunk => run.first ≤ trunk.last.base && trunk.first.base ≤ run.last do
    refute "a stretch lies among end vertices that do not grow"
  let mut (first, last) := (run.first, run.last)
  for (a, b) in run.steps do
    for r in l.runs do
      if r.stretch = run.stretch && r.row + b = run.row then
        (first, last) := (max first (r.first + a), min last (r.last + a))
  if last + 1 < first then refute "the stretches are too short: a head meets a tail"
  let shift := run.copy.shift + if run.copy.mirrored then other + right else other - left
  let copy : Copy := { run.copy with shift }
  let piece (span : Span) (isBody : Bool) : Labelled := ⟨⟨span, none, copy⟩, run.stretch, isBody⟩
  let points (start stop : Int) (tag : Linear) :=
    (List.range (stop - start).toNat).map fun i : Nat => piece (.point (.const (start + i) + tag)) false
  return points run.first first left ++
    piece ⟨.const first + left, .const last + right⟩ true :: points (last + 1) (run.last + 1) right

/-- Those of each row: the points `inWindow`, and the pieces of these `runs`. -/
def pieces (inWindow : Nat → Bool) (runs : List Run) : Reading (Array (List Labelled)) := do
  let mut rows := Array.replicate l.base.rows.size []
  for v in (List.range l.base.size).filter inWindow do
    rows := rows.modify (l.place v).row (⟨⟨.point (l.place v).column, none, none⟩, none, false⟩ :: ·)
  for run in runs do rows := rows.modify run.row ((← l.piecesOf run) ++ ·)
  return rows

/-- Conditions (2) to (4). -/
def requireApart (inWindow : Nat → Bool) : Reading Unit := do
  for (trunk, row) in l.trunks.zipIdx do
    if trunk.any (l.tag row (10 ^ 9) ≠ ·.last.tag) then refute "the stretches of a row do not grow as that row does"
  let rows ← l.pieces inWindow l.runs
  for (pieces, row) in rows.zip l.base.rows do
    for x in pieces do
      for link in row.links do
        let moved := x.span.moved link.shift
        for y in rows[link.row]! do
          let mayTouch := if x.isBody || y.isBody then x.stretch = y.stretch else moved.first.tag = y.span.first.tag
          unless mayTouch || moved.apart y.span do
            refute s!"the edges near column {x.span.first.base} do not stay the same as the stretches grow"

end Lengthening

/-- The `family` and its `marks` move as their formulas say. -/
def Window.lengthened (w : Window) (written : WrittenWin) (strips : List (Option Strip))
    (pairs : List WrittenPair) (family : Named) (marks : List Spot) : Reading (Cut × List Carrier) := do
  let mut trunks := Array.replicate w.base.rows.size none
  for s in strips.reduceOption do
    for up in [0:s.height] do trunks := trunks.set! (s.offset + up) (some (s.trunk (up + 1)))
  let runs ← pairs.zipIdx.flatMapM fun (p, number) => p.toRuns number strips
  let l : Lengthening := ⟨{ w.base with rows := family.rows, extras := family.extras }, trunks, runs⟩
  let mut (stated, all, carriers) := ([], [], [])
  for (p, number) in pairs.zipIdx do
    let copies ← l.copies number
    let (a, b) := copies.unzip
    all := a ++ b ++ all
    unless p.byInduction do stated := copies ++ stated; continue
    if written.firstMove.any (a ++ b).contains then refute "the first move is in a stretch"
    carriers ← written.induction.carry carriers (← l.lane (2 * number) a) (← l.lane (2 * number + 1) b)
      p.runs.length (p.growth.1.toNat, p.growth.2.toNat)
  let sorted (pairs : Pairs) := pairs.mergeSort (·.1 ≤ ·.1)
  if sorted stated ≠ sorted written.stretches then refute "the win does not copy on just the case's stretches"
  let inStretch := w.base.setOf all
  if inStretch.count true < all.length then refute "the stretches hold a vertex twice"
  for spot in marks ++ family.extras ++ family.stems do
    let v := w.base.bySite[spot.site]!
    if inStretch[v]! then refute s!"the marked vertex {w.base.name v} is outside the window"
    if l.place v ≠ spot then refute s!"the mark on {w.base.name v} does not move with its part of the window"
  l.requireApart (!inStretch[·]!)
  -- A stretch by induction is part of the window. It grows at a gap, as if an empty run stood there.
  let gaps : List Run := (written.induction.gaps carriers).map fun gap =>
    let (row, i) := (w.base.spot gap.one).site
    let i := max i (w.base.spot gap.other).column.base
    ⟨2 * pairs.length, [], row, i, i - 1, gap.growth, row, false, .const 0⟩
  let copied := runs.filter fun run => !pairs[run.stretch / 2]?.any (·.byInduction)
  let rows ← Lengthening.pieces { l with runs := copied ++ gaps } w.holds copied
  return (rows.map fun pieces => (pieces.map (·.toPiece)).mergeSort (·.span.first.base ≤ ·.span.first.base), carriers)

end Snort
