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

def termText (f : Formula) : String := if f.n = 1 then "n" else if f.k = 1 then "k" else toString f.base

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

def point? (text : String) : Option Point := do
  let [i, j] ← (((text.drop 1).dropEnd 1).copy.splitOn ",").mapM Formula.parse? | none
  guard (pointName (i.base, j.base) = text)
  return (i.base, j.base)

/-- One board of a sum. -/
structure Part where
  kind : String
  sizes : List Formula := []
  ends : List End := []
  added : List Point := []
  /-- What follows `edges:`, `g6:`, `s6:`, `trishape:` or `gridshape:`. -/
  body : Option String := none

namespace Part

def parse (text : String) : Reading Part := do
  for kind in ["edges", "g6", "s6"] do
    if let some body := text.dropPrefix? (kind ++ ":") then return { kind, body := body.copy }
  let part? : Option Part := do
    let head :: more := text.toLower.splitOn "+" | none
    let (ends, added) := more.span (!·.startsWith "(")
    let p : Part := { kind := head, ends := ← ends.mapM End.parse?, added := ← added.mapM point? }
    match head.splitOn ":" with
    | [_] => return p
    | [kind, body] =>
      if kind = "trishape" || kind = "gridshape" then return { p with kind, body }
      return { p with kind, sizes := ← ((body.replace "x" ",").splitOn ",").mapM Formula.term? }
    | _ => none
  part?.elim (refuse s!"{cite text} is not the name of a board as prove writes one") pure

def formulas (p : Part) : List Formula := p.sizes ++ p.ends.map (·.count)
def grows (p : Part) : Bool := !p.formulas.all (·.isFixed)

def member (p : Part) (base : Int × Int) : Part :=
  let value := Members.value { base }
  { p with sizes := p.sizes.map value, ends := p.ends.map fun e => { e with count := value e.count } }

/-- As `prove` spells it. -/
def text (p : Part) : String :=
  let order (e : End) := [e.onRight.toNat, e.row, e.primes]
  let ends := ((p.ends.filter (·.count ≠ .const 0)).mergeSort (order · ≤ order ·)).map fun e =>
    s!"+{if e.count = .const 1 then "" else e.count.termText}{e.name}"
  let body := p.body.getD (",".intercalate (p.sizes.map (·.termText)) ++ String.join ends)
  "+".intercalate ((if body.isEmpty then p.kind else s!"{p.kind}:{body}") :: p.added.map pointName)

end Part

def parseSum (text : String) : Reading (List Part) := (text.splitOn " + ").mapM Part.parse
def sumText (parts : List Part) : String := " + ".intercalate (parts.map (·.text))

end Snort
