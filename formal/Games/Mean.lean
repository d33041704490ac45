import Games.Value
/-! # What follows from the definition of a mean, for games that have one -/
namespace Snort

theorem exists_nat_above (x : Rat) : ∃ n : Nat, x < n := by
  refine ⟨(x.floor + 1).toNat, Std.lt_of_lt_of_le (Rat.lt_floor_add_one x) ?_⟩
  rw [← Rat.intCast_natCast, Rat.intCast_le_intCast]; omega

theorem exists_multiple_above {x : Rat} (positive : 0 < x) (c : Rat) : ∃ n : Nat, c < n * x :=
  (exists_nat_above (c / x)).imp fun _ => (Rat.div_lt_iff positive).mp

theorem left_le_max (x y : Rat) : x ≤ max x y := by grind
theorem right_le_max (x y : Rat) : y ≤ max x y := by grind

namespace Value

def MeanAbove (v : Value) (x : Rat) : Prop :=
  ∃ c : Rat, ∀ n : Nat, ∃ k : Int, int k ≤ v.copies n ∧ n * x - c ≤ k

def HasMean (v : Value) (m : Rat) : Prop := v.MeanAbove m ∧ (-v).MeanAbove (-m)

variable {v w : Value} {x y : Rat}

theorem MeanAbove.mono (h : v.MeanAbove x) (better : v ≤ w) (less : y ≤ x) : w.MeanAbove y := by
  obtain ⟨c, h⟩ := h
  refine ⟨c, fun n => (h n).imp fun k h => ⟨Std.le_trans h.1 (copies_mono better n), ?_⟩⟩
  have := Rat.mul_le_mul_of_nonneg_left less (Rat.natCast_nonneg (a := n))
  grind

theorem MeanAbove.add : v.MeanAbove x → w.MeanAbove y → (v + w).MeanAbove (x + y) := by
  refine fun ⟨c, one⟩ ⟨d, other⟩ => ⟨c + d, fun n => ?_⟩
  obtain ⟨⟨j, one, _⟩, k, other, _⟩ := And.intro (one n) (other n)
  exact ⟨j + k, by rw [int_add, add_copies]; add_up [one, other], by rw [Rat.intCast_add]; grind⟩

theorem int_meanAbove (k : Int) : (int k).MeanAbove k :=
  ⟨0, fun n => ⟨n * k, by rw [int_copies]; grind, by rw [Rat.intCast_mul, Rat.intCast_natCast]; grind⟩⟩

/-- Left wins a game of positive mean, moving first. -/
theorem MeanAbove.first (h : v.MeanAbove x) (positive : 0 < x) : ¬ v ≤ 0 := by
  intro lost
  obtain ⟨c, h⟩ := h.mono lost Rat.le_refl
  obtain ⟨n, _⟩ := exists_multiple_above positive c
  obtain ⟨k, le, _⟩ := h n
  rw [← int_zero, int_copies, int_le, Int.mul_zero, ← Rat.intCast_le_intCast, Rat.intCast_zero] at le
  grind

theorem MeanAbove.le (h : v.MeanAbove x) (mean : w.HasMean y) (better : v ≤ w) : x ≤ y :=
  Rat.not_lt.mp fun _ => (h.add mean.2).first (by grind) (by add_up [better])

theorem HasMean.neg (h : v.HasMean x) : (-v).HasMean (-x) := ⟨h.2, h.1.mono (by add_up []) (by grind)⟩

theorem HasMean.add (one : v.HasMean x) (other : w.HasMean y) : (v + w).HasMean (x + y) :=
  ⟨one.1.add other.1, (one.2.add other.2).mono (by add_up []) (by grind)⟩

theorem int_hasMean (k : Int) : (int k).HasMean k :=
  ⟨int_meanAbove k, by simpa [int_neg] using int_meanAbove (-k)⟩

theorem MeanAbove.half (h : (v + v).MeanAbove (2 * x)) (bounded : int (-1) ≤ v) (small : x ≤ 1) :
    v.MeanAbove x := by
  obtain ⟨c, h⟩ := h
  refine ⟨c + 2, fun n => ?_⟩
  obtain ⟨q, rfl | rfl⟩ : ∃ q, n = q + q ∨ n = q + q + 1 := ⟨n / 2, by omega⟩
  all_goals obtain ⟨k, le, _⟩ := h q; rw [add_copies, ← copies_add] at le
  · exact ⟨k, le, by rw [Rat.natCast_add]; grind⟩
  · exact ⟨k + -1, by rw [int_add, copies]; add_up [le, bounded], by simp [Rat.natCast_add, Rat.intCast_add]; grind⟩

end Value

namespace Game
open Value
variable {G : Game} {m : Rat}

theorem hasMean_iff : G.HasMean m ↔ G.value.HasMean m := by
  simp only [HasMean, Value.HasMean, MeanAbove, value_le, value_copies, value_integer, neg_copies]
  constructor
  · refine fun ⟨c, h⟩ => ⟨⟨c, fun n => ?_⟩, c, fun n => ?_⟩
    all_goals obtain ⟨low, high, _, above, _, _⟩ := h n
    · exact ⟨low, ‹_›, ‹_›⟩
    · exact ⟨-high, by rw [int_neg]; add_up [above], by rw [Rat.intCast_neg]; grind⟩
  · refine fun ⟨⟨c, below⟩, d, above⟩ => ⟨max c d, fun n => ?_⟩
    obtain ⟨⟨j, _, _⟩, k, above, _⟩ := And.intro (below n) (above n)
    exact ⟨j, -k, ‹_›, by rw [int_neg]; add_up [above], by grind, by rw [Rat.intCast_neg]; grind⟩

theorem mean_eq (h : G.value.HasMean m) : G.mean = m := by
  have some : ∃ m, G.HasMean m := ⟨m, hasMean_iff.mpr h⟩
  have chosen := hasMean_iff.mp some.choose_spec
  rw [mean, dif_pos some]
  exact Rat.le_antisymm (chosen.1.le h (by grind)) (h.1.le chosen (by grind))

theorem mean_neg (G : Game) : (-G).mean = -G.mean := by
  by_cases h : ∃ m, G.value.HasMean m
  · obtain ⟨m, h⟩ := h
    rw [mean_eq h, mean_eq (G := -G) h.neg]
  · have : ¬ ∃ m, (-G).value.HasMean m := fun ⟨m, mean⟩ => h ⟨-m, neg_neg G ▸ mean.neg⟩
    simp only [← hasMean_iff] at h this
    simp [mean, h, this]

end Game
end Snort
