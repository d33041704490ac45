import Evidence.Diagnosis
import Reader.Family
/-! # From a file's bytes to what it proves -/
namespace Snort

/-- It cannot be made without a proof of its claim. -/
structure Proved where
  members : Members
  claim : Claim
  holds : claim.Holds

def Obligation.prove (o : Obligation) : Reading Proved :=
  if h : check o.claim o.evidence then pure ⟨o.members, o.claim, checker_is_sound _ _ h⟩
  else refute (diagnosis o.claim o.evidence)

structure Certificate where
  /-- The board or the family, with its marks. -/
  subject : String
  family : Option Family
  obligations : List Obligation

def Certificate.read (bytes : ByteArray) : Reading Certificate := do
  let top : Field := ⟨"certificate", ← Json.parse bytes⟩
  top.requireFormat
  let shown (name : String) := if quote name = s!"\"{name}\"" then name else quote name
  if (top.get? "cases").isSome then
    let (family, obligations) ← Family.read top
    return ⟨shown (sumText family.parts) ++ Mark.text family.marks, family, obligations⟩
  let c ← BoardCertificate.read top
  let marks := c.marks.map fun (mark, v) => (mark, c.base.vertices[v]!.1)
  return ⟨(c.name.map shown).getD "the certificate's graph" ++ Mark.text marks, none, [← c.obligation]⟩

structure Verdict where
  sentence : String
  proved : List Proved

def verify (bytes : ByteArray) : Reading Verdict := do
  let c ← Certificate.read bytes
  let proved ← c.obligations.mapM fun o =>
    c.family.elim o.prove fun family => o.prove.within s!"for {family.label o.members}"
  let classes := [Outcome.N, .P, .L, .R].filterMap fun outcome => do
    let own := proved.filter (·.claim.outcome = outcome)
    guard !own.isEmpty
    return s!"class {outcome.letter}" ++ c.family.elim "" fun family =>
      s!" for {family.letters} = {", ".intercalate (own.map (family.valuesText ·.members))}"
  let steps := [("s", Prod.fst), ("t", Prod.snd)].filterMap fun (letter, part) =>
    if proved.any (part ·.members.step ≠ 0) then some s!"{letter} >= 0" else none
  let range := if steps.isEmpty then "" else s!", for every {" and ".intercalate steps}"
  return ⟨s!"Snort on {c.subject} has {"; and ".intercalate classes}{range}.", proved⟩

end Snort
