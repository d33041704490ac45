import Reader.Tables
/-! # Finding the parts of a word in a table -/
namespace Snort

def Column.points (c : Column) : Mask := c.hers ||| c.his

/-- The rows of each column that the point is joined to by conflicts. -/
def Geometry.component (g : Geometry) (columns : Array Column) (i : Nat) (rows : Mask) : Array Mask := Id.run do
  let n := columns.size
  let mut reached := (Array.replicate n 0).set! i rows
  let mut pending := [i]
  while !pending.isEmpty do
    let i := pending.head!
    let (hers, his) := (columns[i]!.hers &&& reached[i]!, columns[i]!.his &&& reached[i]!)
    pending := pending.tail
    for (k, byHers, byHis) in [(g.next n i, g.east hers, g.east his), (g.previous n i, g.west hers, g.west his),
        (i, widened hers, widened his)] do
      if k < n then
        let more := (byHers &&& columns[k]!.his) ||| (byHis &&& columns[k]!.hers)
        unless within more reached[k]! do (reached, pending) := (reached.modify k (· ||| more), k :: pending)
  return reached

/-- The ways to read some blocks as a pattern: where it starts, how it lies, and its geometry and blocks. -/
def readings (g : Geometry) (blocks : List (Column × Count)) :
    List (Nat × Word.Placing × Geometry × List (Column × Count)) :=
  let rows := bits (blocks.foldl (· ||| ·.1.points) 0)
  let (bottom, top) := (rows.head!, rows.getLast!)
  let g := if bottom = top then { g with rising := false, falling := false } else g
  let lowered := blocks.map fun (c, n) => (Column.mk (c.hers >>> bottom) (c.his >>> bottom), n)
  if !g.ring then
    [(0, ⟨bottom, false⟩, g, lowered),
      (0, ⟨top, true⟩, g, blocks.reverse.map fun (c, n) => (Word.Placing.column ⟨top, true⟩ c, n))]
  else (List.range blocks.length).filterMap fun k =>
    let start := ((blocks.take k).map (·.2.base)).sum
    match lowered.drop k, lowered.take k with
    | later, (c, n) :: earlier =>
      let joined := if later.getLast!.1 = c then later.dropLast ++ (c, later.getLast!.2 + n) :: earlier
        else later ++ (c, n) :: earlier
      some (start, ⟨bottom, false⟩, g, joined)
    | whole, [] => if whole.length > 1 && whole.head!.1 = whole.getLast!.1 then none
        else some (0, ⟨bottom, false⟩, g, whole)

namespace IndexedTable
variable (T : IndexedTable)

def place? (g : Geometry) (blocks : List (Column × Count)) : Option Nat := (Key.of? g blocks).bind (T.places[·]?)

/-- `part` is what is left when `take` has chosen and trimmed. -/
def complete (g : Geometry) (part : Items) (take : Take) : Option Take :=
  (readings g (grouped part)).findSome? fun (start, placing, g, blocks) =>
    (T.place? g blocks).map ({ take with first := take.first + start, placing, pattern := · })

def inside (items : Items) (rows : Array Mask) : Items := (mark items rows).map (Item.map (·.inside))

def takeLine (g : Geometry) (line : Items) (rows : Array Mask) (unrolled : Option (Array Mask)) : Option Take :=
  let part := line.dropWhile (·.cell.points = 0)
  let own := part.takeWhile (·.cell.points ≠ 0)
  T.complete { g with ring := false } own ⟨rows, unrolled, line.length - part.length, own.length, ⟨0, false⟩, 0⟩

/-- The rows of a ring's component that lie one turn further on than its first, unless it goes all round. -/
def laterRows? (g : Geometry) (columns : Array Column) (i : Nat) (rows : Mask) : Option (Array Mask) := do
  let n := columns.size
  let reached := Geometry.component { g with ring := false } (Array.replicate 5 columns).flatten (2 * n + i) rows
  guard (reached[0]! = 0 && reached.back! = 0)
  let turn := (← reached.findIdx? (· ≠ 0)) / n + 1
  return reached.extract (turn * n) (turn * n + n)

/-- `none` if the table lacks the pattern of a part. -/
def takes (g : Geometry) (items : Items) : Option (List Take) := do
  let mut columns := (items.map (·.cell)).toArray
  let mut (takes, round) := (#[], Array.replicate columns.size 0)
  for i in [0:columns.size] do
    while columns[i]!.points ≠ 0 do
      let (c, seed) := (columns[i]!, single columns[i]!.points.log2)
      let rows := g.component columns i seed
      let later := if g.ring then laterRows? g columns i seed else none
      columns := columns.zipWith (fun c rows => Marked.outside ⟨c, rows⟩) rows
      if rows[i]! = seed && rows.countP (· ≠ 0) = 1 && disjoint (c.hers &&& c.his) seed then continue
      match g.ring, later with
      | false, _ => takes := takes.push (← T.takeLine g (inside items rows) rows none)
      | true, none => round := round.zipWith (· ||| ·) rows
      | true, some later =>
        let marked := mark (inside items rows) later
        takes := takes.push (← T.takeLine g
          (marked.map (Item.map (·.outside)) ++ marked.map (Item.map (·.inside))) rows later)
  if round.any (· ≠ 0) then takes := takes.push (← T.complete g (inside items round) ⟨round, none, 0, 0, ⟨0, false⟩, 0⟩)
  return takes.toList

def result? (g : Geometry) (items : Items) (answer : Option Cell) (givenUp : Array Mask := #[]) : Option Result :=
  let items := answer.elim items (g.playItems true items)
  (⟨answer, givenUp, ·⟩) <$> T.takes g ((mark items givenUp).map (Item.map (·.givenUp)))

end IndexedTable
end Snort
