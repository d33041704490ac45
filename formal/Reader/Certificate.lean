import Evidence.Lengthening
/-! # A certificate for one board -/
namespace Snort

def Outcome.letter : Outcome → String | .N => "N" | .P => "P" | .L => "L" | .R => "R"

def Field.outcome (f : Field) : Reading Outcome := do
  let text ← f.text
  ([Outcome.N, .P, .L, .R].find? (·.letter = text)).elim (f.expected "N, P, L or R") pure

def Field.requireFormat (f : Field) : Reading Unit := do
  let format ← (← f.get "format").number
  unless format = 1 || format = 2 do refuse s!"this checker covers the formats 1 and 2, and not format {format}"

structure BoardCertificate where
  /-- `none` for a `graph`. -/
  name : Option String
  base : Base
  marks : List (Mark × Nat)
  outcome : Outcome
  leftFirst : Option WrittenWin
  rightFirst : Option WrittenWin

def readGraph (f : Field) : Reading Named := do
  f.allow ["vertices", "edges"]
  let names ← (← (← f.get "vertices").list).mapM (·.text)
  let edgeless ← (← Named.ofGraph ⟨names, []⟩).toBase
  Named.ofGraph ⟨names, ← (← f.get "edges").pairs edgeless⟩

namespace BoardCertificate

def read (f : Field) : Reading BoardCertificate := do
  f.allow ["format", "board", "graph", "marks", "outcome", "left_first", "right_first"]
  if (f.get? "format").isSome then f.requireFormat
  let (name, named) ← match f.get? "board", f.get? "graph" with
    | none, some graph => pure (none, ← readGraph graph)
    | some board, none =>
      let parts ← parseSum (← board.text)
      if parts.any (·.grows) then refuse s!"{cite (sumText parts)} is a family, but has no cases"
      pure (some (sumText parts), ← Named.ofSum parts {})
    | _, _ => f.expected "an object with exactly one of board and graph"
  let base ← named.toBase
  let marks ← (← Mark.read f).mapM fun (mark, name) => return (mark, ← Field.vertex ⟨mark.key, .text name⟩ base)
  if let some v := base.clash? marks then refuse s!"the stone on {base.name v} clashes with another mark"
  let win key := (f.get? key).mapM (WrittenWin.read · base)
  return ⟨name, base, marks, ← (← f.get "outcome").outcome, ← win "left_first", ← win "right_first"⟩

variable (c : BoardCertificate)

def claim : Claim := ⟨c.base.shape (c.marks.map fun (mark, v) => (mark, c.base.spot v)), c.outcome⟩

/-- Evidence for a claim about `shape`, whose base is this board. `cut` is told if the win is Left's start. -/
def evidence (shape : Shape) (cut : Bool → WrittenWin → Window → Reading (Cut × List Carrier)) : Reading Evidence := do
  let options := c.base.options c.marks
  let alike := (c.outcome = .N || c.outcome = .P) && options true = options false
  let winFor (leftStarts : Bool) : Reading Win := .within s!"when {if leftStarts then "Left" else "Right"} starts" do
    let written (left : Bool) := (if left then c.leftFirst else c.rightFirst).map (left, ·)
    let some (left, win) := written leftStarts <|> if alike then written !leftStarts else none
      | refute "nothing shows who wins"
    let starterWins := if leftStarts then c.outcome.leftWinsFirst else c.outcome.rightWinsFirst
    if win.firstMove.isSome != starterWins then refute "there must be a first move just if the winner starts"
    let w ← Window.after c.base (options (leftStarts == starterWins)) (options (leftStarts != starterWins)) win
    let (cut, carriers) ← cut left win w
    w.win win cut carriers
  let once := alike && shape.left = shape.right && (c.leftFirst.isNone || c.rightFirst.isNone)
  return ⟨← winFor true, ← if once then pure none else some <$> winFor false⟩

end BoardCertificate

/-- A claim, with the members that it is about, and what `check` must accept. -/
structure Obligation where
  members : Members
  claim : Claim
  evidence : Evidence

def BoardCertificate.obligation (c : BoardCertificate) (members : Members := {}) : Reading Obligation :=
  return ⟨members, c.claim, ← c.evidence c.claim.shape fun _ _ w => pure (w.points, [])⟩

end Snort
