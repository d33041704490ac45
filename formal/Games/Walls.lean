import Games.Mast
/-!
# The four facts of docs/mathematics/walls.md

They hold for every short game: also for a number, and where a player has no move. The walls depend
only on the value, so most are stated for values.
-/
namespace Snort

theorem mean_value_theorem : MeanValueTheorem := fun G => Game.hasMean_iff.mpr G.hasMean

namespace Game
variable {G H : Game} {t x : Rat}

theorem mean_mono (h : G ≤ H) : G.mean ≤ H.mean := G.hasMean.1.le H.hasMean h
theorem mean_add : (G + H).mean = G.mean + H.mean := mean_eq (G.hasMean.add H.hasMean)

/-- The mean is at least the lesser scaffold, at any tax. -/
theorem le_mean (tax : 0 ≤ t) (own : ∃ X ∈ G.left, x + t ≤ X.rightWall t)
    (his : ∀ X ∈ G.right, x - t ≤ X.leftWall t) : x ≤ G.mean :=
  (meanAbove_of_scaffolds (fun H _ => exists_mast H) tax own his).le G.hasMean (le_refl G)

theorem move_or_cold (G : Game) (tax : 0 ≤ t) :
    (∃ X ∈ G.left, G.leftWall t + t ≤ X.rightWall t) ∨ G.leftWall t ≤ G.rightWall t :=
  (exists_mast G).elim fun _ mast => mast.move_or_cold tax

theorem walls_mono (t : Rat) (h : G ≤ H) : G.leftWall t ≤ H.leftWall t ∧ G.rightWall t ≤ H.rightWall t := by
  induction size : sizeOf G + sizeOf H using Nat.strongRecOn generalizing G H with | _ _ ih
  have := mean_mono h
  refine ⟨leftWall_le.mpr ⟨by grind [mean_le_leftWall H t], fun X option => ?_⟩,
    le_rightWall.mpr ⟨by grind [rightWall_le_mean G t], fun X option => ?_⟩⟩
  · rcases not_le ((le_iff.mp h).1 X option) with ⟨Y, move, le⟩ | ⟨Y, move, le⟩
    · have := ih _ (by grind) le rfl; clear ih; grind [left_move move t]
    · have := ih _ (by grind) le rfl; clear ih; grind [right_move move t]
  · rcases not_le ((le_iff.mp h).2 X option) with ⟨Y, move, le⟩ | ⟨Y, move, le⟩
    · have := ih _ (by grind) le rfl; clear ih; grind [left_move move t]
    · have := ih _ (by grind) le rfl; clear ih; grind [right_move move t]

theorem walls_add (G H : Game) (t : Rat) : G.rightWall t + H.rightWall t ≤ (G + H).rightWall t ∧
    G.leftWall t + H.rightWall t ≤ (G + H).leftWall t ∧ G.rightWall t + H.leftWall t ≤ (G + H).leftWall t := by
  induction G using induction generalizing H with | _ G gL gR
  induction H using induction with | _ H hL hR
  have := @mean_add G H
  have := rightWall_le_mean G t
  have := rightWall_le_mean H t
  have := mean_le_leftWall (G + H) t
  refine ⟨le_rightWall.mpr ⟨by grind, forall_add_right.mpr ⟨fun X h => ?_, fun X h => ?_⟩⟩, ?_, ?_⟩
  · grind [(gR X h H).2.1, right_move h t]
  · grind [(hR X h).2.2, right_move h t]
  · rcases leftWall_cases G t with _ | ⟨X, h, _⟩
    · grind
    · grind [(gL X h H).1, left_move (left_add h H) t]
  · rcases leftWall_cases H t with _ | ⟨X, h, _⟩
    · grind
    · grind [(hL X h).1, left_move (add_left_mem G h) t]

end Game

open Game in
theorem walls_follow_scaffolds : WallsFollowScaffolds := by
  intro G t tax crossed
  have := rightWall_le_mean G t
  have := mean_le_leftWall G t
  by_cases cold : G.leftWall t ≤ G.rightWall t
  · refine ⟨fun h => ?_, fun _ => by grind⟩
    obtain ⟨a, ha, b, hb, _⟩ : ∃ a ∈ G.left, ∃ b ∈ G.right, ¬ a.rightWall t - t < b.leftWall t + t := by
      simpa [crossed] using h
    have := left_move ha t
    have := right_move hb t
    exact ⟨⟨a, ha, by grind⟩, b, hb, by grind⟩
  obtain ⟨a, ha, _⟩ := (G.move_or_cold tax).resolve_right cold
  obtain ⟨_, option, his⟩ := ((-G).move_or_cold tax).resolve_right (by rw [leftWall_neg, rightWall_neg]; grind)
  obtain ⟨b, hb, rfl⟩ := List.mem_map.mp (neg_left ▸ option)
  rw [leftWall_neg, rightWall_neg] at his
  have := left_move ha t
  have := right_move hb t
  exact ⟨fun _ => ⟨⟨a, ha, by grind⟩, b, hb, by grind⟩, fun h => by grind [h a ha b hb]⟩

