import Checker.Strategy
import Reader.Base
/-! # A win, as a certificate writes it -/
namespace Snort

/-- A `pairing` node lacks the frontier's pairs, and a `stars` node its gains and their order. -/
inductive Play
  | pairing (pairs : Pairs)
  | split (ignored : List Nat) (ignoredEdges : Pairs) (one other : List Nat)
  | strategy (vertices : Array Nat) (nodes : Array Node)

structure WrittenWin where
  firstMove : Option Nat
  stretches : Pairs
  play : Play

namespace Node

def mask? (digits : String) : Option Mask :=
  (digits.foldl (fun a c => do 16 * (← a) + (← Json.hexDigit? c)) (some 0)).filter
    fun a => a.log2 < 1024

def spare? (word : String) : Option Int :=
  if word.startsWith "-" then ((natural? (word.drop 1).copy).filter (· ≤ 2 ^ 15)).map (-Int.ofNat ·)
  else ((natural? word).filter (· < 2 ^ 15)).map .ofNat

def halves? (item : String) : Option (String × Nat) := do
  let [one, other] := item.splitOn ":" | none
  return (one, ← natural? other)

def rule? (items : List String) : String → Option (Option Rule)
  | "replies" => some <| .replies <$> items.mapM fun item => do
    let (answer, node) ← halves? item
    return ⟨← if answer = "spare" then some none else some <$> natural? answer, node⟩
  | "pairing" => some <| .pairing <$> items.mapM fun item => do
    let (move, answer) ← halves? item
    return (← natural? move, answer)
  | "sum" => some do
    let [one, other] ← items.mapM natural? | none
    return .sum one other
  | "stars" => some <| .stars <$> items.mapM fun item => (⟨·, 0⟩) <$> natural? item
  | _ => none

def read (f : Field) : Reading Node := do
  let line ← f.text
  let unreadable : Unit → Reading Node := fun _ => refuse s!"the node {cite line} cannot be read"
  if line.utf8ByteSize > 20000 then return ← unreadable ()
  let name :: hers :: his :: spare :: items :=
    ((line.split Char.isWhitespace).toList.filter (!·.isEmpty)).map (·.copy) | unreadable ()
  let some rule := rule? items name | refuse s!"this checker does not cover the rule {cite name}"
  let (some hers, some his, some spare, some rule, true) :=
    (mask? hers, mask? his, spare? spare, rule, decide (items.length ≤ 1025)) | unreadable ()
  return ⟨⟨hers, his, spare⟩, rule⟩

end Node

def Play.read (win : Field) (b : Base) : Reading Play := do
  match win.get? "pairing", win.get? "split", win.get? "strategy" with
  | some f, none, none => return .pairing (← f.pairs b)
  | none, some f, none =>
    f.allow ["ignore", "ignore_edges", "halves"]
    let (one, other) ← (← f.get "halves").pair pure
    return .split (← (← f.get "ignore").vertices b) (← (← f.get "ignore_edges").pairs b)
      (← one.vertices b) (← other.vertices b)
  | none, none, some f =>
    f.allow ["vertices", "nodes"]
    return .strategy (← (← (← f.get "vertices").list 1024).mapM (·.vertex b))
      (← (← (← f.get "nodes").list 5000000).mapM Node.read)
  | _, _, _ => win.expected "an object with exactly one of pairing, split and strategy"

def WrittenWin.read (f : Field) (b : Base) : Reading WrittenWin := do
  f.allow ["first_move", "stretches", "pairing", "split", "strategy"]
  return ⟨← (f.get? "first_move").mapM (·.vertex b), (← (f.get? "stretches").mapM (·.pairs b)).getD [],
    ← Play.read f b⟩

end Snort
