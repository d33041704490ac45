import Reader.Certificate
/-! # A certificate for a family: a claim for each small member, and one for all from the base on -/
namespace Snort

structure Family where
  parts : List Part
  marks : List (Mark × String)

namespace Family
variable (family : Family)

/-- The least n and k, with 0 for a parameter that it lacks. -/
def least : Int × Int :=
  let of (times : Formula → Int) := family.parts.foldl (init := 0) fun least p =>
    if p.formulas.all (times · = 0) then least else max least (if p.kind = "cycle" then 3 else 1)
  (of (·.n), of (·.k))

/-- The part and the coordinates of a mark such as `2:(n-1,3)`, or `none` if it is a plain name. -/
def coordinates (text : String) : Reading (Option (Nat × List Formula)) := do
  let unreadable {α} : Reading α := refuse s!"{cite text} is no vertex of the family as prove writes one"
  if text.isEmpty || text.any Char.isWhitespace then unreadable
  let (number, own) := if family.parts.length = 1 then ("1", text) else
    let number := text.takeWhile (· ≠ ':')
    (number.copy, (text.drop (number.copy.length + 1)).copy)
  let some (index + 1) := natural? number | unreadable
  let some part := family.parts[index]? | unreadable
  let own := own.toLower
  if !part.grows || own.startsWith "l" || own.startsWith "r" then return none
  let own := if own.startsWith "(" && own.endsWith ")" then ((own.drop 1).dropEnd 1).copy else own
  let some formulas := (own.splitOn ",").mapM Formula.parse? | unreadable
  let (n, k) := family.least
  unless formulas.length ≤ 2 && formulas.all fun f => (f.n = 0 || n > 0) && (f.k = 0 || k > 0) do unreadable
  return (index, formulas)

/-- Where each mark stands, or `none` if the marks are impossible on the base. -/
def markedSpots (members : Members) (b : Base) : Reading (Option (List (Mark × Spot))) := OptionT.run do
  let spots ← family.marks.mapM fun (mark, text) => do
    let some (index, formulas) ← OptionT.lift (family.coordinates text)
      | return (mark, b.spot (← .mk (pure (b.find? text))))
    let part ← .mk (pure family.parts[index]?)
    let (i, j) ← match formulas.map members.value, part.hasOneRow with
      | [i], true => pure (i, Linear.const 1)
      | [i, j], false => pure (i, j)
      | _, _ => failure
    unless j.isFixed do OptionT.lift (refute s!"the mark on {cite text} does not stay in its row")
    let row := b.offsets[index]! + (j.base - 1).toNat
    guard (1 ≤ j.base && row < b.offsets[index + 1]?.getD b.rows.size && b.bySite.contains (row, i.base))
    return (mark, ⟨row, i⟩)
  guard (b.clash? (spots.map fun (mark, spot) => (mark, b.bySite[spot.site]!))).isNone
  return spots

/-- `13`, `13 + 2s`, or with both parameters `(13 + 2s, 5 + 2t)`. -/
def valuesText (m : Members) : String :=
  let one (base step : Int) (letter : String) :=
    if step = 0 then s!"{base}" else s!"{base} + {if step = 1 then "" else toString step}{letter}"
  let (n, k) := (one m.base.1 m.step.1 "s", one m.base.2 m.step.2 "t")
  if family.least.2 = 0 then n else if family.least.1 = 0 then k else s!"({n}, {k})"

def letters : String := if family.least.2 = 0 then "n" else if family.least.1 = 0 then "k" else "(n, k)"

def label (m : Members) : String := s!"{family.letters} = {family.valuesText m}"

end Family

structure Case where
  members : Members
  leftFirst : List WrittenPair
  rightFirst : List WrittenPair
  boards : List BoardCertificate

namespace Case

