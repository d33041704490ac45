/-!
# Snort, the boards of "Snort Played on Triangular Grids", and what is claimed about them

This file imports nothing. `Theorems.lean` proves each claim, but for the one that `Chain.lean` does.
-/
namespace Snort

/-! ## The game -/

/-- A graph: which things are its vertices, and which are neighbours. -/
structure Board (V : Type) where
  mem : V → Prop
  adj : V → V → Prop
  symm : ∀ v w, adj v w → adj w v

variable {V : Type}

/-- `v` is on the board, uncoloured, and next to none of the opponent's stones. -/
def Legal (G : Board V) (mine theirs : List V) (v : V) : Prop :=
  G.mem v ∧ v ∉ mine ∧ v ∉ theirs ∧ ∀ w ∈ theirs, ¬ G.adj v w

mutual
/-- The player to move, who has the stones `mine`, can force a win. -/
inductive Wins (G : Board V) : List V → List V → Prop
  | move {mine theirs} v : Legal G mine theirs v → Loses G theirs (v :: mine) → Wins G mine theirs
/-- Every move of the player to move, if she has any, lets the other win. -/
inductive Loses (G : Board V) : List V → List V → Prop
  | all {mine theirs} :
    (∀ v, Legal G mine theirs v → Wins G theirs (v :: mine)) → Loses G mine theirs
end

def Board.Finite (G : Board V) : Prop := ∃ all : List V, ∀ v, G.mem v → v ∈ all

/-! ## The boards -/

abbrev Point := Int × Int

/-- The points (i,j) with 1 ≤ i ≤ n and 1 ≤ j ≤ m, and the `ends`. Neighbours differ by a step. -/
def lattice (steps : List Point) (n m : Nat) (ends : List Point) : Board Point where
  mem := fun (i, j) => (1 ≤ i ∧ i ≤ n ∧ 1 ≤ j ∧ j ≤ m) ∨ (i, j) ∈ ends
  adj := fun (i, j) (i', j') => (i' - i, j' - j) ∈ steps ∨ (i - i', j - j') ∈ steps
  symm := fun _ _ => Or.symm

def tri := lattice [(1, 0), (0, 1), (1, 1)]
def grid := lattice [(1, 0), (0, 1)]

/-! ## The claims

The paper's end vertices are Lⱼ = (0,j), Rⱼ = (n+1,j) and R₃′ = (n+2,3). -/

/-- The paper's open case: the first player wins `tri:n,3+R2+R3`, for odd n too. -/
def OpenCase := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 [(n+1, 2), (n+1, 3)]) [] []

def Example_1_1 := Wins (tri 6 1 []) [] []

/-- Copycat. The vertices that anyone may still colour fall into two halves with no edge between
them, which `s` swaps, keeping edges. The second player may colour the copy of whatever the first
may. Then the first loses. -/
def Proposition_1_4 :=
  ∀ (V : Type) (G : Board V) (mine theirs : List V) (half : V → Bool) (s : V → V),
  let free v := Legal G mine theirs v ∨ Legal G theirs mine v
  G.Finite →
  (∀ v, free v → half (s v) ≠ half v ∧ s (s v) = v) →
  (∀ v w, free v → free w → G.adj v w → half v = half w ∧ G.adj (s v) (s w)) →
  (∀ v, Legal G mine theirs v → Legal G theirs mine (s v)) →
  Loses G mine theirs

def Proposition_2_1 := ∀ n : Nat, n ≥ 1 → Wins (tri n 2 []) [] [] ∧ Wins (tri n 2 [(n+1, 2)]) [] []
def Lemma_3_1 := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 []) [] []
def Lemma_3_2 := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 [(0, 1), (n+1, 2), (n+1, 3)]) [] []
def Lemma_3_3 := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 [(0, 1), (n+1, 3)]) [] []
def Lemma_3_4 := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 [(0, 1), (0, 2), (n+1, 2), (n+1, 3)]) [] []
def Lemma_3_5 := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 [(n+1, 2), (n+1, 3), (n+2, 3)]) [] []
def Lemma_3_6 := ∀ n : Nat, n ≥ 1 → Wins (tri n 3 [(n+1, 3)]) [] []
def Lemma_3_7 := ∀ n : Nat, n ≥ 1 → n % 2 = 0 → Wins (tri n 3 [(n+1, 2), (n+1, 3)]) [] []
def Theorem_3_8 := Lemma_3_1 ∧ Lemma_3_2 ∧ Lemma_3_3 ∧ Lemma_3_4 ∧ Lemma_3_5 ∧ Lemma_3_6 ∧ Lemma_3_7

