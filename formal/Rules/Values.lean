import Rules.Positions
import Rules.Stones
/-! # Values tell who wins: in the finite game where he has no frontier vertex, and on a board of stones -/
namespace Snort
open Classical Game Value Options

variable {V : Type} {A : Arena V} {P : Options V} {k : Int}

theorem Options.first_iff {near} : ¬ P.value near + int k ≤ 0 ↔
    (∃ y ∈ P.hers, 0 ≤ (P.afterHers near y).value near + int k) ∨ (0 < k ∧ 0 ≤ P.value near + int (k - 1)) := by
  rw [Game.first_iff, game_left]
  exact or_congr_left ⟨by grind, fun ⟨y, h, won⟩ => ⟨_, List.mem_map_of_mem h, won⟩⟩

theorem Options.second_iff {near} : 0 ≤ P.value near + int k ↔
    (∀ u ∈ P.his, ¬ (P.afterHis near u).value near + int k ≤ 0) ∧ (k < 0 → ¬ P.value near + int (k + 1) ≤ 0) := by
  rw [Game.second_iff, forall_right]

theorem Arena.won_of_value (window : ∀ u ∈ P.his, ¬ A.frontier u) (h : 0 ≤ P.value A.near + int k) :
    A.Won (· ∈ P.hers) (· ∈ P.his) k := by
  refine ⟨fun L R k => ∃ P : Options V, 0 ≤ P.value A.near + int k ∧ (∀ y ∈ P.hers, L y) ∧
    ∀ u, R u → u ∈ P.his ∧ ¬ A.frontier u, ⟨P, h, fun _ => id, by grind⟩, ?_⟩
  clear window h
  intro L R k ⟨P, h, hers, his⟩
  obtain ⟨moves, spare⟩ := Options.second_iff.mp h
  have symm := A.symm
  refine ⟨by grind, fun u hu _ => ?_, fun neg => ?_⟩
  · refine (Options.first_iff.mp (moves u (his u hu).1)).imp (fun ⟨y, _, won⟩ => ?_) fun ⟨positive, won⟩ => ?_
    · exact ⟨y, by grind, by grind, by grind [Threatens], _, won, by grind, by grind⟩
    · exact ⟨positive, by grind [Threatens], _, won, by grind, by grind⟩
  · obtain ⟨y, _, won⟩ := (Options.first_iff.mp (spare neg)).resolve_right (by omega)
    exact ⟨y, by grind, _, won, by grind, by grind⟩

theorem Arena.Won.value {L R : V → Prop} (won : A.Won L R k) (hers : ∀ y, L y → y ∈ P.hers)
    (his : ∀ u ∈ P.his, R u ∧ ¬ A.frontier u) : 0 ≤ P.value A.near + int k := by
  induction size : P.size using Nat.strongRecOn generalizing P L R k with | _ _ ih
  have symm := A.symm
  refine Options.second_iff.mpr ⟨fun u hu => Options.first_iff.mpr ?_, fun neg => Options.first_iff.mpr ?_⟩
  · have smaller := afterHis_smaller (near := A.near) hu
    refine (won.answers.window u (his u hu).1 (his u hu).2).imp (fun ⟨y, _, _, _, won⟩ => ?_) fun ⟨positive, _, won⟩ => ?_
    · have hy : y ∈ (P.afterHis A.near u).hers := by clear ih; grind
      refine ⟨y, hy, ih _ (size ▸ Nat.lt_trans (afterHers_smaller hy) smaller) won ?_ ?_ rfl⟩
      all_goals clear ih; grind
    · refine ⟨positive, ih _ (size ▸ smaller) won ?_ ?_ rfl⟩
      all_goals clear ih; grind
  · obtain ⟨y, hy, won⟩ := won.answers.spare neg
    refine .inl ⟨y, hers y hy, ih _ (size ▸ afterHers_smaller (hers y hy)) won ?_ ?_ rfl⟩
    all_goals clear ih; grind

namespace Board
variable {G : Board V} {left right : List V}