namespace Value
noncomputable section
open Game

/-- Some form of the value. -/
def form (v : Value) : Game := (Quotient.exists_rep v).choose

def mean (v : Value) : Rat := v.form.mean
def leftWall (t : Rat) (v : Value) : Rat := v.form.leftWall t
def rightWall (t : Rat) (v : Value) : Rat := v.form.rightWall t

variable {v w : Value} {G X : Game} {s t x : Rat} {k : Int}

@[simp] theorem value_form (v : Value) : v.form.value = v := (Quotient.exists_rep v).choose_spec

theorem form_equal (G : Game) : G.value.form ≤ G ∧ G ≤ G.value.form := Quotient.exact (value_form G.value)

theorem mean_value : G.value.mean = G.mean :=
  Rat.le_antisymm (Game.mean_mono (form_equal G).1) (Game.mean_mono (form_equal G).2)
theorem leftWall_value : G.value.leftWall t = G.leftWall t :=
  Rat.le_antisymm (Game.walls_mono t (form_equal G).1).1 (Game.walls_mono t (form_equal G).2).1
theorem rightWall_value : G.value.rightWall t = G.rightWall t :=
  Rat.le_antisymm (Game.walls_mono t (form_equal G).1).2 (Game.walls_mono t (form_equal G).2).2

/-! ## 1. The mean and the scaffolds -/

theorem rightWall_le_mean (v : Value) (t) : v.rightWall t ≤ v.mean := Game.rightWall_le_mean ..
theorem mean_le_leftWall (v : Value) (t) : v.mean ≤ v.leftWall t := Game.mean_le_leftWall ..

theorem left_move (t : Rat) (option : X ∈ G.left) : X.value.rightWall t - t ≤ G.value.leftWall t := by
  rw [leftWall_value, rightWall_value]; grind [Game.left_move option t]

theorem le_rightWall (mean : x ≤ G.value.mean) (his : ∀ X ∈ G.right, x - t ≤ X.value.leftWall t) :
    x ≤ G.value.rightWall t := by
  simp only [mean_value, leftWall_value, rightWall_value] at *
  exact Game.le_rightWall.mpr ⟨mean, his⟩

/-- Where both scaffolds reach `x`, so does the Right wall, and with it the mean. -/
theorem le_of_scaffolds (tax : 0 ≤ t) (option : X ∈ G.left) (own : x + t ≤ X.value.rightWall t)
    (his : ∀ X ∈ G.right, x - t ≤ X.value.leftWall t) : x ≤ G.value.rightWall t := by
  refine le_rightWall ?_ his
  simp only [mean_value, leftWall_value, rightWall_value] at *
  exact Game.le_mean tax ⟨X, option, own⟩ his

/-! ## 2. Slopes -/

theorem leftWall_slope (v : Value) (h : s ≤ t) :
    v.leftWall t ≤ v.leftWall s ∧ v.leftWall s ≤ v.leftWall t + (t - s) := (slopes _ h).1
theorem rightWall_slope (v : Value) (h : s ≤ t) :
    v.rightWall s ≤ v.rightWall t ∧ v.rightWall t - (t - s) ≤ v.rightWall s := (slopes _ h).2

/-! ## 3. Order, negatives and integers -/

theorem mean_mono (h : v ≤ w) : v.mean ≤ w.mean := Game.mean_mono (by simpa [value_le])
theorem leftWall_mono (t : Rat) (h : v ≤ w) : v.leftWall t ≤ w.leftWall t :=
  (walls_mono t (by simpa [value_le])).1
theorem rightWall_mono (t : Rat) (h : v ≤ w) : v.rightWall t ≤ w.rightWall t :=
  (walls_mono t (by simpa [value_le])).2

theorem mean_neg (v : Value) : (-v).mean = -v.mean := by
  induction v; rw [← value_neg, mean_value, mean_value, Game.mean_neg]
theorem leftWall_neg (t : Rat) (v : Value) : (-v).leftWall t = -v.rightWall t := by
  induction v; rw [← value_neg, leftWall_value, rightWall_value, Game.leftWall_neg]
