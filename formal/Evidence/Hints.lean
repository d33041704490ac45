import Evidence.Splitting
import Segments.Rule
/-! # The moves and replies that Lemma 7 allows, as hints for its checker -/
namespace Snort

/-- The nine columns round one, with six bits to a column. -/
structure Nearby where
  geometry : Geometry
  /-- The place of each among the items, or one that is beyond them. -/
  places : Array Nat
  hers : UInt64
  his : UInt64

namespace Nearby

def of (g : Geometry) (items : Items) (i : Nat) : Nearby :=
  let (columns, n) := ((items.map (·.cell)).toArray, items.length)
  let places := (Array.range 9).map fun d => if g.ring then (i + 4 * n + d - 4) % n else if i + d < 4 then n
    else i + d - 4
  let packed (options : Column → Mask) : UInt64 :=
    places.foldr (fun k (all : UInt64) => all <<< 6 ||| (options (columns.getD k default)).toUInt64) 0
  ⟨g, places, packed (·.hers), packed (·.his)⟩

variable (w : Nearby)

def near (points : UInt64) : UInt64 :=
  let (east, west) := (points <<< 6, points >>> 6)
  let up := points ||| (if w.geometry.rising then east else 0) ||| if w.geometry.falling then west else 0
  let down := points ||| (if w.geometry.rising then west else 0) ||| if w.geometry.falling then east else 0
  points ||| east ||| west ||| up <<< 1 ||| down >>> 1

def point (d j : Nat) : UInt64 := 1 <<< (6 * d + j).toUInt64

/-- The options within two columns of the middle, as cells and as points. -/
def close (options : UInt64) : List (Cell × UInt64) := [4, 3, 5, 2, 6].flatMap fun d =>
  [0, 1, 2, 3, 4].filterMap fun j => if options &&& point d j = 0 then none else some ((w.places[d]!, j), point d j)

/-- Each set of one or two options of hers that are all that joins the two sides of some line across the strip. -/
def cuts : List UInt64 :=
  let rowUpTo (j last : Nat) : UInt64 := 0x1041041041041 <<< j.toUInt64 &&& (point last 0 - 1)
  let lines := [1, 2, 3, 4].foldl (init := [3, 4, 5, 6].map fun last => (last, rowUpTo 0 last)) fun lines j =>
    if (w.hers ||| w.his) &&& rowUpTo j 9 = 0 then lines.map fun (_, west) => (4, west)
    else lines.flatMap fun (last, west) => [last - 1, last, last + 1].map fun last => (last, west ||| rowUpTo j last)
  let lost (west : UInt64) := w.hers &&& (point 8 0 - point 1 0) &&& w.near (w.his &&& west) &&& w.near
    (w.his &&& ~~~west)
  let less (points : UInt64) := points &&& (points - 1)
  ((lines.map (lost ·.2)).filter fun points => points ≠ 0 && less (less points) = 0).eraseDups

def masks (size : Nat) (points : UInt64) : Array Mask :=
  w.places.zipIdx.foldl (init := .replicate size 0) fun masks (k, d) =>
  masks.modify k (· ||| (points >>> (6 * d).toUInt64 &&& 31).toNat)

end Nearby

namespace IndexedTable
variable (T : IndexedTable)

def response (s : Focus) (clip : List Nat) (row : Nat) : Response :=
  let (g, items, i) := (s.pattern.geometry, s.items clip, (s.before clip).length)
  let w := Nearby.of g items i
  let kills (point : UInt64) := w.near point &&& w.hers
  let own := kills (Nearby.point 4 row)
  let isSmallRing := g.ring && items.length < 9
  match (w.close w.his).find? fun (cell, point) =>
    (isSmallRing || own &&& ~~~kills point = 0 && kills point ≠ own) && g.dominates items (i, row) cell with
  | some (cell, _) => .dominated cell
  | none =>
    let after := g.playItems false items (i, row)
    let w := Nearby.of g after i
    .results ((fun (_ : Unit) => (T.result? g after none).toList) ::
      (w.close w.hers).map (fun (cell, _) (_ : Unit) => (T.result? g after cell).toList) ++
      [fun (_ : Unit) => w.cuts.filterMap fun lost => T.result? g after none (w.masks after.length lost)])

