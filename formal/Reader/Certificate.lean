import Evidence.Diagnosis
import Evidence.Lengthening
import Evidence.Survey
/-! # A certificate for one board -/
namespace Snort

def Outcome.letter : Outcome → String | .N => "N" | .P => "P" | .L => "L" | .R => "R"

def Field.outcome (f : Field) : Reading Outcome := do
  let text ← f.text
  ([Outcome.N, .P, .L, .R].find? (·.letter = text)).elim (f.expected "N, P, L or R") pure

def Field.requireFormat (f : Field) : Reading Unit := do
  let format ← (← f.get "format").number
  unless 1 ≤ format && format ≤ 3 do refuse s!"this checker covers the formats 1 to 3, and not format {format}"

structure TabledWin where
  firstMove : Option Nat
  tables : WrittenTables

structure BoardCertificate where
  /-- `none` for a `graph`. -/
  name : Option String
  base : Base
  marks : List (Mark × Nat)
  outcome : Outcome
  leftFirst : Option (WrittenWin ⊕ TabledWin)
  rightFirst : Option (WrittenWin ⊕ TabledWin)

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
  let win key := (f.get? key).mapM fun win => do
    let some tables := win.get? "segments" | .inl <$> WrittenWin.read win base
    win.allow ["first_move", "segments"]
    return .inr ⟨← (win.get? "first_move").mapM (·.vertex base), ← WrittenTables.read tables⟩
  return ⟨name, base, marks, ← (← f.get "outcome").outcome, ← win "left_first", ← win "right_first"⟩

variable (c : BoardCertificate)

def claim : Claim := ⟨c.base.shape (c.marks.map fun (mark, v) => (mark, c.base.spot v)), c.outcome⟩

/-- The win that is written for this start, or else if the players are `alike` that for the other. -/
def written? (leftStarts alike : Bool) : Option (Bool × (WrittenWin ⊕ TabledWin)) :=
  let written (left : Bool) := (if left then c.leftFirst else c.rightFirst).map (left, ·)
  written leftStarts <|> if alike then written !leftStarts else none

def isAlike : Bool := (c.outcome = .N || c.outcome = .P) && c.base.options c.marks true = c.base.options c.marks false

def hasTables : Bool := [c.leftFirst, c.rightFirst].any (·.any (·.isRight))

def starterWins (leftStarts : Bool) : Bool := if leftStarts then c.outcome.leftWinsFirst else c.outcome.rightWinsFirst

def whenStarts {α} (leftStarts : Bool) : Reading α → Reading α := .within s!"when {if leftStarts then "Left" else "Right"} starts"

/-- `cut` is told if the win was written for Left's start. -/
def win (leftStarts : Bool) (cut : Bool → WrittenWin → Window → Reading (Cut × List Carrier)) : Reading Win :=
  whenStarts leftStarts do
    let some (left, .inl win) := c.written? leftStarts c.isAlike | refute "nothing shows who wins"
    let starterWins := c.starterWins leftStarts
    if win.firstMove.isSome != starterWins then refute "there must be a first move just if the winner starts"
    let options := c.base.options c.marks
    let w ← Window.after c.base (options (leftStarts == starterWins)) (options (leftStarts != starterWins)) win
    let (cut, carriers) ← cut left win w
    w.win win cut carriers

/-- Evidence for a claim about `shape`, whose base is this board. -/
def evidence (shape : Shape) (cut : Bool → WrittenWin → Window → Reading (Cut × List Carrier)) : Reading Evidence := do
  let once := c.isAlike && shape.left = shape.right && (c.leftFirst.isNone || c.rightFirst.isNone)
  return ⟨← c.win true cut, ← if once then pure none else some <$> c.win false cut⟩

/-- What the tables show of one start: that the starter wins by this first move, or with none that she loses. -/
def byTables (tables : List ProvedTable) (firstMove : Option Nat) (leftStarts : Bool) :
    Reading (PLift (c.claim.shape.StartsAs leftStarts firstMove.isSome)) := do
  let stone := firstMove.toList.map (if leftStarts then Mark.left else .right, ·)
  let w := c.base.unplayed (stone ++ c.marks)
  let fault {α} : Reading α := refute "the tables do not show that the winner's Right stop is positive"
  match (dependent := true) firstMove with
  | none =>
    let some ⟨f, hold⟩ := w.findings? tables c.claim.shape (w, w) | refute "the position is no sum of segments"
    if h : f.wins leftStarts = some false then return ⟨hold.starts h⟩ else fault
  | some v =>
    unless (c.base.options c.marks leftStarts)[v]! do refute s!"the first move {c.base.name v} is illegal"
    let some ⟨f, hold⟩ := w.findings? tables (c.claim.shape.after leftStarts (c.base.spot v)) (w, w)
      | refute "the position is no sum of segments"
    if h : c.claim.shape.canMove leftStarts (c.base.spot v) ∧ f.wins (!leftStarts) = some false then
      return ⟨Shape.wins_by_move h.1 (hold.starts h.2)⟩
    fault

/-- For a board of which one start or both are won by tables. They are checked once, even if they serve both. -/
def bySegments : Reading (PLift c.claim.Holds) := do
  let proved (left : Bool) := whenStarts left do
    let some (_, .inr win) := c.written? left false | return []
    win.tables.prove
  let tables := (← proved true, ← proved false)
  let start (leftStarts : Bool) : Reading (PLift (c.claim.shape.StartsAs leftStarts (c.starterWins leftStarts))) := do
    if let some (left, .inr win) := c.written? leftStarts c.isAlike then
      return ← whenStarts leftStarts do
        if h : win.firstMove.isSome = c.starterWins leftStarts then
          return ⟨h ▸ (← c.byTables (if left then tables.1 else tables.2) win.firstMove leftStarts).down⟩
        refute "there must be a first move just if the winner starts"
    let S := c.claim.shape
    let win ← c.win leftStarts fun _ _ w => pure (w.points, [])
    if h : c.claim.shape.symmetric ∧ win.shows c.claim.shape (c.claim.shape.marks leftStarts)
        (c.claim.shape.marks !leftStarts) (c.starterWins leftStarts) then
      return ⟨fun t => Win.shows_sound h.1 t h.2⟩
    refute ((win.defence.fault? S).getD "the win does not fit the board and its marks")
  return ⟨Claim.holds_of_starts (← start true).down (← start false).down⟩

end BoardCertificate

inductive Grounds (claim : Claim)
  /-- What `check` must accept. -/
  | wins (evidence : Evidence)
  | proof (holds : claim.Holds)

/-- A claim, with the members that it is about. -/
structure Obligation where
  members : Members
  claim : Claim
  grounds : Grounds claim

def BoardCertificate.obligation (c : BoardCertificate) (members : Members := {}) : Reading Obligation := do
  if c.hasTables then return ⟨members, c.claim, .proof (← c.bySegments).down⟩
  return ⟨members, c.claim, .wins (← c.evidence c.claim.shape fun _ _ w => pure (w.points, []))⟩

end Snort
