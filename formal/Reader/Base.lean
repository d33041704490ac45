import Reader.Boards
import Reader.Json
/-! # One board with its vertices numbered, and finding them by name -/
namespace Snort

def Spot.site (s : Spot) : Site := (s.row, s.column.base)

/-- The base of a `Named`, with its vertices numbered. -/
structure Base extends Named where
  byName : Std.HashMap String Nat
  byAlias : Std.HashMap String Nat
  bySite : Std.HashMap Site Nat
  neighbours : Array (List Nat)

def Named.toBase (b : Named) : Reading Base := do
  let mut byName : Std.HashMap String Nat := {}
  let mut bySite : Std.HashMap Site Nat := {}
  for ((name, spot), v) in b.vertices.zipIdx do
    if byName.contains name then refuse s!"vertex {cite name} is named twice"
    (byName, bySite) := (byName.insert name v, bySite.insert spot.site v)
  let mut (neighbours, ends) := (#[], 0)
  for ((_, spot), v) in b.vertices.zipIdx do
    let reached := (Shape.row ⟨b.rows, {}, {}⟩ spot.row).links.filterMap fun l =>
      bySite[(l.row, spot.column.base + l.shift.base)]?.filter (· ≠ v)
    let own := reached.mergeSort.eraseReps
    (neighbours, ends) := (neighbours.push own, ends + own.length)
    requireRoom 0 (ends / 2)
  let byAlias := .ofList (b.aliases.toList.map fun (name, spot) => (name, bySite[spot.site]!))
  return { b with byName, byAlias, bySite, neighbours }

namespace Base
variable (b : Base)

def size : Nat := b.vertices.size
def spot (v : Nat) : Spot := b.vertices[v]!.2
def name (v : Nat) : String := cite b.vertices[v]!.1

def vertexAt? (row : Nat) (s : Span) : Option Nat := if s.first = s.last then b.bySite[(row, s.first.base)]? else none

/-- By its name, or as the command line would take it: `4,2`, `r3p`, or an end vertex's coordinates. -/
def find? (text : String) : Option Nat := b.byName[text]? <|> b.byName[text.trimAscii.copy]? <|> do
  let chars := text.toLower.toList
  let words := (chars.splitBy (·.isWhitespace == ·.isWhitespace)).filter (!·.any Char.isWhitespace)
  guard ((words.zip words.tail).all fun (x, y) => !(x.getLast?.any Char.isDigit && y.head?.any Char.isDigit))
  let form := words.flatten.map fun c => if "p′’".contains c then '\'' else c
  let (own, part) := form.reverse.span (· ≠ ':')
  let form := String.ofList <|
    if form.contains ',' && own.head? ≠ some ')' then part.reverse ++ '(' :: own.reverse ++ [')'] else form
  b.byAlias[form]? <|> do
    guard (form.endsWith ")" && form.all fun c : Char => c.isDigit || ":(,-)".contains c)
    b.byName[form]?

end Base

abbrev Pairs := List (Nat × Nat)

def Field.vertex (f : Field) (b : Base) : Reading Nat := do
  let name ← f.text
  (b.find? name).elim (refute s!"{cite f.name} names {cite name}, which is not on the board") pure

def Field.vertices (f : Field) (b : Base) : Reading (List Nat) := do (← f.list).toList.mapM (·.vertex b)
def Field.pairs (f : Field) (b : Base) : Reading Pairs := do (← f.list).toList.mapM (·.pair (·.vertex b))

end Snort