/-- The paper leaves wider grids to future work. -/
def EveryGrid := ∀ n m : Nat, n ≥ 1 → m ≥ 1 → Wins (tri n m []) [] []

/-- `tri:n,3+kR2+kR3`: rows 2 and 3 go on for k more columns. -/
def chain (n k : Nat) := tri n 3 ((List.range k).flatMap fun i : Nat => [(n+1+i, 2), (n+1+i, 3)])

/-- The paper's suggestion of a chain of triangles. -/
def ChainOfTriangles := ∀ n k : Nat, n ≥ 1 → k ≥ 1 → Wins (chain n k) [] []

/-- The definitions can also say no. -/
def SquareIsLost := Loses (grid 2 2 []) [] [] ∧ ¬ Wins (grid 2 2 []) [] []

/-- `tri:3,3+R2+R3` has 11 vertices and 21 edges, each of which is counted from both ends. -/
def SmallMember :=
  let G := tri 3 3 [(4, 2), (4, 3)]
  (∃ all : List Point, all.Nodup ∧ all.length = 11 ∧ ∀ v, v ∈ all ↔ G.mem v) ∧
  (∃ all : List (Point × Point), all.Nodup ∧ all.length = 2 * 21 ∧
    ∀ v w, (v, w) ∈ all ↔ G.mem v ∧ G.mem w ∧ G.adj v w)

/-! ## Walls, means and temperatures

Compare Conway's *On Numbers and Games*, or Siegel's *Combinatorial Game Theory*. -/

/-- A short game, by its Left and its Right options. -/
structure Game where
  left : List Game
  right : List Game

namespace Game

/-- G ≤ H unless H ≤ some Gᴸ, or some Hᴿ ≤ G. -/
def le : Game → Game → Prop
  | ⟨gL, gR⟩, ⟨hL, hR⟩ => (∀ g ∈ gL, ¬ le ⟨hL, hR⟩ g) ∧ (∀ h ∈ hR, ¬ le h ⟨gL, gR⟩)
termination_by G H => sizeOf G + sizeOf H
decreasing_by all_goals grind [→ List.sizeOf_lt_of_mem]

/-- G + H = {Gᴸ + H, G + Hᴸ | Gᴿ + H, G + Hᴿ}. -/
def add : Game → Game → Game
  | ⟨gL, gR⟩, ⟨hL, hR⟩ =>
    ⟨gL.map (add · ⟨hL, hR⟩) ++ hL.map (add ⟨gL, gR⟩ ·),
     gR.map (add · ⟨hL, hR⟩) ++ hR.map (add ⟨gL, gR⟩ ·)⟩

instance : LE Game := ⟨le⟩
instance : Add Game := ⟨add⟩

def integer (k : Int) : Game :=
  ⟨if 0 < k then [integer (k - 1)] else [], if k < 0 then [integer (k + 1)] else []⟩
termination_by k.natAbs

def copies (G : Game) : Nat → Game
  | 0 => integer 0
  | n + 1 => G.copies n + G

/-- The sum of n copies of G stays within a fixed distance of n times the mean. -/
def HasMean (G : Game) (m : Rat) : Prop :=
  ∃ c : Rat, ∀ n : Nat, ∃ low high : Int,
    integer low ≤ G.copies n ∧ G.copies n ≤ integer high ∧ n * m - c ≤ low ∧ high ≤ n * m + c

open Classical in
/-- Every game has one, by `MeanValueTheorem` below. -/
noncomputable def mean (G : Game) : Rat := if h : ∃ m, G.HasMean m then h.choose else 0