def read (f : Field) : Reading Case := do
  let boards _ := do (← (← f.get "boards").list).toList.mapM BoardCertificate.read
  if (f.get? "base").isNone then
    f.allow ["n0", "stretch", "isometry", "boards"]
    let pair ← WrittenPair.readShort f
    return ⟨⟨(← (← f.get "n0").number, 0), (2, 0)⟩, [pair], [pair], ← boards ()⟩
  f.allow ["base", "step", "left_first", "right_first", "boards"]
  let two key := f.get key >>= (·.pair Field.number)
  let pairs key := (f.get? key).elim (pure []) fun list => do (← list.list 16).toList.mapM WrittenPair.read
  return ⟨⟨← two "base", ← two "step"⟩, ← pairs "left_first", ← pairs "right_first", ← boards ()⟩

variable (c : Case) (family : Family)

def requireSteps : Reading Unit := do
  let ⟨base, step⟩ := c.members
  for (letter, least, base, step) in [("n", family.least.1, base.1, step.1), ("k", family.least.2, base.2, step.2)] do
    if least = 0 && (base ≠ 0 || step ≠ 0) then refute s!"the family has no {letter}"
    if base < least then refute s!"{letter}0 is less than {least}"
    unless [0, 1, 2, 4].contains step do refute s!"the step of {letter} is not 0, 1, 2 or 4"
  if step = (0, 0) then refute "a case has no step"

/-- Its members modulo 4, where a fixed value stands as itself, and a residue as -1 to -4. -/
def residues : List (Int × Int) :=
  let of (base step : Int) := if step = 0 then [base] else [-1, -2, -3, -4].filter fun r => (r - base) % step = 0
  (of c.members.base.1 c.members.step.1).flatMap fun n => (of c.members.base.2 c.members.step.2).map (n, ·)

/-- On a line, the members that are whole steps before the base. -/
def smaller : List (Int × Int) :=
  let ⟨(n, k), (a, b)⟩ := c.members
  let count := if b = 0 then (n - family.least.1) / a else if a = 0 then (k - family.least.2) / b else 0
  (List.range' 1 count.toNat).reverse.map fun back : Nat => (n - back * a, k - back * b)

/-- The next of the `boards`, which must be for this base and have just these marks. -/
def next (m : Members) (b : Base) (marks : List (Mark × Spot)) (boards : List BoardCertificate) :
    Reading (BoardCertificate × List BoardCertificate) := do
  let name := sumText (family.parts.map (·.member m.base))
  let wanted := marks.map fun (mark, spot) => (mark, b.bySite[spot.site]!)
  if let board :: rest := boards then
    if board.name = name && wanted.all board.marks.contains && board.marks.all wanted.contains then
      return (board, rest)
  refute s!"the certificate for the board {cite name} is missing"

def obligations : Reading (List Obligation) := do
  let base ← (← Named.ofSum family.parts c.members).toBase
  let mut (done, boards) := (#[], c.boards)
  for member in c.smaller family do
    let m : Members := { base := member }
    let b ← (← Named.ofSum family.parts m).toBase
    let some marks ← family.markedSpots m b | continue
    let (board, rest) ← next family m b marks boards
    (done, boards) := (done.push (← (board.obligation m).within s!"for {family.label m}"), rest)
  Reading.within s!"for {family.label c.members}" do
    let some marks ← family.markedSpots c.members base | refute "the marks are impossible"
    let (board, []) ← next family c.members base marks boards | refute "the boards go on beyond the base"
    if board.tables.isSome then refute "the base of a case cannot have segments"
    let strips := (family.parts.zip base.offsets.toList).map fun (p, offset) => p.strip? c.members offset
    let shape := base.shape marks
    let evidence ← board.evidence shape fun left written w =>
      w.lengthened written strips (if left then c.leftFirst else c.rightFirst) base.rows (marks.map (·.2))
    return done.toList ++ [⟨c.members, ⟨shape, board.outcome⟩, .wins evidence⟩]

end Case

end Snort
