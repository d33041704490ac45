import Evidence.Splitting
import Segments.Packed
/-! # The segments of a certificate's tables, as lines of packed positions. Nothing in `Pruning` is trusted -/
namespace Snort.Packed.Pruning

def nearby (a : Mask) : Mask := a ||| a * 2 ||| a * 16 ||| a * 32 ||| a / 2 ||| a / 16 ||| a / 32
def ones (n : Nat) : Mask := single n - 1
def least (a : Mask) : Nat := (a ^^^ (a - 1)).log2

def onBoth (f : Mask → Mask) (Q : Strip) : Strip := ⟨f Q.hers, f Q.his⟩
def pointsOf (Q : Strip) : Mask := Q.hers ||| Q.his
def columnAt (Q : Strip) (cut : Nat) : Strip := onBoth (· >>> cut &&& 15) Q
def turnedAbout (top : Nat) : Strip → Strip := onBoth fun a => maskOf ((bits a).map (top - ·))

def memberOf (r : Run) (n : Nat) : Strip := r.strip |> onBoth fun a =>
  a &&& ones r.cut ||| ((a >>> r.cut &&& 15) * (ones (4 * n) / 15) ||| (a >>> r.cut) <<< (4 * n)) <<< r.cut

/-- The rows of an untinted column that could lie in a run, or else 0. -/
def heightAt (Q : Strip) (cut : Nat) : Nat :=
  if columnAt Q cut = ⟨7, 7⟩ then 3 else if columnAt Q cut = ⟨3, 3⟩ then 2 else 0

/-- The position as a member of the run that holds this column. -/
def runAt (Q : Strip) (cut : Nat) : Run × Nat := Id.run do
  let mut (first, last) := (cut, cut)
  while first ≥ 4 && columnAt Q (first - 4) = columnAt Q cut do first := first - 4
  while columnAt Q (last + 4) = columnAt Q cut do last := last + 4
  return (⟨onBoth (fun a => a &&& ones first ||| (a >>> last) <<< first) Q, first⟩, (last - first) / 4)

/-- The largest come first. -/
def components (Q : Strip) : List Strip := Id.run do
  let mut (Q, all) := (Q, [])
  while pointsOf Q ≠ 0 do
    let mut (part, more) := (0, single (pointsOf Q).log2)
    while more ≠ part do
      part := more
      more := part ||| nearby (part &&& Q.hers) &&& Q.his ||| nearby (part &&& Q.his) &&& Q.hers
    (Q, all) := (onBoth (without · part) Q, onBoth (· &&& part) Q :: all)
  let width (Q : Strip) := (pointsOf Q).log2 - least (pointsOf Q)
  return all.mergeSort (width · ≥ width ·)

def boundsOf (T : IndexedTable) (Q : Strip) : List Bound := Id.run do
  let width := (pointsOf Q).log2 / 4 + 2
  let some lift := [0, 1, 2].find? fun lift => disjoint (pointsOf Q <<< lift) (ones (4 * width) / 15 * 8) | return []
  let Q := onBoth (· <<< lift) Q
  let columns := ((List.range width).map fun i => columnAt Q (4 * i)).filter (pointsOf · ≠ 0)
  let all := (readings ⟨true, false, false⟩ (grouped (columns.map fun c => ⟨⟨c.hers, c.his⟩, []⟩))).filterMap
    fun (_, _, g, blocks) => (T.place? g blocks).map fun place => (T.pattern place).find (blocks.map (·.2.base))
  return (all.find? (!·.isEmpty)).getD []

/-- A certificate's table, with its thresholds and periods by the height of a run. -/
structure Source where
  table : IndexedTable
  cycles : Array (Option Repeat)

instance : Inhabited Source := ⟨⟨⟨[], #[]⟩, {}⟩, #[]⟩

def Source.of (table : IndexedTable) : Source :=
  let blocks := table.patterns.toList.flatMap (·.blocks)
  ⟨table, (Array.range 4).map fun height =>
    (blocks.find? fun b => b.cycle.period > 0 && (bits b.column.hers).length = height).map (·.cycle)⟩

/-- A bound, with the lengths at which the source has it or a better one, and those at which it is used. -/
structure Offer where
  choice : Choice
  isMean : Bool
  known : Mask
  /-- The number of `known` lengths. -/
  reach : Nat := 1
  wanted : Mask := 0

instance : Inhabited Offer := ⟨{ choice := .ofInt 0, isMean := false, known := 0 }⟩

/-- A line, from which the facts are still to be chosen. -/
structure Draft extends Line where
  source : Nat
  /-- Each may rest on those before it. -/
  offers : Array Offer
  isSpare := false
  deriving Inhabited

def Source.offers (s : Source) (r : Run) (cycle : Repeat) (lengths : Nat) : Array Offer :=
  let lists := (Array.range (min lengths (cycle.start + cycle.period))).map fun n =>
    let all := boundsOf s.table (memberOf r n)
    all.filter fun b => b.first || b.isMean || !all.any fun mean => mean.isMean && mean.beats b.toChoice
  let serves (b c : Bound) := b.isMean == c.isMean && b.beats c.toChoice && (!b.isMean || b.tax = c.tax)
  let distinct := lists.toList.flatten.eraseDupsBy fun b c => serves b c && serves c b
  let rank (b : Bound) :=
    if b.first then 0 else if b.isMean then 1 else 2 + maskOf ((bits b.switches).map (s.table.switches.length - ·))
  .mk <| (distinct.mergeSort (rank · ≤ rank ·)).map fun c =>
    let listed := lists.map (·.any (serves · c))
    let known := (List.range lengths).filter (listed[cycle.shorten ·]!)
    { choice := c.toChoice, isMean := c.isMean, known := maskOf known, reach := known.length }

/-- With its half-turn, if that is a run too. With no `cycle`, it has only the length 0. -/
def Draft.of (s : Source) (source margin : Nat) (ahead : Run) (cycle : Option Repeat) : Draft :=
  let top := (pointsOf ahead.strip).log2
  let line : Line := ⟨ahead, ahead, top, cycle.getD ⟨1, 1⟩, []⟩
  if top = 0 && ahead.strip.hers ≠ ahead.strip.his then
    let run : Run := ⟨ahead.strip, 1⟩
    { line with ahead := run, back := run, source, isSpare := true
                offers := #[{ choice := .ofInt (ahead.strip.hers - ahead.strip.his), isMean := false, known := 1 }] }
  else
    let backs : List Run := (List.range' (top - ahead.cut - 3) 3).map (⟨turnedAbout top ahead.strip, ·⟩)
    let back := backs.find? fun back => (cycle.isNone || heightAt back.strip back.cut = heightAt ahead.strip ahead.cut) &&
      ahead.cut + back.cut ≤ top + 1 && memberOf back 1 = turnedAbout (top + 4) (memberOf ahead 1)
    { line with back := back.getD ahead, source
                offers := s.offers ahead line.cycle (cycle.elim 1 fun r => 2 * (margin + r.start + r.period)) }

end Snort.Packed.Pruning