mutual
/-- At the tax `t`: the greatest of the mean and each Rₜ(Gᴸ) − t. -/
noncomputable def leftWall (t : Rat) : Game → Rat
  | ⟨gL, gR⟩ => (gL.map (rightWall t · - t)).foldr max (mean ⟨gL, gR⟩)
/-- The least of the mean and each Lₜ(Gᴿ) + t. -/
noncomputable def rightWall (t : Rat) : Game → Rat
  | ⟨gL, gR⟩ => (gR.map (leftWall t · + t)).foldr min (mean ⟨gL, gR⟩)
end

/-- The least tax from 0 on at which the walls meet. So here a number has the temperature 0. -/
def HasTemperature (G : Game) (τ : Rat) : Prop :=
  0 ≤ τ ∧ ∀ t ≥ 0, G.leftWall t = G.rightWall t ↔ τ ≤ t

end Game

open Classical in
/-- The plays of up to so many moves, on the vertices `all`. -/
noncomputable def Board.tree (G : Board V) (all left right : List V) : Nat → Game
  | 0 => ⟨[], []⟩
  | n + 1 => ⟨(all.filter (Legal G left right ·)).map fun v => G.tree all (v :: left) right n,
              (all.filter (Legal G right left ·)).map fun v => G.tree all left (v :: right) n⟩

/-- A finite board with Left's and Right's stones, as a game. No play has more moves than it has vertices. -/
noncomputable def Board.game (G : Board V) (left right : List V) : Game :=
  let all := Classical.epsilon fun all : List V => ∀ v, G.mem v → v ∈ all
  G.tree all left right all.length

def MeanValueTheorem := ∀ G : Game, G.HasMean G.mean

/-- These are the walls as they are usually drawn. While some Rₜ(Gᴸ) − t is at least some Lₜ(Gᴿ) + t,
each wall is its scaffold. Where none is, both are the mast. -/
def WallsFollowScaffolds := ∀ (G : Game) (t : Rat), 0 ≤ t →
  let crossed := ∀ a ∈ G.left, ∀ b ∈ G.right, a.rightWall t - t < b.leftWall t + t
  (¬ crossed → (∃ a ∈ G.left, G.leftWall t = a.rightWall t - t) ∧
    (∃ b ∈ G.right, G.rightWall t = b.leftWall t + t)) ∧
  (crossed → G.leftWall t = G.mean ∧ G.rightWall t = G.mean)

/-- If the Left wall is positive at some tax, then Left wins moving first. -/
def PositiveWallWins := ∀ (V : Type) (G : Board V) (left right : List V) (t : Rat),
  G.Finite → 0 < (G.game left right).leftWall t → Wins G left right

/-- `path:4` has the temperature 3/2. -/
def PathOfFour := ((tri 4 1 []).game [] []).HasTemperature (3 / 2)

def OpenCaseTemperature := ∀ n : Nat, n ≥ 3 → ((tri n 3 [(n+1, 2), (n+1, 3)]).game [] []).HasTemperature (11 / 2)

/-! ## Exactly one player wins a finite board

Lean checks this proof, so there is no need to read it. -/

theorem exactly_one_wins (G : Board V) (finite : G.Finite) (mine theirs : List V) :
    Wins G mine theirs ↔ ¬ Loses G mine theirs := by
  obtain ⟨free, h⟩ := finite
  replace h : ∀ v, G.mem v → v ∉ mine → v ∉ theirs → v ∈ free := fun v hv _ _ => h v hv
  induction size : free.length using Nat.strongRecOn generalizing free mine theirs with | _ _ ih
  have after v (legal : Legal G mine theirs v) :
      Wins G theirs (v :: mine) ↔ ¬ Loses G theirs (v :: mine) := by
    classical
    exact ih _ (by grind [Legal]) theirs (v :: mine) (free.erase v) (by grind) rfl
  constructor
  · intro ⟨v, legal, lost⟩ ⟨won⟩
    exact (after v legal).mp (won v legal) lost
  · refine fun notLost => Classical.byContradiction fun notWon => notLost (.all fun v legal => ?_)
    exact (after v legal).mpr fun lost => notWon (.move v legal lost)

end Snort
