import Checker.Columns
import Reader.Fault
/-! # The syntax of boards and families -/
namespace Snort

/-- `base + n * (the parameter n) + k * (the parameter k)`. -/
abbrev Formula := Linear

/-- The members that are whole steps beyond a base. With no steps it is one board. -/
structure Members where
  base : Int × Int := (0, 0)
  step : Int × Int := (0, 0)

def Members.value (m : Members) (f : Formula) : Linear :=
  ⟨f.base + f.n * m.base.1 + f.k * m.base.2, f.n * m.step.1, f.k * m.step.2⟩

namespace Formula

def term? : String → Option Formula
  | "n" => some ⟨0, 1, 0⟩
  | "k" => some ⟨0, 0, 1⟩
  | text => (natural? text).map (.const ·)

/-- A sum and difference of terms, such as `n-1`. -/
def parse? (text : String) : Option Formula :=
  let text := if text.startsWith "-" then "0" ++ text else text
  ((text.replace "-" "+-").splitOn "+").foldlM (init := .const 0) fun sum term =>
    if term.startsWith "-" then (sum - ·) <$> term? (term.drop 1).copy else (sum + ·) <$> term? term

/-- With `n - k + gap` for the first parameter, in place of n. -/
def fromPlace (f : Formula) (gap : Int) : Formula := ⟨f.base - f.n * gap, f.n, f.n + f.k⟩

/-- As `prove` spells it: `n-k+1`. -/
def text (f : Formula) : String :=
  let term (times : Int) (letter : String) := String.join (.replicate times.natAbs ((if times < 0 then "-" else "+") ++ letter))
  let all := term f.n "n" ++ term f.k "k" ++
    if f.base < 0 then s!"{f.base}" else if f.base > 0 || f.isFixed then s!"+{f.base}" else ""
  (all.dropPrefix "+").copy

end Formula

/-- `count` end vertices in one row, from the one with so many `primes` outwards. -/
structure End where
  onRight : Bool
  row : Nat
  primes : Nat
  count : Formula

def End.name (e : End) (further : Nat := 0) : String :=
  s!"{if e.onRight then "R" else "L"}{e.row}".pushn '\'' (e.primes + further)

def End.parse? (text : String) : Option End := do
  let (count, side :: rest) := text.toList.span fun c => c ≠ 'l' && c ≠ 'r' | none
  let (row, primes) := rest.span Char.isDigit
  guard (primes.all (fun c => c = '\'' || c = 'p') && (count.isEmpty || primes.isEmpty))
  let count ← if count.isEmpty then some (.const 1) else Formula.term? (.ofList count)
  guard (primes.length ≤ 1000 && count.base ≤ 1000)
  return ⟨side = 'r', ← natural? (.ofList row), primes.length, count⟩

def pointName (p : Point) : String := s!"({p.1},{p.2})"

def withoutBrackets (text : String) : String :=
  if text.startsWith "(" && text.endsWith ")" then ((text.drop 1).dropEnd 1).copy else text

/-- A column, and a row unless the board has just one. -/
structure Coordinates where
  column : Formula
  /-- The column is half of its formula. -/
  isHalved : Bool := false
  row : Option Formula

namespace Coordinates

/-- `n-1`, `(k,2)` or `((n+1)/2,2)`. -/
def parse? (text : String) : Option Coordinates := do
  let column :: rest := (withoutBrackets text).splitOn "," | none
  guard (rest.length ≤ 1)
  let row ← rest.head?.mapM Formula.parse?
  let some above := (column.dropSuffix? "/2").map (·.copy) | return ⟨← Formula.parse? column, false, row⟩
  let doubled ← Formula.term? above <|> if withoutBrackets above = above then none else Formula.parse? (withoutBrackets above)
  guard !doubled.isFixed
  return ⟨doubled, true, row⟩

variable (c : Coordinates)

def formulas : List Formula := c.column :: c.row.toList

def text : String :=
  let own := c.column.text
  let column := if !c.isHalved then own else if own.length = 1 then own ++ "/2" else s!"({own})/2"
  c.row.elim column fun row => s!"({column},{row.text})"

/-- `none` unless it is whole on all these members. -/
def column? (m : Members) : Option Linear :=
  let x := m.value c.column
  if !c.isHalved then x else if [x.base, x.n, x.k].all (· % 2 = 0) then some ⟨x.base / 2, x.n / 2, x.k / 2⟩ else none

/-- On the base of these members. -/
def point? (m : Members) : Option Point := return ((← c.column? m).base, c.row.elim 1 (m.value · |>.base))

def member? (base : Int × Int) : Option Coordinates := do
  let (i, j) ← c.point? { base }
  return ⟨.const i, false, c.row.map fun _ => .const j⟩

