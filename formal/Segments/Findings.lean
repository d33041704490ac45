import Checker.Check
import Segments.Settings
/-! # What tables say about a board, for every `t` -/
namespace Snort

/-- A component of a board, and the place of its pattern in each table. -/
structure Component where
  segment : Segment
  places : List Nat

/-- A component as Left sees it and as Right does, and a pairing which shows that the two add up to at least 0. -/
structure Twins where
  left : Component
  right : Component
  pairs : List Match

/-- A board as a sum. Nothing in it is trusted. -/
structure Survey where
  parts : List Twins
  /-- For each spare move, whether it is Left's. -/
  spares : List Bool
  /-- Between the board and its parts, as Left sees them and as Right does. -/
  leftPairs : List Match
  rightPairs : List Match

/-- A board as one player sees it. -/
structure View where
  parts : List Component
  spares : List Bool

variable (tables : List SegmentTable)

/-- Its bounds in the `i`-th table. -/
def Component.bounds (part : Component) (T : SegmentTable) (i : Nat) : List Bound :=
  part.segment.bounds (T.pattern (part.places.getD i 0))

namespace View
variable (v : View)

def spare : Int := (v.spares.map (bif · then 1 else -1)).sum

def fits (Q : Setting) (pairs : List Match) : Bool :=
  v.parts.all (·.segment.isLow) &&
  Copying.isPairing (Q.swap :: (v.parts.map Component.segment ++ v.spares.map Segment.spare).map Segment.setting) pairs

/-- Each with the switches of its table. -/
def choices : List (List Nat × Choice) := tables.zipIdx.flatMap fun (T, i) =>
  (v.parts.foldr (fun part sum => Choice.withPart sum (part.bounds T i)) [.ofInt v.spare]).map (T.switches, ·)

def isUntinted : Bool := v.spare = 0 && v.parts.all (·.segment.blocks.all fun (c, _) => c.hers = c.his)

end View

/-- The best lower bounds that some choices give. -/
def bestLeft (choices : List (List Nat × Choice)) (tax : Int) : Option Int :=
  (choices.map fun (switches, c) => c.movingFirst switches 0 tax - tax).max?
def bestRight (choices : List (List Nat × Choice)) (tax : Int) : Option Int :=
  ((choices.filter (!·.2.first)).map fun (switches, c) => c.movingSecond switches 0 tax).max?
def bestMean (choices : List (List Nat × Choice)) (isUntinted : Bool) : Option Int :=
  bif isUntinted then some 0 else ((choices.filter (!·.2.first)).map (·.2.worth)).max?

/-- The least tax at which bounds on the Right scaffolds of a part and of its negative add up to 0. -/
def Bound.coldFrom (one other : Bound) : Option Int :=
  let (room, low, high) := (one.value + other.value, min one.tax other.tax, max one.tax other.tax)
  if !one.first && !other.first && one.switches = 0 && other.switches = 0 && 0 ≤ room
  then some (max 0 (if room ≤ high - low then high - room else (low + high - room + 1) / 2)) else none

namespace Twins
variable (twins : Twins)

def cancel : Bool :=
  twins.left.segment.setting.shape.symmetric && twins.right.segment.setting.shape.symmetric &&
  Copying.isPairing [twins.left.segment.setting.swap, twins.right.segment.setting.swap] twins.pairs

def coldFrom : Option Int :=
  let all (part : Component) := tables.zipIdx.flatMap fun (T, i) => part.bounds T i
  ((all twins.left).flatMap fun one => (all twins.right).filterMap one.coldFrom).min?

end Twins

/-- A sum is no hotter than its hottest part. -/
def coldFrom : List Twins → Option Int
  | [] => some 0
  | twins :: rest => do return max (← twins.coldFrom tables) (← coldFrom rest)

structure Findings where
  /-- Whether Left wins if she starts, and whether Right does if he starts. -/
  leftWins : Option Bool
  rightWins : Option Bool
  estimate : Estimate

def Shape.setting (S : Shape) : Setting := ⟨S, S.barred S.left S.right, S.barred S.right S.left⟩

namespace Survey
variable (s : Survey)

def left : View := ⟨s.parts.map (·.left), s.spares⟩
def right : View := ⟨s.parts.map (·.right), s.spares.map not⟩

def fits (S : Shape) : Bool :=
  S.symmetric && s.left.fits S.setting s.leftPairs && s.right.fits S.setting.swap s.rightPairs && s.parts.all (·.cancel)

def starterWins (own other : List (List Nat × Choice)) : Option Bool :=
  bif (bestLeft own 0).any (0 < ·) then true else bif (bestRight other 0).any (0 < ·) then false else none

/-- A wall needs as much more tax as it is beyond the mean, and the two close in twice as fast. -/
def hotUntil (tax : Int) (left right mean mean' : Option Int) : List Int :=
  ([do return (← left) + (← mean'), do return (← right) + (← mean),
      do return ((← left) + (← right)) / 2].filterMap id).filter (0 < ·)
    |>.map (tax + ·)

def findings : Findings :=
  let (left, right) := (s.left.choices tables, s.right.choices tables)
  let (mean, mean') := (bestMean left s.left.isUntinted, bestMean right s.right.isUntinted)
  let taxes := (0 :: (left ++ right).flatMap fun (switches, c) => c.tax :: switches.map .ofNat).eraseDups
  let hot := taxes.flatMap fun tax => hotUntil tax (bestLeft left tax) (bestLeft right tax) mean mean'
  let cold := taxes.filter fun tax => (bestRight left tax).any fun one => (bestRight right tax).any (0 ≤ one + ·)
  ⟨starterWins left right, starterWins right left, inMoves (hot.max?.getD 0),
      ((coldFrom tables s.parts).toList ++ cold).min?.map inMoves,
    mean.map inMoves, mean'.map (-inMoves ·)⟩

end Survey

end Snort
