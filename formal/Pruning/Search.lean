import Pruning.Lines
/-! # From the bounds that a theorem needs, back to all that they rest on, with a reason for each -/
namespace Snort.Packed.Pruning

/-- A position with two variables, and the source that its parts are looked up in. -/
structure Place where
  source : Nat
  strip : Strip
  one : Variable := .none
  two : Variable := .none

/-- Until the end, a part's place is that of a draft, and a fact's is that of an offer. -/
structure State where
  sources : Array Source
  margin : Nat
  drafts : Array Draft := #[]
  /-- By the source, the run, and whether it has more than one member. -/
  places : Std.HashMap (Nat × Run × Bool) (Nat × Bool) := {}
  splits : Std.HashMap (Nat × Strip × Nat × Nat) (Option (List Part)) := {}
  /-- A draft, an offer, and lengths at which it has no reasons yet. -/
  pending : List (Nat × Nat × Mask) := []
  hers : Std.HashMap (Nat × Nat) (List HerMove) := {}
  /-- By the draft, the offer, the number of the site, and his move. -/
  his : Std.HashMap (Nat × Nat × Nat × Nat) (List Reason) := {}

abbrev Search := EStateM String State

def draft (place : Nat) : Search Draft := do return (← get).drafts[place]!
def span (v : Variable) : Nat := v.cycle.start + v.cycle.period
def holds (Q : Strip) (v : Variable) : Bool := has Q.hers v.cut
def Place.isClear (s : Place) (u : Nat) : Bool := [s.one, s.two].all fun v => u + 6 ≤ v.cut || v.cut + 8 ≤ u

def part? (s : Place) (A : Strip) : Search (Option Part) := do
  let (source, shift) := ((← get).sources[s.source]!, least (pointsOf A))
  let Q := onBoth (· >>> shift) A
  if holds A s.one && holds A s.two || pointsOf Q ≠ 1 && (boundsOf source.table Q).isEmpty then return none
  let cuts := match [s.one, s.two].find? (holds A) with
    | some v => [v.cut - shift]
    | none => (bits Q.hers).filter fun cut => source.cycles[heightAt Q cut]!.isSome && heightAt Q cut ≠ 0
  let merit (r : Run × Nat) := 1000 * heightAt r.1.strip r.1.cut + r.2
  let found := ((cuts.map (runAt Q)).mergeSort (merit · ≥ merit ·)).head?
  let (run, length) := found.getD (⟨Q, 0⟩, 0)
  let key (r : Run) := (s.source, if found.isSome then r else { r with cut := 0 }, found.isSome)
  unless (← get).places.contains (key run) do
    let d := Draft.of source s.source (← get).margin run (found.bind fun _ => source.cycles[heightAt run.strip run.cut]!)
    modify fun state => { state with
      drafts := state.drafts.push d
      places := (state.places.insertIfNew (key d.back) (state.drafts.size, true)).insert (key run) (state.drafts.size, false) }
  let (place, turned) := (← get).places[key run]!
  return some ⟨place, turned, length, shift⟩

def parts? (s : Place) : Search (Option (List Part)) := do
  let key := (s.source, s.strip, s.one.cut, s.two.cut)
  if let some known := (← get).splits[key]? then return known
  let parts ← ((components s.strip).mapM fun A => OptionT.mk (part? s A)).run
  modify fun state => { state with splits := state.splits.insert key parts }
  return parts

/-- Any long length stands for all of them. -/
def want (place offer : Nat) (lengths : Mask) : Search Unit := do
  let (own, short) := ((← draft place).offers[offer]!, ones (2 * (← get).margin))
  let fresh := without (if within lengths short then lengths else lengths ||| without own.known short) own.wanted
  if fresh = 0 then return
  modify fun state => { state with
    pending := (place, offer, fresh) :: state.pending
    drafts := state.drafts.modify place fun d =>
      { d with offers := d.offers.set! offer { own with wanted := own.wanted ||| fresh } } }

def reaches (switches : List Nat) (c goal : Choice) : Bool :=
  if goal.first then goal.worth ≤ c.movingFirst switches goal.switches goal.tax
  else !c.first && goal.worth ≤ c.movingSecond switches goal.switches goal.tax

