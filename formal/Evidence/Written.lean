import Evidence.Play
import Reader.Marks
/-! # A win and its induction, as a certificate writes them -/
namespace Snort

/-- The twin of an imagined vertex is its negative. -/
inductive Image
  | real (v : Nat)
  | imagined (x : Int)
  deriving DecidableEq, Hashable, Inhabited

def Image.twin : Image → Image
  | .imagined x => .imagined (-x)
  | image => image

structure WrittenUse where
  claim : Int
  length : Int := 0
  images : Array Image
  deriving Inhabited

structure WrittenExchange where
  move : Option Nat
  answer : Option Nat
  uses : List WrittenUse

/-- With no lanes, its width is 0. -/
structure WrittenClaim where
  size : Nat
  edges : Pairs := []
  marks : List (Mark × Nat)
  spare : Int
  strategies : List Play
  width : Nat := 0
  lanes : List (List Nat) := []
  pivots : List Nat := []
  exchanges : List WrittenExchange := []
  deriving Inhabited

structure WrittenInduction where
  claims : Array WrittenClaim := #[]
  uses : List WrittenUse := []

structure WrittenWin where
  firstMove : Option Nat
  stretches : Pairs
  play : Play
  induction : WrittenInduction

def WrittenUse.readAll (f : Field) (b : Base) : Reading (List WrittenUse) := do
  (← f.list).toList.mapM fun use => do
    use.allow ["claim", "length", "images"]
    let claim ← (← use.get "claim").number
    let length := (← (use.get? "length").mapM (·.number)).getD 0
    let images ← (← (← use.get "images").list).mapM fun item => do
      if item.value matches .text _ then return .real (← item.vertex b)
      if (← item.number) = 0 then item.expected "made of names, and of numbers other than 0"
      return .imagined (← item.number)
    return ⟨claim, length, images⟩

def WrittenExchange.read (f : Field) (b : Base) : Reading WrittenExchange := do
  f.allow ["move", "answer", "uses"]
  let vertex key := (f.get? key).mapM (·.vertex b)
  return ⟨← vertex "move", ← vertex "answer", ← WrittenUse.readAll (← f.get "uses") b⟩

def WrittenClaim.read (f : Field) : Reading WrittenClaim := do
  f.allow ["vertices", "edges", "marks", "spare", "strategies", "width", "lanes", "pivots", "exchanges"]
  let size ← (← f.get "vertices").number
  unless 0 ≤ size && size ≤ 1024 do (← f.get "vertices").expected "a number from 0 to 1024"
  let names (length : Nat) := (Array.range (size.toNat + 2 * length)).map toString
  let atLength (length : Nat) : Reading Base := do (← Named.ofGraph ⟨names length, []⟩).toBase
  let spare ← (← f.get "spare").number
  let b ← atLength 0
  let edges ← (← f.get "edges").pairs b
  discard (Named.ofGraph ⟨names 0, edges⟩)
  let marks ← (← Mark.read f).mapM fun (mark, name) => do
    unless mark = .tintLeft || mark = .tintRight do (← f.get "marks").expected "tints alone in a claim"
    return (mark, ← Field.vertex ⟨mark.key, .text name⟩ b)
  let mut c : WrittenClaim := { size := size.toNat, edges, marks, spare, strategies := [] }
  if ["width", "lanes", "pivots", "exchanges"].any (f.get? · |>.isSome) then
    let width ← (← f.get "width").number
    unless width = 1 || width = 2 do (← f.get "width").expected "1 or 2"
    let (one, other) ← (← f.get "lanes").pair (·.vertices b)
    c := { c with width := width.toNat, lanes := [one, other] }
  let strategies ← (← (← f.get "strategies").list 64).mapIdxM fun length one =>
    do Play.readStrategy one (← atLength length)
  c := { c with strategies := strategies.toList }
  if c.width = 0 then return c
  let b ← atLength strategies.size
  let (one, other) ← (← f.get "pivots").pair (·.vertex b)
  return { c with pivots := [one, other], exchanges :=
    ← (← (← f.get "exchanges").list).toList.mapM (WrittenExchange.read · b) }

def WrittenWin.read (f : Field) (b : Base) : Reading WrittenWin := do
  f.allow ["first_move", "stretches", "pairing", "split", "strategy", "induction"]
  let win : WrittenWin := ⟨← (f.get? "first_move").mapM (·.vertex b),
    (← (f.get? "stretches").mapM (·.pairs b)).getD [], ← Play.read f b, {}⟩
  let some induction := f.get? "induction" | return win
  induction.allow ["claims", "uses"]
  let claims ← (← (← induction.get "claims").list).mapM WrittenClaim.read
  let uses ← WrittenUse.readAll (← induction.get "uses") b
  unless win.play matches .strategy .. do refute "an induction needs a strategy"
  return { win with induction := ⟨claims, uses⟩ }

end Snort
