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

structure BoardCertificate where
  /-- `none` for a `graph`. -/
  name : Option String
  base : Base
  marks : List (Mark × Nat)
  outcome : Outcome
  leftFirst : Option WrittenWin
  rightFirst : Option WrittenWin
  tables : Option WrittenTables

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
  -- The tables of a win must show who wins the board itself, so its first move is not needed.
  let hasTables (win : Field) := (win.get? "segments").isSome
  let win key := ((f.get? key).filter (!hasTables ·)).mapM (WrittenWin.read · base)
  let tables ← ((["left_first", "right_first"].filterMap f.get?).filter hasTables).mapM fun win => do
    win.allow ["first_move", "segments"]
    WrittenTables.read (← win.get "segments")
  return ⟨name, base, marks, ← (← f.get "outcome").outcome, ← win "left_first", ← win "right_first",
    if tables.isEmpty then none else some tables.flatten⟩

variable (c : BoardCertificate)

def claim : Claim := ⟨c.base.shape (c.marks.map fun (mark, v) => (mark, c.base.spot v)), c.outcome⟩

/-- The win that is written for this start, or else if the players are `alike` that for the other. -/
def written? (leftStarts alike : Bool) : Option (Bool × WrittenWin) :=
  let written (left : Bool) := (if left then c.leftFirst else c.rightFirst).map (left, ·)
  written leftStarts <|> if alike then written !leftStarts else none

def isAlike : Bool := (c.outcome = .N || c.outcome = .P) && c.base.options c.marks true = c.base.options c.marks false

/-- `cut` is told if the win was written for Left's start. -/
def win (leftStarts : Bool) (cut : Bool → WrittenWin → Window → Reading (Cut × List Carrier)) : Reading Win :=
  .within s!"when {if leftStarts then "Left" else "Right"} starts" do
    let some (left, win) := c.written? leftStarts c.isAlike | refute "nothing shows who wins"
    let starterWins := if leftStarts then c.outcome.leftWinsFirst else c.outcome.rightWinsFirst
    if win.firstMove.isSome != starterWins then refute "there must be a first move just if the winner starts"
    let options := c.base.options c.marks
    let w ← Window.after c.base (options (leftStarts == starterWins)) (options (leftStarts != starterWins)) win
    let (cut, carriers) ← cut left win w
    w.win win cut carriers

/-- Evidence for a claim about `shape`, whose base is this board. -/
def evidence (shape : Shape) (cut : Bool → WrittenWin → Window → Reading (Cut × List Carrier)) : Reading Evidence := do
  let once := c.isAlike && shape.left = shape.right && (c.leftFirst.isNone || c.rightFirst.isNone)
  return ⟨← c.win true cut, ← if once then pure none else some <$> c.win false cut⟩

/-- Each start is shown by its win if it has one, and otherwise by the tables. -/
def bySegments (tables : WrittenTables) : Reading (PLift c.claim.Holds) := do
  let (S, w) := (c.claim.shape, c.base.unplayed c.marks)
  let some ⟨_, hold⟩ := w.findings? (← tables.prove) c.claim.shape (w, w) | refute "the board is no sum of segments"
  let start (leftStarts : Bool) (starter other : Marks) (wins : Bool) (known : Option Bool)
      (hold : ∀ wins ∈ known, c.claim.shape.Starts starter other wins) :
        Reading (PLift (c.claim.shape.Starts starter other wins)) := do
    if h : known = some wins ∧ (c.written? leftStarts false).isNone then return ⟨hold _ h.1⟩
    let win ← c.win leftStarts fun _ _ w => pure (w.points, [])
    if h : c.claim.shape.symmetric ∧ win.shows c.claim.shape starter other wins then
      return ⟨fun t => Win.shows_sound h.1 t h.2⟩
    refute ((win.defence.fault? S).getD "the win does not fit the board and its marks")
  return ⟨Claim.holds_of_starts (← start true _ _ _ _ hold.left).down (← start false _ _ _ _ hold.right).down⟩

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
  if let some tables := c.tables then return ⟨members, c.claim, .proof (← c.bySegments tables).down⟩
  return ⟨members, c.claim, .wins (← c.evidence c.claim.shape fun _ _ w => pure (w.points, []))⟩

end Snort
