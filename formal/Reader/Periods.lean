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
  firstMoves : List FamilyVertex

namespace Periods

def read (family : Family) (f : Field) : Reading Periods := do
  f.allow ["on", "from", "period", "tables", "members", "first_moves"]
  let subject ← (← f.get "on").text
  unless subject = "class" || subject = "temperature" do (← f.get "on").expected "class or temperature"
  let two key := f.get key >>= (·.pair Field.number)
  return ⟨subject = "temperature", ← two "from", ← two "period", ← WrittenTables.read (← f.get "tables"),
    ← (← (← f.get "members").list).toList.mapM fun one => do
      let (member, board) ← one.pair pure
      return (← member.pair Field.number, ← BoardCertificate.read board),
    ← (f.get? "first_moves").elim (pure []) fun moves => do (← moves.list).toList.mapM (·.text >>= family.vertex)⟩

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

/-- Who wins when each player starts, as far as it is known. -/
abbrev Starts (S : Shape) (left : Bool) := Option {wins : Bool // S.StartsAs left wins}

/-- A member's shape, and what the tables say of it and of what the first moves leave. -/
structure Found where
  shape : Shape
  findings : Option {f : Findings // f.Hold shape}
  starts : (left : Bool) → Starts shape left

def found? (tables : List ProvedTable) (m : Members) : Reading (Option Found) := OptionT.run do
  let own ← OptionT.mk (family.base? m)
  let further (a b : Int) : OptionT Reading _ := do
    if a = 0 && b = 0 then return (m, own)
    let next : Members := { base := (m.base.1 + a, m.base.2 + b) }
    return (next, ← OptionT.mk (family.base? next))
  let further := (← further m.step.1 0, ← further 0 m.step.2)
  let S := own.1.shape own.2
  let findings (S : Shape) (stone : Option (Mark × FamilyVertex)) : Option {f : Findings // f.Hold S} := do
    let window : Members × Base × List (Mark × Spot) → Option Window := fun (m, b, marks) => do
      let stones ← stone.toList.mapM fun (mark, v) => (mark, ·) <$> family.spot? m b v
      return b.unplayed ((stones ++ marks).map fun (mark, spot) => (mark, b.bySite[spot.site]!))
    (← window (m, own)).findings? tables S (← window further.1, ← window further.2)
  let unplayed := findings S none
  let byMove (left : Bool) (v : FamilyVertex) : Starts S left := do
    let spot ← family.spot? m own.1 v
    if legal : S.canMove left spot then
      let ⟨f, hold⟩ ← findings (S.after left spot) (some (if left then .left else .right, v))
      if lost : f.wins (!left) = some false then return ⟨true, Shape.wins_by_move legal (hold.starts lost)⟩
    none
  let direct (left : Bool) : Starts S left := unplayed.bind fun ⟨f, hold⟩ =>
    (f.wins left).pbind fun wins h => some ⟨wins, hold.starts h⟩
  return ⟨S, unplayed, fun left => direct left <|> p.firstMoves.findSome? (byMove left)⟩

def obligations : Reading (List Obligation × List Estimated) := do
  let members ← p.members family
  if p.firstMoves.length > 16 then refute "there are more than 16 first moves"
  let tables ← p.tables.prove
  let mut (classes, estimates) := (#[], #[])
  for m in members do
    let some ⟨S, findings, starts⟩ ← p.found? family tables m | continue
    if p.onTemperature then
      if let some ⟨f, hold⟩ := findings then estimates := estimates.push ⟨m, S, f.estimate, hold.estimate⟩
      continue
    let some ⟨leftWins, left⟩ := starts true | continue
    let some ⟨rightWins, right⟩ :=
        if alike : S.left = S.right then some ⟨leftWins, Shape.starts_alike alike left⟩ else starts false
      | continue
    for outcome in [Outcome.N, .L, .R] do
      if h : leftWins = outcome.leftWinsFirst ∧ rightWins = outcome.rightWinsFirst then
        classes := classes.push ⟨m, ⟨S, outcome⟩, .proof (Claim.holds_of_starts (h.1 ▸ left) (h.2 ▸ right))⟩
  for (base, board) in p.boards do
    let m : Members := { base }
    let some (b, marks) ← if members.any (fun m => m.base = base && m.step = (0, 0)) then family.base? m else pure none
      | refute s!"{family.label m} is no member that stands for itself alone"
    discard (Case.next family m b marks [board])
    classes := (classes.filter (·.members.base ≠ base)).push (← (board.obligation m).within s!"for {family.label m}")
  return (classes.toList, estimates.toList)

end Periods

def Family.read (f : Field) : Reading (Family × List Obligation × List Estimated) := do
  f.allow ["format", "board", "marks", "outcome", "cases", "segments"]
  let (parts, marks) := (← parseSum (← (← f.get "board").text), ← Mark.read f)
  unless parts.any (·.grows) do refuse s!"{cite (sumText parts)} has cases, but is not a family"
  for p in parts do
    for c in p.places do
      if c.formulas.any (·.n ≠ 0) && (parts.flatMap (·.formulas)).all (·.n = 0) then refuse s!"{cite c.text} needs an n"
  let family := Family.of (shownName (sumText parts) ++ Mark.text marks) parts
    (← marks.mapM fun (mark, text) => (mark, ·) <$> FamilyVertex.read parts text)
  let enough := parts.foldl (max · ·.leastSize) 0 + family.gap.getD 0
  let least : Members := { base := (max family.least.1 enough, family.least.2) }
  for p in family.parts do
    for e in p.ends do
      if !e.count.isFixed && (p.ends.countP fun x => x.onRight = e.onRight && x.row = e.row) > 1 then
        refuse s!"the end {e.name} grows, but has another end vertex"
    if p.grows && (Lattice.of? p.kind).isSome then discard (Named.ofPart p least).ifPossible
  let outcome ← (f.get? "outcome").mapM (·.outcome)
  let cases ← (← (← f.get "cases").list).toList.mapM Case.read
  let periods ← (f.get? "segments").mapM (Periods.read family)

  for p in family.parts do
    if p.grows && (p.strip? least 0).isNone then refute s!"{cite (sumText parts)} is not a family of strips"
  for (_, c) in Family.places family.parts family.marks do
    unless c.row.all (·.isFixed) do refute "a mark, a point or a leaf does not stay in its row"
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
