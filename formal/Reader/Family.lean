import Reader.Certificate
/-! # A certificate for a family: a claim for each small member, and one for all from the base on -/
namespace Snort

/-- A vertex of each member: by its board in the sum and its coordinates there, or by its plain name. -/
structure FamilyVertex where
  text : String
  part : Nat
  coordinates : Option Coordinates

structure Family where
  /-- With its marks. -/
  text : String
  parts : List Part
  marks : List (Mark × FamilyVertex)
  /-- The least value of each parameter, with 0 for one that it lacks. -/
  least : Int × Int
  /-- If k is only a place, the first parameter is n − k plus this, and the formulas above are in those terms. -/
  gap : Option Int := none

/-- A name such as `2:(n-1,3)`. -/
def FamilyVertex.read (parts : List Part) (text : String) : Reading FamilyVertex := do
  let unreadable {α} : Reading α := refuse s!"{cite text} is no vertex of the family as prove writes one"
  if text.isEmpty || text.any Char.isWhitespace then unreadable
  let (number, own) := if parts.length = 1 then ("1", text) else
    let number := text.takeWhile (· ≠ ':')
    (number.copy, (text.drop (number.copy.length + 1)).copy)
  let some (index + 1) := natural? number | unreadable
  let some part := parts[index]? | unreadable
  let own := own.toLower
  if !part.grows || own.startsWith "l" || own.startsWith "r" then return ⟨text, index, none⟩
  let some c := (Coordinates.parse? own).filter (·.row.isNone = part.hasOneRow) | unreadable
  if c.formulas.any (·.n ≠ 0) && (parts.flatMap (·.formulas)).all (·.n = 0) then unreadable
  return ⟨text, index, c⟩

def Part.leastSize (p : Part) : Int :=
  if p.kind = "cycle" then 3 else if p.kind = "trapezoid" then max 1 (p.sizes.getLastD (.const 1)).base else 1

/-- If the column is k or n − k plus a constant, on a strip of n columns:
the least k, and the least n − k, that keep it within its row. -/
def Part.placeBounds? (p : Part) (c : Coordinates) : Option (Int × Int) := do
  guard (!c.isHalved && p.sizes.head? = some ⟨0, 1, 0⟩)
  let reach (onRight : Bool) : Int := (p.ends.filter fun e => e.onRight = onRight && c.row = some (.const e.row)).foldl
    (fun most e => max most (e.primes + e.count.base)) 0
  let bounds := (1 - c.column.base - reach false, c.column.base - reach true)
  match c.column.n, c.column.k with
  | 0, 1 => bounds
  | 1, -1 => bounds.swap
  | _, _ => none

namespace Family

def places (parts : List Part) (marks : List (Mark × FamilyVertex)) : List (Part × Coordinates) :=
  (parts.filter (·.grows)).flatMap (fun p => p.places.map (p, ·)) ++
    marks.filterMap fun (_, v) => do return (← parts[v.part]?, ← v.coordinates)

def of (text : String) (parts : List Part) (marks : List (Mark × FamilyVertex)) : Family :=
  let least (times : Formula → Int) := parts.foldl
    (fun least p => if p.formulas.all (times · = 0) then least else max least p.leastSize)
    (if (places parts marks).any (·.2.formulas.any (times · ≠ 0)) then 1 else 0)
  let bounds := if (parts.flatMap (·.formulas)).any (·.k ≠ 0) then []
    else (places parts marks).filterMap fun (p, c) => p.placeBounds? c
  match (bounds.map (·.2)).max? with
  | none => { text, parts, marks, least := (least (·.n), least (·.k)) }
  | some leastGap =>
    let own (f : Formula) := f.fromPlace (1 - leastGap)
    { text, parts := parts.map (·.map own), least := (1, bounds.foldl (max · ·.1) 1), gap := some (1 - leastGap)
      marks := marks.map fun (mark, v) => (mark, { v with coordinates := v.coordinates.map (·.map own) }) }

variable (family : Family)