def Near (G : Board V) (v w : V) : Prop := v = w ∨ G.adj v w

noncomputable def options (G : Board V) (all left right : List V) : Options V :=
  ⟨all.filter (Legal G left right ·), all.filter (Legal G right left ·)⟩

theorem options_left {all v} : G.options all (v :: left) right = (G.options all left right).afterHers G.Near v := by
  simp only [options, afterHers, List.filter_filter, legal_after_own, legal_after_other, Near]
  congr 1 <;> exact List.filter_congr (by grind)

theorem options_right {all v} : G.options all left (v :: right) = (G.options all left right).afterHis G.Near v := by
  simp only [options, afterHis, List.filter_filter, legal_after_own, legal_after_other, Near]
  congr 1 <;> exact List.filter_congr (by grind [G.symm])

theorem tree_eq {all} (free : List V) (n) (short : free.length ≤ n)
    (listed : ∀ v, Legal G left right v ∨ Legal G right left v → v ∈ free) :
    G.tree all left right n = (G.options all left right).game G.Near := by
  induction n generalizing left right free with
  | zero =>
    obtain rfl := List.eq_nil_of_length_eq_zero (Nat.le_zero.mp short)
    apply Game.ext <;> simp [tree, game_left, game_right, options] <;> grind
  | succ n ih =>
    apply Game.ext <;> simp only [tree, game_left, game_right] <;> refine List.map_congr_left fun v legal => ?_
    all_goals
      have := listed v (by grind)
      simp only [← options_left, ← options_right]
      exact ih (free.erase v) (by grind) (by simp only [legal_after_own, legal_after_other]; clear ih; grind)

theorem game_eq (finite : G.Finite) : ∃ all : List V, (∀ v, G.mem v → v ∈ all) ∧
    ∀ left right, G.game left right = (G.options all left right).game G.Near :=
  have listed := Classical.epsilon_spec finite
  ⟨_, listed, fun _ _ => tree_eq _ _ (Nat.le_refl _) fun v legal => listed v (legal.elim (·.1) (·.1))⟩

/-- Any lists of the two players' options give the board's value. -/
theorem game_value (finite : G.Finite) (hers : ∀ v, v ∈ P.hers ↔ Legal G left right v)
    (his : ∀ v, v ∈ P.his ↔ Legal G right left v) : (G.game left right).value = P.value G.Near := by
  obtain ⟨all, listed, same⟩ := game_eq finite
  rw [same]
  refine Std.le_antisymm (value_mono ?_ ?_) (value_mono ?_ ?_) <;> simp only [options] <;> grind [Legal]

theorem loses_of_value (finite : G.Finite) (h : 0 ≤ (G.game left right).value) : Loses G right left := by
  obtain ⟨all, listed, same⟩ := game_eq finite
  have won := Arena.won_of_value (A := .plain G.Near (by grind [Near, G.symm])) (P := G.options all left right)
    (k := 0) nofun (by rw [same] at h; rw [int_zero]; dsimp only [Arena.plain]; add_up [h])
  exact loses_of_won id (fun _ _ => id) (fun _ _ => .rfl) won finite (by simp [options])
    fun v legal => ⟨v, by simpa [options, legal] using listed v legal.1, rfl⟩

theorem wins_of_value (finite : G.Finite) (h : ¬ (G.game left right).value ≤ 0) : Wins G left right := by
  obtain ⟨all, listed, same⟩ := game_eq finite
  obtain ⟨_, option, won⟩ := (not_le (H := integer 0) h).resolve_right (by simp)
  rw [same, game_left] at option
  obtain ⟨v, legal, rfl⟩ := List.mem_map.mp option
  rw [← options_left, ← same] at won
  exact .move v (by simp [options] at legal; exact legal.2) (loses_of_value finite won)

end Board

theorem positive_wall_wins : PositiveWallWins := fun _ _ _ _ t finite h =>
  Board.wins_of_value finite ((Value.wins t _).1 (by rwa [leftWall_value]))

end Snort