def map (f : Formula → Formula) : Coordinates := { c with column := f c.column, row := c.row.map f }

end Coordinates

/-- A vertex of one board. -/
inductive Locator
  | at (c : Coordinates)
  | named (name : String)

def Locator.coordinates? : Locator → Option Coordinates | .at c => c | .named _ => none
def Locator.map (f : Formula → Formula) : Locator → Locator | .at c => .at (c.map f) | other => other
def Locator.text : Locator → String | .at c => c.text | .named name => name

/-- One board of a sum. -/
structure Part where
  kind : String
  sizes : List Formula := []
  ends : List End := []
  added : List Coordinates := []
  /-- One for each leaf. -/
  stems : List Locator := []
  /-- What follows `edges:`, `g6:`, `s6:`, `trishape:` or `gridshape:`. -/
  body : Option String := none

namespace Part

/-- At each plus that is not within brackets. -/
def items (text : String) : List String :=
  let balanced (item : String) := item.toList.count '(' = item.toList.count ')'
  ((text.splitOn "+").foldl (init := []) fun items next => match items with
    | last :: earlier => if balanced last then next :: items else s!"{last}+{next}" :: earlier
    | [] => [next]).reverse

def hasOneRow (p : Part) : Bool := p.kind = "path" || p.kind = "cycle"

def parse (text : String) : Reading Part := do
  for kind in ["edges", "g6", "s6"] do
    if let some body := text.dropPrefix? (kind ++ ":") then return { kind, body := body.copy }
  let part? : Option Part := do
    let head :: more := items text.toLower | none
    let (more, leaves) := more.span (!·.startsWith "leaf(")
    let (ends, added) := more.span (!·.startsWith "(")
    let kind :: body := head.splitOn ":" | none
    let p : Part := { kind, ends := ← ends.mapM End.parse? }
    let point (text : String) := (Coordinates.parse? text).filter fun c => c.text = text
    let stems ← leaves.mapM fun leaf => do
      guard (leaf.startsWith "leaf(" && leaf.endsWith ")")
      let own := withoutBrackets (leaf.drop 4).copy
      if own.contains ',' then .at <$> point s!"({own})"
      else if p.hasOneRow && !own.startsWith "leaf" then .at <$> point own else some (.named own)
    let p := { p with stems, added := ← added.mapM fun text => (point text).filter (·.row.isSome) }
    match body with
    | [] => return p
    | [body] =>
      if kind = "trishape" || kind = "gridshape" then return { p with body }
      return { p with sizes := ← ((body.replace "x" ",").splitOn ",").mapM Formula.term? }
    | _ => none
  part?.elim (refuse s!"{cite text} is not the name of a board as prove writes one") pure

def formulas (p : Part) : List Formula := p.sizes ++ p.ends.map (·.count)
def grows (p : Part) : Bool := !p.formulas.all (·.isFixed)
def places (p : Part) : List Coordinates := p.added ++ p.stems.filterMap (·.coordinates?)

def map (p : Part) (f : Formula → Formula) : Part :=
  { p with sizes := p.sizes.map f, ends := p.ends.map fun e => { e with count := f e.count }
           added := p.added.map (·.map f), stems := p.stems.map (·.map f) }

/-- The added points in the order of their places on the base. -/
def sortedPoints (p : Part) (m : Members) : List Coordinates :=
  let order (c : Coordinates) := (c.point? m).elim [] fun (i, j) => [i, j]
  p.added.mergeSort (order · ≤ order ·)

/-- `none` if a place in the middle is not whole. -/
def member? (p : Part) (base : Int × Int) : Option Part := do
  if !p.grows then return p
  return { p.map (Members.value { base }) with
    added := ← (p.sortedPoints { base }).mapM (·.member? base)
    stems := ← p.stems.mapM fun | .at c => .at <$> c.member? base | named => named }

/-- As `prove` spells it. -/
def text (p : Part) : String :=
  let order (e : End) := [e.onRight.toNat, e.row, e.primes]
  let ends := ((p.ends.filter (·.count ≠ .const 0)).mergeSort (order · ≤ order ·)).map fun e =>
    s!"+{if e.count = .const 1 then "" else e.count.text}{e.name}"
  let body := p.body.getD (",".intercalate (p.sizes.map (·.text)) ++ String.join ends)
  let leaves := p.stems.map fun stem => if stem.text.contains ',' then s!"leaf{stem.text}" else s!"leaf({stem.text})"
  "+".intercalate ((if body.isEmpty then p.kind else s!"{p.kind}:{body}") :: p.added.map (·.text) ++ leaves)

end Part

def parseSum (text : String) : Reading (List Part) := (text.splitOn " + ").mapM Part.parse
def sumText (parts : List Part) : String := " + ".intercalate (parts.map (·.text))

end Snort
