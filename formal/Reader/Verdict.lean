import Reader.Periods
/-! # From a file's bytes to what it proves -/
namespace Snort

/-- It cannot be made without a proof of its claim. -/
structure Proved where
  members : Members
  claim : Claim
  holds : claim.Holds

def Obligation.prove (o : Obligation) : Reading Proved := match o.grounds with
  | .proof holds => pure ⟨o.members, o.claim, holds⟩
  | .wins evidence =>
    if h : check o.claim evidence then pure ⟨o.members, o.claim, checker_is_sound _ _ h⟩
      else refute (diagnosis o.claim evidence)

structure Certificate where
  /-- The board or the family, with its marks. -/
  subject : String
  family : Option Family
  obligations : List Obligation
  estimates : List Estimated := []

def Certificate.read (bytes : ByteArray) : Reading Certificate := do
  let top : Field := ⟨"certificate", ← Json.parse bytes⟩
  top.requireFormat
  if (top.get? "cases").isSome then
    let (family, obligations, estimates) ← Family.read top
    return ⟨family.text, family, obligations, estimates⟩
  let c ← BoardCertificate.read top
  let marks := c.marks.map fun (mark, v) => (mark, c.base.vertices[v]!.1)
  return ⟨(c.name.map shownName).getD "the certificate's graph" ++ Mark.text marks, none, [← c.obligation], []⟩

structure Verdict where
  sentence : String
  proved : List Proved
  estimates : List Estimated
  gap : Option Int

/-- `none` unless it bounds the temperature from above. -/
def Estimate.text? (e : Estimate) : Option String := e.greatestTemperature.map fun greatest =>
  if greatest = e.leastTemperature && greatest ≠ 0 then s!"temperature {greatest}"
  else if e.leastTemperature = 0 then s!"temperature at most {greatest}"
    else s!"temperature from {e.leastTemperature} to {greatest}"

/-- Members that repeat take in the single ones that are whole steps before them. -/
def joined (all : List Members) : List Members := Id.run do
  let mut all := all
  for _ in ["n", "k"] do
    let mut singles := Std.HashMap.unitOfList (all.map fun m => (m.base, m.step))
    let mut longer := #[]
    for m in all do
      let mut (n, k) := m.base
      while m.step.1 ≠ 0 && singles.contains ((n - m.step.1, k), 0, m.step.2) do
        n := n - m.step.1
        singles := singles.erase ((n, k), 0, m.step.2)
      longer := longer.push (m, n)
    all := longer.toList.filterMap fun (m, n) =>
      if singles.contains (m.base, m.step) then some ⟨(m.base.2, n), m.step.swap⟩ else none
  return all

def verify (bytes : ByteArray) : Reading Verdict := do
  let c ← Certificate.read bytes
  let proved ← c.obligations.mapM fun o =>
    c.family.elim o.prove fun family => o.prove.within s!"for {family.label o.members}"
  let facts := proved.map (fun p => (s!"class {p.claim.outcome.letter}", p.members)) ++
    c.estimates.filterMap fun e => e.estimate.text?.map (·, e.members)
  let clauses := (facts.map (·.1)).eraseDups.map fun fact => fact ++ c.family.elim "" fun family =>
    let members := joined ((facts.filter (·.1 = fact)).map (·.2))
    s!" for {family.letters} = {", ".intercalate (members.map family.valuesText)}"
  let steps := [("s", Prod.fst), ("t", Prod.snd)].filterMap fun (letter, part) =>
    if facts.any (part ·.2.step ≠ 0) then some s!"{letter} >= 0" else none
  let range := if steps.isEmpty then "" else s!", for every {" and ".intercalate steps}"
  return ⟨s!"Snort on {c.subject} has {"; and ".intercalate clauses}{range}.", proved, c.estimates, c.family.bind (·.gap)⟩

end Snort
