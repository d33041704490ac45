import Checker.Strategy
import Reader.Base
/-! # How a window is played, as a certificate writes it -/
namespace Snort

/-- A `pairing` node lacks the frontier's pairs, and a `stars` node its gains and their order. -/
inductive Play
  | pairing (pairs : Pairs)
  | split (ignored : List Nat) (ignoredEdges : Pairs) (one other : List Nat)
  | strategy (vertices : Array Nat) (strategy : Strategy)

def words (text : String) : List String := ((text.split Char.isWhitespace).toList.filter (!·.isEmpty)).map (·.copy)

namespace Node

def mask? (digits : String) : Option Mask :=
  (digits.foldl (fun a c => do 16 * (← a) + (← Json.hexDigit? c)) (some 0)).filter
    fun a => a.log2 < 1024

/-- A number that fits so many bits, with its sign. -/
def signed? (bits : Nat) (word : String) : Option Int :=
  if word.startsWith "-" then ((natural? (word.drop 1).copy).filter (· ≤ 2 ^ (bits - 1))).map (-Int.ofNat ·)
  else ((natural? word).filter (· < 2 ^ (bits - 1))).map .ofNat

def halves? (item : String) : Option (String × String) := do
  let [one, other] := item.splitOn ":" | none
  return (one, other)

def answer? (absent word : String) : Option (Option Nat) := if word = absent then some none else some <$> natural? word

def stars? (items : List String) : Option (List (Star Nat)) := items.mapM fun item => (⟨·, 0⟩) <$> natural? item

def rule? (items : List String) : String → Option (Option Rule)
  | "replies" => some <| .replies <$> items.mapM fun item => do
    let (answer, node) ← halves? item
    return ⟨← answer? "spare" answer, ← natural? node⟩
  | "pairing" => some <| .pairing <$> items.mapM fun item => do
    let (move, answer) ← halves? item
    return (← natural? move, ← natural? answer)
  | "sum" => some do
    let [one, other] ← items.mapM natural? | none
    return .sum one other
  | "stars" => some <| .stars <$> stars? items
  | "taxed" => some <| .taxed <$> items.mapM natural?
  | _ => none

def taxedRule? (items : List String) : String → Option TaxedRule
  | "replies" => .replies <$> items.mapM fun item => do
    let (answer, list) ← halves? item
    return ⟨← answer? "open" answer, ← if list.isEmpty then some [] else (list.splitOn ",").mapM natural?⟩
  | "stars" => .stars <$> stars? items
  | _ => none

/-- What `parse` makes of the line's words. -/
def readLine {α} (f : Field) (parse : List String → Reading (Option α)) : Reading α := do
  let line ← f.text
  if line.utf8ByteSize ≤ 20000 then
    if let some node ← parse (words line) then return node
  refuse s!"the node {cite line} cannot be read"

def read (f : Field) : Reading Node := readLine f fun words => do
  let name :: hers :: his :: spare :: items := words | return none
  let some rule := rule? items name | refuse s!"this checker does not cover the rule {cite name}"
  return do
    guard (items.length ≤ 1025)
    return ⟨⟨← mask? hers, ← mask? his, ← signed? 16 spare⟩, ← rule⟩

def readTaxed (f : Field) : Reading TaxedNode := readLine f fun words => pure do
  let name :: hers :: his :: cost :: tax :: items := words | none
  guard (items.length ≤ 1025)
  return ⟨⟨← mask? hers, ← mask? his, ← signed? 32 cost, ← signed? 32 tax⟩, ← taxedRule? items name⟩

end Node

def Play.readStrategy (f : Field) (b : Base) : Reading Play := do
  f.allow ["vertices", "nodes", "taxed"]
  let taxed ← (f.get? "taxed").mapM fun list => do (← list.list 5000000).mapM Node.readTaxed
  return .strategy (← (← (← f.get "vertices").list 1024).mapM (·.vertex b))
    ⟨← (← (← f.get "nodes").list 5000000).mapM Node.read, taxed.getD #[]⟩

def Play.read (win : Field) (b : Base) : Reading Play := do
  match win.get? "pairing", win.get? "split", win.get? "strategy" with
  | some f, none, none => return .pairing (← f.pairs b)
  | none, some f, none =>
    f.allow ["ignore", "ignore_edges", "halves"]
    let (one, other) ← (← f.get "halves").pair pure
    return .split (← (← f.get "ignore").vertices b) (← (← f.get "ignore_edges").pairs b)
      (← one.vertices b) (← other.vertices b)
  | none, none, some f => readStrategy f b
  | _, _, _ => win.expected "an object with exactly one of pairing, split and strategy"

end Snort