def product : List (List Nat) → List (List Nat)
  | [] => [[]]
  | first :: rest => first.flatMap fun n => (product rest).map (n :: ·)

/-- Her moves at each site, with what they leave. As in `check`, none is tried if another kills all that it does and more. -/
def ownResults (p : Pattern) : Std.HashMap (Nat × List Nat) (Thunk (List (Result × Parts))) :=
  .ofList <| (List.range p.blocks.length).flatMap fun cut =>
    let s : Focus := ⟨p, cut⟩
    (product ((List.range (s.size + 1)).map s.clips)).map fun clip => ((cut, clip), .mk fun _ =>
      let items := s.items clip
      let w := Nearby.of p.geometry items (s.before clip).length
      let kills (point : UInt64) := w.near point &&& w.his
      (bits (s.block cut).column.hers).filterMap fun row => do
        let own := kills (Nearby.point 4 row)
        guard (p.geometry.ring && items.length < 9 ||
          (w.close w.hers).all fun (_, other) => own &&& ~~~kills other ≠ 0 || kills other = own)
        let result ← T.result? p.geometry items ((s.before clip).length, row)
        return (result, ← result.parts T.outline p.geometry items))

/-- For each bound that needs one, a move that meets it. The columns are tried from the ends of each block inwards. -/
def ownMoves (p : Pattern) (results : Std.HashMap (Nat × List Nat) (Thunk (List (Result × Parts)))) (lengths : List Nat) :
    List OwnMove := Id.run do
  let mut (bounds, moves) := ((p.find lengths).filter (·.needs.isSome), [])
  for depth in [0:lengths.max?.getD 0] do
    for (length, cut) in lengths.zipIdx do
      if depth ≥ length then continue
      let (s, before) : Focus × Nat := (⟨p, cut⟩, if depth % 2 = 0 then depth / 2 else length - 1 - depth / 2)
      let pieces := s.pieces lengths before
      for (result, parts) in (results[(cut, s.clipped pieces)]?.map (·.get)).getD [] do
        let choices := T.choices parts (s.extras pieces)
        let left := bounds.filter fun b => !choices.any (T.meetsOwnMove · b)
        if left.length < bounds.length then (bounds, moves) := (left, ⟨cut, before, result⟩ :: moves)
        if bounds.isEmpty then return moves
  return moves

def hints (number : Nat) : Hints :=
  let p := T.pattern number
  let results := T.ownResults p
  ⟨fun cut => T.response ⟨p, cut⟩, T.ownMoves p results⟩

end IndexedTable

/-- A pattern as a file writes it, with no lengths. -/
def Pattern.text (p : Pattern) : String :=
  let columns := p.blocks.flatMap fun b => List.replicate b.least b.column
  let sign (j : Nat) (c : Column) :=
    if has c.hers j then (if has c.his j then 'o' else 'L') else if has c.his j then 'R' else '.'
  "/".intercalate ((List.range ((columns.foldl (· ||| Column.points ·) 0 : Mask).log2 + 1)).map fun j =>
    .ofList (columns.map (sign j)))

/-- It cannot be made without a proof of its bounds. -/
structure ProvedTable extends IndexedTable where
  holds : toSegmentTable.Holds

def WrittenTables.prove (tables : WrittenTables) : Reading (List ProvedTable) :=
  tables.zipIdx.mapM fun (written, i) => Reading.within s!"in table {i + 1}" do
    let T ← written ()
    if h : T.toSegmentTable.holds T.hints then return ⟨T, SegmentTable.holds_sound h⟩
    let number := ((List.range T.patterns.size).find? fun number => !T.patternHolds number (T.hints number)).getD 0
    let fault := if T.herMovesHold number (T.hints number) then "no reply meets one of his moves"
      else "no move of hers meets a bound"
    refute s!"in {(T.pattern number).text}, {fault}"

end Snort
