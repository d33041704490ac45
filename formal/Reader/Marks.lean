import Reader.Base
/-! # Stones, tints and removed vertices -/
namespace Snort

inductive Mark | left | right | tintLeft | tintRight | remove
  deriving DecidableEq

namespace Mark

def all : List Mark := [left, right, tintLeft, tintRight, remove]

def key : Mark → String
  | left => "left" | right => "right" | tintLeft => "tint_left" | tintRight => "tint_right" | remove => "remove"

def words : Mark → String
  | left => "coloured blue" | right => "coloured red" | remove => "removed"
  | tintLeft => "tinted for Left" | tintRight => "tinted for Right"

/-- The field `marks` of a board or a family. -/
def read (owner : Field) : Reading (List (Mark × String)) := do
  let some marks := owner.get? "marks" | return []
  marks.allow (all.map key)
  all.flatMapM fun mark => do
    let some names := marks.get? mark.key | return []
    (← names.list).toList.mapM fun name => return (mark, ← name.text)

def having {α} (marks : List (Mark × α)) (kinds : List Mark) : List α :=
  (marks.filter (kinds.contains ·.1)).map (·.2)

def text (marks : List (Mark × String)) : String :=
  let lists := all.filterMap fun mark => match having marks [mark] with
    | [] => none
    | names => s!"{" ".intercalate (names.map quote)} {mark.words}"
  if lists.isEmpty then "" else s!", with {"; ".intercalate lists},"

end Mark

def Named.shape (b : Named) (marks : List (Mark × Spot)) : Shape where
  rows := b.rows
  left := ⟨Mark.having marks [.left], Mark.having marks [.tintLeft, .remove]⟩
  right := ⟨Mark.having marks [.right], Mark.having marks [.tintRight, .remove]⟩

namespace Base
variable (b : Base) (marks : List (Mark × Nat))

def setOf (vertices : List Nat) : Array Bool := vertices.foldl (·.set! · true) (.replicate b.size false)

/-- What the other player's marks, or a removal, take from Left or from Right. -/
def taken (fromLeft : Bool) : List Nat :=
  let (stone, tint) : Mark × Mark := if fromLeft then (.right, .tintRight) else (.left, .tintLeft)
  Mark.having marks [stone, tint, .remove] ++ (Mark.having marks [stone]).flatMap (b.neighbours[·]!)

def options (ofLeft : Bool) : Array Bool :=
  (b.setOf (b.taken marks ofLeft ++ Mark.having marks [.left, .right])).map not

/-- A stone that stands where its player may not colour. -/
def clash? : Option Nat := [true, false].findSome? fun isLeft =>
  let taken := b.setOf (b.taken marks isLeft)
  (Mark.having marks [if isLeft then .left else .right]).find? (taken[·]!)

end Base
end Snort
