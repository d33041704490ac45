import Reader.Family
/-! # A family's certificate with segments: some members stand for all that are whole periods beyond them -/
namespace Snort

/-- It cannot be made without a proof of its bounds. -/
structure Estimated where
  members : Members
  shape : Shape
  estimate : Estimate
  holds : estimate.Holds shape

structure Periods where
  onTemperature : Bool
  start : Int × Int
  period : Int × Int
  tables : WrittenTables
  boards : List ((Int × Int) × BoardCertificate)

namespace Periods

def read (f : Field) : Reading Periods := do
  f.allow ["on", "from", "period", "tables", "members"]
  let subject ← (← f.get "on").text
  unless subject = "class" || subject = "temperature" do (← f.get "on").expected "class or temperature"
  let two key := f.get key >>= (·.pair Field.number)
  return ⟨subject = "temperature", ← two "from", ← two "period", ← WrittenTables.read (← f.get "tables"),
    ← (← (← f.get "members").list).toList.mapM fun one => do
      let (member, board) ← one.pair pure
      return (← member.pair Field.number, ← BoardCertificate.read board)⟩

variable (p : Periods) (family : Family)

def members : Reading (List Members) := do
  let axis (letter : String) (least start period : Int) : Reading (List (Int × Int)) := do
    unless if least = 0 then start = 0 && period = 0 else least ≤ start && 1 ≤ period do
      refute s!"the members cannot repeat from {letter} = {start} with period {period}"
    return (List.range (start + max 1 period - least).toNat).map fun i : Nat =>
      (least + i, if least + i < start then 0 else period)
  let (ns, ks) := (← axis "n" family.least.1 p.start.1 p.period.1, ← axis "k" family.least.2 p.start.2 p.period.2)
  if ns.length * ks.length > 100000 then refute "more than 100000 members stand for the rest"
  return ns.flatMap fun (n, a) => ks.map fun (k, b) => ⟨(n, k), (a, b)⟩

/-- The base of these members with its marks, unless they are impossible. -/
def marked? (m : Members) : Reading (Option (Window × List (Mark × Spot))) := do
  let b ← (← Named.ofSum family.parts m).toBase
  return (← family.markedSpots m b).map fun marks =>
    (b.unplayed (marks.map fun (mark, spot) => (mark, b.bySite[spot.site]!)), marks)

def findings? (tables : List ProvedTable) (m : Members) : Reading (Option ((S : Shape) × {f : Findings // f.Hold S})) :=
  OptionT.run do
  let (w, marks) ← OptionT.mk (marked? family m)
  let further (a b : Int) : OptionT Reading Window :=
    if a = 0 && b = 0 then pure w else (·.1) <$> OptionT.mk (marked? family { base := (m.base.1 + a, m.base.2 + b) })
  let further := (← further m.step.1 0, ← further 0 m.step.2)
  return ⟨w.base.shape marks, ← OptionT.mk (pure (w.findings? tables _ further))⟩

def obligations : Reading (List Obligation × List Estimated) := do
  let members ← p.members family
  let tables ← p.tables.prove
  let mut (classes, estimates) := (#[], #[])
  for m in members do
    let some ⟨S, found, hold⟩ ← findings? family tables m | continue
    if p.onTemperature then estimates := estimates.push ⟨m, S, found.estimate, hold.estimate⟩; continue
    for outcome in [Outcome.N, .L, .R] do
      if h : found.leftWins = outcome.leftWinsFirst ∧ found.rightWins = outcome.rightWinsFirst then
        classes := classes.push ⟨m, ⟨S, outcome⟩, .proof (Claim.holds_of_starts (hold.left _ h.1) (hold.right _ h.2))⟩
  for (base, board) in p.boards do
    let m : Members := { base }
    let some (w, marks) ← if members.any (fun m => m.base = base && m.step = (0, 0)) then marked? family m else pure none
      | refute s!"{family.label m} is no member that stands for itself alone"
    discard (Case.next family m w.base marks [board])
    classes := (classes.filter (·.members.base ≠ base)).push (← (board.obligation m).within s!"for {family.label m}")
  return (classes.toList, estimates.toList)

end Periods

def Family.read (f : Field) : Reading (Family × List Obligation × List Estimated) := do
  f.allow ["format", "board", "marks", "outcome", "cases", "segments"]
  let family : Family := ⟨← parseSum (← (← f.get "board").text), ← Mark.read f⟩
  if family.least = (0, 0) then refuse s!"{cite (sumText family.parts)} has cases, but is not a family"
  for p in family.parts do
    for e in p.ends do
      if !e.count.isFixed && (p.ends.countP fun x => x.onRight = e.onRight && x.row = e.row) > 1 then
        refuse s!"the end {e.name} grows, but has another end vertex"
    if p.grows && (Lattice.of? p.kind).isSome then discard (Named.ofPart (p.member family.least) {})
  for (_, text) in family.marks do discard (family.coordinates text)
  let outcome ← (f.get? "outcome").mapM (·.outcome)
  let cases ← (← (← f.get "cases").list).toList.mapM Case.read
  let periods ← (f.get? "segments").mapM Periods.read

  for p in family.parts do
    if p.grows && (p.strip? { base := family.least } 0).isNone then refute s!"{cite p.text} is not a family of strips"
  if cases.isEmpty && periods.isNone then refute "there is no case"
  cases.forM (·.requireSteps family)
  let residues := cases.flatMap (·.residues)
  if (Std.HashMap.unitOfList residues).size < residues.length then refute "two cases are for the same members"
  let obligations ← cases.flatMapM (·.obligations family)
  let (more, estimates) := (← periods.mapM (·.obligations family)).getD ([], [])
  let obligations := obligations ++ more
  if obligations.isEmpty && estimates.all (·.estimate.greatestTemperature.isNone) then
    refute "the segments show nothing about any member"
  if let some outcome := outcome then
    if periods.any (·.onTemperature) || obligations.any (·.claim.outcome ≠ outcome) then
      refute s!"the class is not {outcome.letter} for every member"
  return (family, obligations, estimates)

end Snort