/-- An offer that is used already costs nothing more. -/
def Offer.merit (o : Offer) (length : Nat) (grows : Bool) : Nat :=
  (if grows then o.reach else 1) * if has o.wanted length then 4 else if o.wanted ≠ 0 then 2 else 1

/-- A reason, with the values of each variable that it holds for. -/
structure Found where
  reason : Reason
  one : Mask := ones 512
  two : Mask := ones 512

/-- The variable that lengthens the part, from 1, or else 0. -/
def growth (s : Place) (part : Part) : Search Nat := do
  let d ← draft part.place
  let first := (if part.turned then d.back else d.ahead).cut + part.shift
  let lies (v : Variable) := v.cycle = d.cycle && first ≤ v.cut && v.cut ≤ first + 4 * part.length
  return if lies s.two then 2 else if lies s.one then 1 else 0

/-- Her move, or none, and the options that she gives up. -/
abbrev Plan := Option Nat × Mask

def find? (s : Place) (goal : Choice) (a b : Nat) (plan : Plan) : Search (Option Found) := do
  let Q := s.strip
  let Q : Strip := plan.1.elim ⟨without Q.hers plan.2, Q.his⟩ fun y =>
    ⟨without Q.hers (single y), without Q.his (nearby (single y))⟩
  let some parts ← parts? { s with strip := Q } | return none
  let mut sums : List (Choice × Nat × List Nat) := [(.ofInt 0, 1, [])]
  for part in parts.reverse do
    let (grows, offers) := (← growth s part, (← draft part.place).offers)
    let length := part.length + [0, a, b][grows]!
    sums := (offers.toList.zipIdx.filter (has ·.1.known length)).flatMap fun (o, i) => sums.filterMap fun (c, merit, facts) =>
      if o.choice.first && (c.first || plan.1.isSome) then none
      else some (c.add o.choice, merit * o.merit length (grows ≠ 0), i :: facts)
  let switches := (← get).sources[s.source]!.table.switches
  let (_, some facts) := sums.foldl (init := (0, none)) fun best (c, merit, facts) =>
    if merit > best.1 && reaches switches c { goal with first := plan.1.isNone } then (merit, some facts) else best
    | return none
  (parts.zip facts).foldlM (init := some { reason := ⟨⟨plan.1, parts⟩, facts⟩ }) fun found (part, i) => do
    let (known, grows) := ((← draft part.place).offers[i]!.known >>> part.length, ← growth s part)
    return found.map fun f => if grows = 1 then { f with one := known } else if grows = 2 then { f with two := known } else f

/-- The reason is used for these values of the variables. -/
def use (s : Place) (reason : Reason) (one two : Mask) : Search Unit :=
  (reason.result.parts.zip reason.facts).forM fun (part, i) => do
    want part.place i ([1, one, two][← growth s part]! <<< part.length)

