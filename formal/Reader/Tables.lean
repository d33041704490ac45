import Evidence.Play
import Segments.Table
/-! # Tables of segments, from their text -/
namespace Snort

/-- Untinted, not empty, and with no gap between its rows. -/
def Column.fitsRun (c : Column) : Bool :=
  c.hers = c.his && c.hers ≠ 0 && (bits c.hers).getLast! + 1 = (bits c.hers).head! + (bits c.hers).length

/-- A pattern's columns, each with its number, or with 0 if it is a run. -/
abbrev Key := Geometry × List (Column × Nat)

/-- `none` if a column that is in no run stands a variable number of times. -/
def Key.of? (g : Geometry) (blocks : List (Column × Count)) : Option Key :=
  (g, ·) <$> blocks.mapM fun (c, n) => if n.base ≥ 3 && c.fitsRun then some (c, 0)
    else if n.vars.isEmpty then some (c, n.base) else none

/-- With the place of each pattern. -/
structure IndexedTable extends SegmentTable where
  places : Std.HashMap Key Nat

namespace Tables

def unreadable {α} (text : String) : Reading α := refuse s!"a table of segments cannot be read at {cite text}"

/-- As the file has them: the switches of a set rise, and the worth is not yet capped. -/
def bounds (f : Field) : Reading (List Bound) := do
  ((← f.text).splitOn ",").mapM fun item => do
    let [kind, switches, tax, value] := words item | unreadable item
    let (true, some switches, some tax, some value) :=
      (["mean", "second", "first"].contains kind, (natural? switches).filter (· < 256), Node.signed? 32 tax,
        Node.signed? 32 value)
      | unreadable item
    return ⟨⟨kind = "first", switches, tax, value⟩, kind = "mean", value⟩

def geometry? : String → Option Geometry
  | "grid" => some ⟨false, false, false⟩ | "grid-ring" => some ⟨false, false, true⟩
  | "tri" => some ⟨true, false, false⟩ | "tri-ring" => some ⟨true, false, true⟩
  | "king" => some ⟨true, true, false⟩ | "king-ring" => some ⟨true, true, true⟩
  | _ => none

def columns? (picture : String) : Option (List Column) := do
  let rows := (picture.splitOn "/").map (·.toList)
  guard (rows.length ≤ 5 && rows.all fun row => row.length = rows.head!.length && row.all ".LRo".toList.contains)
  let mask (signs : String) (i : Nat) := maskOf ((List.range rows.length).filter (signs.toList.contains rows[·]![i]!))
  return (List.range rows.head!.length).map fun i => ⟨mask "Lo" i, mask "Ro" i⟩

/-- The entries of one line: their key, and for each the length of each block and a place in the bounds. -/
def entries (f : Field) : Reading (Key × List (List Nat × Nat)) := do
  let line ← f.text
  let read : Option _ := do
    let [segment, places] := line.splitOn ":" | none
    let steps :: picture :: runs := words segment | none
    let (runs, places) := (← runs.mapM natural?, ← (words places).mapM natural?)
    let groups := grouped ((← columns? picture).map (⟨·, []⟩))
    let key ← Key.of? (← geometry? steps) groups
    let isRun (i : Nat) := key.2[i]!.2 = 0
    let own := (List.range groups.length).filter isRun
    guard (own.length = runs.length && own.all (groups[·]!.2.base = 3) && runs.all fun n =>
      3 ≤ n && n + places.length ≤ 901)
    guard (!places.isEmpty && (places.length = 1 || !runs.isEmpty))
    return (key, places.zipIdx.map fun (place, more) =>
      (key.2.mapIdx fun i (_, n) => if isRun i then runs[own.idxOf i]! + (if own.head? = i then more else 0)
        else n, place))
  read.elim (unreadable line) pure

/-- Last first, with the worths capped by the mean, and for switches that fall. -/
def complete (switches : Nat) (list : List Bound) : Reading (List Bound) := do
  if list.length > 128 then refute "a segment has more than 128 bounds"
  let mean := list.head?.filter (·.isMean)
  if list.tail.any (·.isMean) || mean.isNone && list.any (!·.first) then
    refute "a list of bounds has a mean that is not first, or a second without a mean"
  list.reverse.mapM fun b => do
    if b.switches >>> switches ≠ 0 then refute "a bound names a switch that its table lacks"
    return { b with switches := maskOf ((bits b.switches).map (switches - 1 - ·))
                    worth := if b.first then b.value else mean.elim b.value (min b.value ·.value) }

def pattern (key : Key) (repeats : Array Repeat) (entries : List (List Nat × List Bound)) : Reading Pattern := do
  let blocks : List Block := key.2.mapIdx fun i (column, n) =>
    let cycle := repeats.getD ((bits column.hers).length - 1) {}
    let limit := ((entries.map (·.1[i]!)).max?).getD 0 + 1
    if n ≠ 0 then ⟨column, n, n + 1, {}, n⟩
    else ⟨column, 3, if cycle.period > 0 && limit > cycle.start then cycle.start + cycle.period
      else limit, cycle, if key.1.ring then 4 else 5⟩
  let size := blocks.foldl (fun size b => size * (b.limit - b.least)) 1
  if size > 10 ^ 7 then refuse "this checker does not cover a pattern with more than 10000000 choices of lengths"
  let mut table := Array.replicate size []
  for (lengths, bounds) in entries do
    let some place := (place? blocks lengths).filter fun place =>
        table[place]!.isEmpty && (blocks.zip lengths).all fun (b, n) => b.cycle.shorten n = n
      | refute "a segment is listed twice, or beyond its period"
    table := table.set! place bounds
  return ⟨key.1, blocks, table⟩

/-- Reads the whole, and leaves for later what could refute it. -/
def table (f : Field) : Reading (Unit → Reading IndexedTable) := do
  f.allow ["switches", "repeats", "bounds", "entries"]
  let switches ← (← (← f.get "switches").list 5).toList.mapM (·.number)
  let repeats ← (← (← f.get "repeats").list 4).mapM (·.pair Field.number)
  let lists ← (← (← f.get "bounds").list).mapM bounds
  let lines ← (← (← f.get "entries").list).mapM entries
  return fun _ => do
    unless pairwise (· < ·) (0 :: switches) do refute "a table's switches are not positive numbers that rise"
    let repeats ← repeats.mapM fun (start, period) => do
      unless (start, period) = (0, 0) || 3 ≤ start && 1 ≤ period && start + period ≤ 450 do
        refute s!"a table cannot repeat from {start} with period {period}"
      return Repeat.mk start.toNat period.toNat
    let falling := switches.reverse.map (·.toNat)
    let lists ← lists.mapM (complete switches.length)
    unless lists.all (wellOrdered falling) do refute "a bound has a negative tax, or does not meet his move in a switch"
    let mut rows : Std.HashMap Key (List (List Nat × List Bound)) := {}
    for (key, entries) in lines do
      let entries ← entries.mapM fun (lengths, place) =>
        lists[place]?.elim (refute "a segment names bounds that its table lacks") fun bounds => pure (lengths, bounds)
      rows := rows.insert key (entries ++ rows.getD key [])
    let patterns ← rows.toArray.mapM fun (key, entries) => pattern key repeats entries
    return ⟨⟨falling, patterns⟩, .ofList (rows.toList.map (·.1)).zipIdx⟩

end Tables

abbrev WrittenTables := List (Unit → Reading IndexedTable)

def WrittenTables.read (tables : Field) : Reading WrittenTables := do
  (← tables.list 16).toList.mapM Tables.table

end Snort