def vertex (text : String) : Reading FamilyVertex := do
  let v ← FamilyVertex.read family.parts text
  return { v with coordinates := v.coordinates.map (·.map fun f => family.gap.elim f f.fromPlace) }

/-- `none` unless the base has the vertex, and it stays in its row. -/
def spot? (members : Members) (b : Base) (v : FamilyVertex) : Option Spot := do
  let some c := v.coordinates | b.spot <$> b.find? v.text
  let (i, j) ← c.point? members
  guard (c.row.all (·.isFixed))
  let name := (if family.parts.length = 1 then "" else s!"{v.part + 1}:") ++ if c.row.isSome then pointName (i, j) else s!"{i}"
  return ⟨(b.spot (← b.byName[name]? <|> b.byAlias[name]?)).row, ← c.column? members⟩

/-- The base of these members, and where each mark stands. `none` if it is impossible. -/
def base? (members : Members) : Reading (Option (Base × List (Mark × Spot))) := OptionT.run do
  if family.gap.isSome then
    for p in family.parts.filter (·.grows) do
      let n := (members.value (p.sizes.headD default)).base
      guard (p.leastSize ≤ n)
      -- In these terms, k is ⟨0, 0, 1⟩ and n − k is ⟨-gap, 1, 0⟩.
      guard (p.added.all fun c => c.isHalved || ![(0, 1), (1, 0)].contains (c.column.n, c.column.k) ||
        p.sizes.head?.all (·.isFixed) || (c.point? members).all fun (i, _) => 1 ≤ i && i ≤ n)
  let b ← (← OptionT.mk (Named.ofSum family.parts members).ifPossible).toBase
  let spots ← family.marks.mapM fun (mark, v) => return (mark, ← OptionT.mk (pure (family.spot? members b v)))
  guard (b.clash? (spots.map fun (mark, spot) => (mark, b.bySite[spot.site]!))).isNone
  return (b, spots)

/-- `13`, `13 + 2s`, or with both parameters `(13 + 2s, 5 + 2t)`. -/
def valuesText (m : Members) : String :=
  let text (x : Linear) :=
    let term (step : Int) (letter : String) := if step = 0 then "" else s!" + {if step = 1 then "" else toString step}{letter}"
    s!"{x.base}{term x.n "s"}{term x.k "t"}"
  let (n, k) := (text (m.value (family.gap.elim ⟨0, 1, 0⟩ (Formula.fromPlace ⟨0, 1, 0⟩))), text (m.value ⟨0, 0, 1⟩))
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
  let name := sumText (family.parts.filterMap (·.member? m.base))
  let wanted := marks.map fun (mark, spot) => (mark, b.bySite[spot.site]!)
  if let board :: rest := boards then
    if board.name = name && wanted.all board.marks.contains && board.marks.all wanted.contains then
      return (board, rest)
  refute s!"the certificate for the board {cite name} is missing"

def obligations : Reading (List Obligation) := do
  let mut (done, boards) := (#[], c.boards)
  for member in c.smaller family do
    let m : Members := { base := member }
    let some (b, marks) ← family.base? m | continue
    let (board, rest) ← next family m b marks boards
    (done, boards) := (done.push (← (board.obligation m).within s!"for {family.label m}"), rest)
  Reading.within s!"for {family.label c.members}" do
    let some (base, marks) ← family.base? c.members | refute "the marks, points or leaves are impossible"
    let (board, []) ← next family c.members base marks boards | refute "the boards go on beyond the base"
    if board.hasTables then refute "the base of a case cannot have segments"
    let strips := (family.parts.zip base.offsets.toList).map fun (p, offset) => p.strip? c.members offset
    let shape := base.shape marks
    let evidence ← board.evidence shape fun left written w =>
      w.lengthened written strips (if left then c.leftFirst else c.rightFirst) base.toNamed (marks.map (·.2))
    return done.toList ++ [⟨c.members, ⟨shape, board.outcome⟩, .wins evidence⟩]

end Case

end Snort