/-- For each of the `sums` of the two variables, a reason with the values that it is used for. -/
def cover? (s : Place) (goal : Choice) (sums : Mask) (plans : List Plan) : Search (Option (List Found)) := do
  let mut (open', all) := ((Array.range (span s.two)).map (sums >>> · &&& ones (span s.one)), [])
  repeat
    let some b := open'.findIdx? (· ≠ 0) | break
    let some found ← plans.findSomeM? (find? s goal (least open'[b]!) b) | return none
    let rows := (List.range open'.size).filter fun b => has found.two b && !disjoint open'[b]! found.one
    all := { found with one := rows.foldl (· ||| open'[·]!) 0 &&& found.one, two := maskOf rows } :: all
    open' := rows.foldl (·.modify · (without · found.one)) open'
  return all.reverse

def useAll (s : Place) (all : List Found) : Search (List Reason) :=
  all.mapM fun found => do use s found.reason found.one found.two; return found.reason

def Place.moves (s : Place) : List Plan := ((bits s.strip.hers).filter s.isClear).map (some ·, 0)

/-- What Lemma 7 lets her do after his move at `u`. -/
def Place.replies (s : Place) (u : Nat) : List Plan :=
  let distance (y : Nat) := max (y - u) (u - y)
  let close := ((bits s.strip.hers).filter (distance · ≤ 14)).mergeSort (distance · ≤ distance ·)
  (none, 0) :: ((close.filter s.isClear).map (some ·, 0) ++
    close.flatMap fun y => (close.filter (· ≤ y)).map fun z => (none, single y ||| single z))

/-- The sites of a draft, each with its length and his moves in it that no other outdoes. -/
def Draft.site (d : Draft) (margin number : Nat) : Place × Nat × List Nat :=
  let length := min number (2 * margin)
  let (Q, middle) := (memberOf d.ahead length, d.ahead.cut + 4 * margin)
  let (first, last) : Variable × Variable := (⟨d.ahead.cut, d.cycle⟩, ⟨d.ahead.cut + 4 * length, d.cycle⟩)
  let (one, two, region) : Variable × Variable × (Nat → Bool) := match number + 1 - 2 * margin with
    | 0 => (.none, .none, fun _ => true)
    | 1 => (last, .none, (· < middle))
    | 2 => (first, last, fun u => middle ≤ u && u < middle + 4)
    | _ => (first, .none, (middle + 4 ≤ ·))
  let moves := ((bits Q.his).filter region).map fun u => (u, nearby (single u) &&& Q.hers)
  (⟨d.source, Q, one, two⟩, length, moves.filterMap fun (u, kills) =>
    if moves.any fun (v, more) => within kills more && (kills ≠ more || v < u) then none else u)

def siteNumbers (margin : Nat) (lengths : Mask) : List Nat :=
  (List.range (2 * margin + 3)).filter fun n => if n < 2 * margin then has lengths n else lengths >>> (2 * margin) ≠ 0

def fail {α} (d : Draft) (what : String) : Search α :=
  throw s!"{what}, in the line of {d.ahead.strip.hers} and {d.ahead.strip.his} with the cut {d.ahead.cut}"

def meetHisMoves (place offer : Nat) (lengths : Mask) : Search Unit := do
  let (d, margin) := (← draft place, (← get).margin)
  for number in siteNumbers margin lengths do
    let (s, length, moves) := d.site margin number
    for u in moves do
      let s := { s with strip := ⟨without s.strip.hers (nearby (single u)), without s.strip.his (single u)⟩ }
      let some all ← cover? s d.offers[offer]!.choice (lengths >>> length) (s.replies u)
        | fail d s!"no reply meets his move {u} at the site {number}"
      let reasons ← useAll s all
      modify fun state => { state with his := state.his.insert (place, offer, number, u) reasons }

def findHerMoves (place offer : Nat) (goal : Choice) (lengths : Mask) : Search Unit := do
  let (d, long) := (← draft place, 2 * (← get).margin)
  let mut lengths := lengths
  while lengths ≠ 0 do
    let n := least lengths
    let sites : List (Nat × Variable) := if n < long then [(n, .none)] else
      (List.range' long (min (n - long) (d.cycle.start + d.cycle.period) + 1)).flatMap fun length =>
        [(length, ⟨d.ahead.cut, d.cycle⟩), (length, ⟨d.ahead.cut + 4 * length, d.cycle⟩)]
    let some (length, s, found) ← sites.findSomeM? fun (length, one) => do
        let s : Place := { source := d.source, strip := memberOf d.ahead length, one }
        let plans := s.moves.filter fun (y, _) => length ≤ long || y.any fun y => one.cut < y + 12 && y < one.cut + 12
        return (← plans.findSomeM? (find? s goal (n - length) 0)).map (length, s, ·)
      | fail d s!"no move of hers meets a bound at the length {n}"
    let used := lengths >>> length &&& if n < long then 1 else found.one
    use s found.reason used 1
    lengths := without lengths (used <<< length)
    let move : HerMove := ⟨length, s.one, found.reason⟩
    modify fun state => { state with hers := state.hers.alter (place, offer) (move :: ·.getD []) }

/-- At each of the lengths, one of the first `count` offers must pass the test. -/
def wantAny (place count : Nat) (test : Offer → Bool) (lengths : Mask) : Search Unit := do
  let mut lengths := lengths
  while lengths ≠ 0 do
    let (d, n) := (← draft place, least lengths)
    let all := (d.offers.toList.take count).zipIdx.filter fun (o, _) => has o.known n && test o
    let (o, i) :: _ := all.mergeSort (·.1.merit n true ≥ ·.1.merit n true) | fail d s!"a bound is missing at the length {n}"
    want place i (lengths &&& o.known)
    lengths := without lengths o.known

def settle : Search Unit := do
  repeat
    let (place, offer, lengths) :: rest := (← get).pending | break
    modify ({ · with pending := rest })
    let d ← draft place
    let (c, switches) := (d.offers[offer]!.choice, (← get).sources[d.source]!.table.switches)
    if d.isSpare then continue
    if c.first then findHerMoves place offer c lengths; continue
    if d.offers[offer]!.isMean then findHerMoves place offer { c with worth := c.worth + c.tax } lengths
    else wantAny place offer (fun o => o.isMean && c.worth ≤ o.choice.worth) lengths
    for (x, set) in switchMoves switches c.switches do
      wantAny place offer (reaches switches ·.choice ⟨true, set, c.tax, c.worth + x⟩) lengths
    meetHisMoves place offer lengths

/-! ## What theorems ask for -/

/-- The first source that shows the Left wall, for all values of the variables at these cuts. -/
def board (Q : Strip) (one two : Option Nat) (goal : Choice) : Search BoardHints := do
  for (source, number) in (← get).sources.zipIdx do
    let more (cut : Option Nat) := cut.elim (some Variable.none) fun cut => source.cycles[heightAt Q cut]!.map (⟨cut, ·⟩)
    let (some one, some two) := (more one, more two) | continue
    let s : Place := ⟨number, Q, one, two⟩
    if let some all ← cover? s goal (ones 512) (s.moves ++ [(none, 0)]) then return ⟨one.cycle, two.cycle, ← useAll s all⟩
  throw s!"no table wins the board {Q.hers}"

/-- The line of a run in the first source, with these walls from the length `start` on. -/
def line (r : Run) (start : Nat) (goals : List Choice) : Search Part := do
  let some part ← part? ⟨0, memberOf r start, ⟨r.cut, {}⟩, .none⟩ (memberOf r start) | throw "the table lacks the board"
  let (d, switches) := (← draft part.place, (← get).sources[0]!.table.switches)
  for goal in goals do
    wantAny part.place d.offers.size (reaches switches ·.choice goal) (ones (d.cycle.start + d.cycle.period) - ones start)
  return part

/-! ## The table -/

structure Pruned where
  switches : List Nat
  margin : Nat
  lines : Array (Line × LineHints)
  place : Part → Part
  reason : Reason → Reason

def State.pruned (state : State) : Pruned :=
  let used (d : Draft) := (d.offers.toList.zipIdx.filter (·.1.wanted ≠ 0)).reverse
  let kept := state.drafts.zipIdx.filter fun (d, _) => !(used d).isEmpty
  let places := Std.HashMap.ofList (kept.toList.zipIdx.map fun ((d, old), new) => (old, new, (used d).map (·.2)))
  let place (part : Part) := { part with place := places[part.place]!.1 }
  let reason (r : Reason) : Reason := ⟨{ r.result with parts := r.result.parts.map place },
    r.result.parts.zipWith (fun part i => places[part.place]!.2.idxOf i) r.facts⟩
  let lines := kept.map fun (d, old) =>
    let his (number : Nat) : List HisMove :=
      let wanted := (used d).filter fun (o, _) =>
        !d.isSpare && !o.choice.first && (siteNumbers state.margin o.wanted).contains number
      if wanted.isEmpty then [] else
        (d.site state.margin number).2.2.map fun u => ⟨u, wanted.map fun (_, i) => state.his[(old, i, number, u)]!.map reason⟩
    let long := 2 * state.margin
    ({ d.toLine with facts := (used d).map fun ({ choice := c, wanted, .. }, _) =>
        ⟨⟨c.first, c.switches, c.tax.toNat, c.worth.toNat, (-c.worth).toNat⟩, wanted⟩ },
      ⟨(used d).map fun (_, i) => (state.hers.getD (old, i) []).map fun move => { move with reason := reason move.reason },
        (List.range long).map his, his long, his (long + 1), his (long + 2)⟩)
  ⟨(state.sources.toList.map (·.table.switches)).flatten, state.margin, lines, place, reason⟩

end Snort.Packed.Pruning
