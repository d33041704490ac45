import Segments.Table
/-!
# Tables of segments for the kernel, as data

The kernel is quick only at arithmetic on large numbers. So a position on up to three rows of triangles is two numbers, with
four bits to a column, and one bound is proved for a whole set of lengths at once.
Hints name each reply and each bound that is used.
-/
namespace Snort.Packed

/-- The options of each player. The point (i,j) is the bit 4(i − 1) + j − 1, or any translate of that. -/
structure Strip where
  hers : Mask
  his : Mask
  deriving DecidableEq, Hashable, Inhabited

/-- Its member of length n has the four bits from `cut` on n more times. -/
structure Run where
  strip : Strip
  cut : Nat
  deriving DecidableEq, Hashable, Inhabited

/-- A `Choice` whose worth is `gain − loss`. -/
structure Wall where
  first : Bool
  switches : Mask
  tax : Nat
  gain : Nat
  loss : Nat
  deriving DecidableEq, Inhabited

def Wall.choice (w : Wall) : Choice := ⟨w.first, w.switches, w.tax, w.gain - w.loss⟩

structure Fact where
  wall : Wall
  lengths : Mask
  deriving Inhabited

structure Line where
  ahead : Run
  /-- Either `ahead`, or its half-turn, which takes the bit v to `top − v`. -/
  back : Run
  top : Nat
  cycle : Repeat
  /-- Each may rest on those after it. -/
  facts : List Fact
  deriving Inhabited

/-- The root has the place 0, and the place i of a branch is the place 2i + 1 or 2i + 2 of the whole. -/
inductive Lines
  | none
  | node (line : Line) (odd even : Lines)

structure Table where
  switches : List Nat
  /-- In a long run, she replies to a move as if so many columns lay on each side of it. -/
  margin : Nat
  lines : Lines

/-! ## Hints. Nothing in them is trusted -/

/-- A member of the line at this place, moved up by `shift` bits. -/
structure Part where
  place : Nat
  turned : Bool
  length : Nat
  shift : Nat
  deriving Inhabited

/-- Her move, if she makes one, and the parts that are left. She gives up her options outside them. -/
structure Result where
  answer : Option Nat
  parts : List Part
  deriving Inhabited

/-- A result, with the place of one fact for each of its parts. -/
structure Reason where
  result : Result
  facts : List Nat
  deriving Inhabited

/-- A column that stands any number of times more. With the period 0, that number is less than the start. -/
structure Variable where
  cut : Nat
  cycle : Repeat
  deriving Inhabited

def Variable.none : Variable := ⟨4096, ⟨1, 0⟩⟩

structure HisMove where
  vertex : Nat
  /-- For each fact that is wanted. -/
  reasons : List (List Reason)

structure HerMove where
  length : Nat
  more : Variable
  reason : Reason
  deriving Inhabited

structure LineHints where
  /-- For each fact. -/
  hers : List (List HerMove)
  /-- For each length below twice the margin. -/
  short : List (List HisMove)
  /-- Before the middle column of that length, in it, and after it. -/
  before : List HisMove
  middle : List HisMove
  after : List HisMove

/-- Why a board with up to two variables has a wall. -/
structure BoardHints where
  one : Repeat
  two : Repeat
  reasons : List Reason
  deriving Inhabited

end Snort.Packed