theorem rightWall_neg (t : Rat) (v : Value) : (-v).rightWall t = -v.leftWall t := by
  induction v; rw [← value_neg, leftWall_value, rightWall_value, Game.rightWall_neg]

theorem mean_int (k : Int) : (int k).mean = k := mean_value.trans (mean_eq (int_hasMean k))

theorem rightWall_int (tax : 0 ≤ t) (k : Int) : (int k).rightWall t = k := by
  refine Rat.le_antisymm (mean_int k ▸ rightWall_le_mean ..) ?_
  refine le_rightWall (G := integer k) (by rw [value_integer, mean_int]; grind) fun X option => ?_
  obtain ⟨-, rfl⟩ := mem_integer_right.mp option
  have := mean_le_leftWall (int (k + 1)) t
  simp [mean_int, Rat.intCast_add] at this
  rw [value_integer]; grind

/-! ## 4. Sums -/

theorem mean_add (v w : Value) : (v + w).mean = v.mean + w.mean := by
  induction v; induction w; simp only [← value_add, mean_value, Game.mean_add]

theorem rightWall_add (t : Rat) (v w : Value) : v.rightWall t + w.rightWall t ≤ (v + w).rightWall t := by
  induction v; induction w; simp only [← value_add, rightWall_value, (walls_add ..).1]

theorem leftWall_add (t : Rat) (v w : Value) : v.leftWall t + w.rightWall t ≤ (v + w).leftWall t := by
  induction v; induction w; simp only [← value_add, rightWall_value, leftWall_value, (walls_add ..).2.1]

def IsCold (t : Rat) (v : Value) : Prop := v.leftWall t ≤ v.rightWall t

theorem IsCold.neg (h : v.IsCold t) : (-v).IsCold t := by
  rw [IsCold, leftWall_neg, rightWall_neg]; exact Rat.neg_le_neg h

theorem IsCold.add (one : v.IsCold t) (other : w.IsCold t) : (v + w).IsCold t := by
  have above := rightWall_add t (-v) (-w)
  rw [← Lean.Grind.AddCommGroup.neg_add] at above
  simp only [rightWall_neg] at above
  grind [IsCold, rightWall_add t v w]

/-- A hot game's Right wall is its scaffold. -/
theorem cold_or_scaffold (tax : 0 ≤ t) (his : ∀ X ∈ G.right, x - t ≤ X.value.leftWall t) :
    G.value.IsCold t ∨ x ≤ G.value.rightWall t := by
  simp only [IsCold, leftWall_value, rightWall_value] at his ⊢
  obtain ⟨apart, crossed⟩ := walls_follow_scaffolds G t tax
  refine (Classical.em _).imp (fun h => by rw [(crossed h).1, (crossed h).2]; exact Rat.le_refl) fun h => ?_
  obtain ⟨X, option, _⟩ := (apart h).2
  have := his X option
  clear his apart crossed h; grind only

/-! ## Who wins -/

theorem wins (t : Rat) (v : Value) : (0 < v.leftWall t → ¬ v ≤ 0) ∧ (t < v.rightWall t → 0 ≤ v) := by
  induction v with | _ G
  rw [leftWall_value, rightWall_value]
  induction G using Game.induction with | _ G left right
  refine ⟨fun h => ?_, fun h => le_iff.mpr ⟨by simp, fun X option => ?_⟩⟩
  · rcases leftWall_cases G t with cold | ⟨X, option, _⟩
    · exact G.hasMean.1.first (cold ▸ h)
    · exact not_le_of_left option ((left X option).2 (by grind))
  · exact (right X option).1 (by grind [right_move option t])

/-- The walls meet at `τ`, and a little below it the Left wall is as far out as it can be. -/
theorem hasTemperature {τ m : Rat} (tax : 0 ≤ s) (below : s < τ) (low : m ≤ G.value.rightWall τ)
    (high : -m ≤ (-G.value).rightWall τ) (hot : m + (τ - s) ≤ G.value.leftWall s) : G.HasTemperature τ := by
  have top : 0 ≤ τ := by grind
  rw [rightWall_neg] at high
  simp only [leftWall_value, rightWall_value] at low high hot
  refine ⟨top, fun t _ => ?_⟩
  have := G.rightWall_le_mean t
  have := G.mean_le_leftWall t
  have := G.mean_le_leftWall τ
  by_cases cold : τ ≤ t
  · grind [slopes G cold]
  by_cases near : s ≤ t
  · grind [slopes G near]
  · grind [slopes G (Rat.le_of_lt (Rat.not_le.mp near))]

end
end Value
end Snort
