import Statement
/-!
# What it means that `snortlab-verified` accepts a claim

A claim is about a *shape*: a marked board for each pair `t` of natural numbers, which say how many
steps of n and of k it lies beyond the base. A single board is a shape that does not depend on `t`.
-/
namespace Snort

abbrev Steps := Nat × Nat

/-- A column or a distance: its value on the base, and its tag. -/
structure Linear where
  base : Int
  n : Int
  k : Int
  deriving DecidableEq, Inhabited

def Linear.at (x : Linear) (t : Steps) : Int := x.base + x.n * t.1 + x.k * t.2

/-- A row and a column. The boards of a sum have different rows, and a graph that lies on no lattice
has a row for each vertex. -/
abbrev Site := Nat × Int

structure Spot where
  row : Nat
  column : Linear
  deriving DecidableEq, Inhabited

def Spot.at (s : Spot) (t : Steps) : Site := (s.row, s.column.at t)

structure Span where
  first : Linear
  last : Linear
  deriving DecidableEq, Inhabited

def Span.Has (s : Span) (t : Steps) (i : Int) : Prop := s.first.at t ≤ i ∧ i ≤ s.last.at t

/-- Joins each point of a row to the one in `row` that is `shift` columns further on. -/
structure Link where
  row : Nat
  shift : Linear
  deriving DecidableEq

structure Row where
  spans : List Span
  links : List Link

/-- One player's marks. A removed vertex has both players' tints. -/
structure Marks where
  stones : List Spot := []
  tints : List Spot := []
  deriving DecidableEq

structure Shape where
  rows : Array Row
  left : Marks := {}
  right : Marks := {}

/-- A tint is a stone beyond the edge of the board, which is next to one vertex only. -/
inductive Vertex
  | site (p : Site)
  | beside (p : Site)

namespace Shape
variable (S : Shape) (t : Steps)

def row (r : Nat) : Row := S.rows.getD r ⟨[], []⟩

def Has (p : Site) : Prop := ∃ s ∈ (S.row p.1).spans, s.Has t p.2

def Joins : Vertex → Vertex → Prop
  | .site p, .site q => p ≠ q ∧ ∃ l ∈ (S.row p.1).links, q = (l.row, p.2 + l.shift.at t)
  | .site p, .beside q => p = q
  | .beside _, _ => False

def board : Board Vertex where
  mem v := ∃ p, S.Has t p ∧ .site p = v
  adj v w := S.Joins t v w ∨ S.Joins t w v
  symm _ _ := Or.symm

end Shape

def Marks.at (m : Marks) (t : Steps) : List Vertex :=
  m.stones.map (.site <| ·.at t) ++ m.tints.map (.beside <| ·.at t)

inductive Outcome | N | P | L | R
  deriving DecidableEq, Inhabited

def Outcome.Holds {V : Type} (G : Board V) (left right : List V) : Outcome → Prop
  | .N => Wins G left right ∧ Wins G right left
  | .P => Loses G left right ∧ Loses G right left
  | .L => Wins G left right ∧ Loses G right left
  | .R => Loses G left right ∧ Wins G right left

structure Claim where
  shape : Shape
  outcome : Outcome

def Claim.Holds (c : Claim) : Prop :=
  ∀ t, c.outcome.Holds (c.shape.board t) (c.shape.left.at t) (c.shape.right.at t)

/-- Bounds on the temperature and on the mean. -/
structure Estimate where
  leastTemperature : Rat
  greatestTemperature : Option Rat
  leastMean : Option Rat
  greatestMean : Option Rat
  deriving DecidableEq

def Estimate.Holds (e : Estimate) (S : Shape) : Prop := ∀ t,
  let G := (S.board t).game (S.left.at t) (S.right.at t)
  (∀ tax ≥ 0, tax < e.leastTemperature → G.leftWall tax ≠ G.rightWall tax) ∧
  (∀ τ ∈ e.greatestTemperature, ∀ tax ≥ τ, G.leftWall tax = G.rightWall tax) ∧
  (∀ m ∈ e.leastMean, m ≤ G.mean) ∧ ∀ m ∈ e.greatestMean, G.mean ≤ m

end Snort
