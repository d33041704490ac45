import Games.Slopes
/-! # Numbers: they are dense, they have means, and a game whose scaffolds start apart is one -/
namespace Snort.Game
open Value

/-- No move improves it, now or later. -/
inductive IsNumber : Game → Prop
  | mk {N : Game} (mean : ∃ m, N.value.HasMean m) (left : ∀ X ∈ N.left, X.value ≤ N.value)
    (right : ∀ X ∈ N.right, N.value ≤ X.value) (lefts : ∀ X ∈ N.left, IsNumber X)
    (rights : ∀ X ∈ N.right, IsNumber X) : IsNumber N

variable {G N M : Game} {x : Rat}

namespace IsNumber

theorem hasMean : IsNumber N → N.value.HasMean N.mean
  | ⟨⟨_, mean⟩, _, _, _, _⟩ => mean_eq mean ▸ mean

theorem neg (h : IsNumber N) : IsNumber (-N) := by
  induction h with | mk mean left right _ _ lefts rights
  obtain ⟨m, mean⟩ := mean
  refine ⟨⟨_, mean.neg⟩, ?_, ?_, ?_, ?_⟩ <;> simp only [neg_left, neg_right, List.forall_mem_map]
  · exact fun X h => neg_le_neg.mpr (right X h)
  · exact fun X h => neg_le_neg.mpr (left X h)
  all_goals assumption

theorem add (one : IsNumber N) (other : IsNumber M) : IsNumber (N + M) := by
  induction N using induction generalizing M with | _ N nL nR
  induction M using induction with | _ M mL mR
  have ⟨_, left, right, lefts, rights⟩ := one
  have ⟨_, left', right', lefts', rights'⟩ := other
  exact ⟨⟨_, one.hasMean.add other.hasMean⟩,
    forall_add_left.mpr ⟨fun X h => add_mono (left X h) (le_refl M), fun X h => add_mono (le_refl N) (left' X h)⟩,
    forall_add_right.mpr ⟨fun X h => add_mono (right X h) (le_refl M), fun X h => add_mono (le_refl N) (right' X h)⟩,
    forall_add_left.mpr ⟨fun X h => nL X h (lefts X h) other, fun X h => mL X h (lefts' X h)⟩,
    forall_add_right.mpr ⟨fun X h => nR X h (rights X h) other, fun X h => mR X h (rights' X h)⟩⟩

end IsNumber

theorem integer_isNumber (k : Int) : IsNumber (integer k) := by
  induction size : k.natAbs using Nat.strongRecOn generalizing k with | _ _ ih
  refine ⟨⟨_, int_hasMean k⟩, ?_, ?_, ?_, ?_⟩ <;> simp only [mem_integer_left, mem_integer_right]
  all_goals rintro _ ⟨_, rfl⟩
  any_goals exact int_le.mpr (by omega)
  all_goals exact ih _ (by omega) _ rfl

/-- 1, 1/2, 1/4, … -/
def halved : Nat → Game
  | 0 => integer 1
  | j + 1 => ⟨[integer 0], [halved j]⟩

theorem mem_halved_left {X j} : X ∈ (halved j).left ↔ X = integer 0 := by cases j <;> simp [halved]

theorem halved_positive (j) : 0 ≤ (halved j).value ∧ ¬ (halved j).value ≤ 0 := by
  refine ⟨?_, left_not_above (mem_halved_left.mpr rfl)⟩
  refine le_iff.mpr ⟨by simp, ?_⟩
  cases j with
  | zero => simp [halved]
  | succ j => simpa [halved] using not_le_of_left (mem_halved_left.mpr rfl) (le_refl _)

theorem halved_twice (j) : (halved (j + 1)).value + (halved (j + 1)).value = (halved j).value := by
  induction j using Nat.strongRecOn with | _ j ih
  have only j : (halved (j + 1)).right = [halved j] := rfl
  have option : halved j ∈ (halved (j + 1)).right := .head _
  obtain ⟨positive, strictly⟩ := halved_positive (j + 1)
  have zero : (integer 0).value = 0 := rfl
  refine Quotient.sound ⟨le_iff.mpr ⟨?_, fun X h => ?_⟩, le_iff.mpr ⟨?_, ?_⟩⟩
  · simp only [forall_add_left, mem_halved_left, forall_eq, value_le, value_add, zero]
    constructor <;> exact fun h => right_not_below option (by add_up [h])
  · match j with
    | 0 => simp [halved] at h
    | j + 1 =>
      obtain rfl := List.mem_singleton.mp h
      have twice := le_of_eq (ih j (by omega))
      have smaller : halved (j + 2) ≤ halved (j + 1) := le_iff.mpr
        ⟨fun X h => mem_halved_left.mp h ▸ (halved_positive _).2, List.forall_mem_singleton.mpr <|
          not_le_of_right option (value_le.mpr (by add_up [twice, (halved_positive (j + 1)).1]))⟩
      exact not_le_of_right (right_add option _) (le_trans (add_mono (le_refl _) smaller) twice)
  · simp only [mem_halved_left, forall_eq, value_le, value_add, zero]
    exact fun h => strictly (by add_up [h, positive])
  · simp only [forall_add_right, only, List.forall_mem_singleton, value_le, value_add]
    constructor <;> exact fun h => strictly (by add_up [h])

theorem exists_small_number (j : Nat) :
    IsNumber (halved j) ∧ (halved j).value ≤ int 1 ∧ ∃ m : Rat, (halved j).value.HasMean m ∧ 0 < m ∧ m ≤ 1 ∧ j * m ≤ 1 ∧
      m * 2 ^ j = 1 := by
  induction j with
  | zero => exact ⟨integer_isNumber 1, le_refl _, 1, int_hasMean 1, by grind, by grind, by simp; grind, by simp⟩
  | succ j ih =>
    obtain ⟨number, small, m, mean, _, _, _, _⟩ := ih
    have twice := halved_twice j
    have positive := (halved_positive (j + 1)).1
    have smaller : (halved (j + 1)).value ≤ (halved j).value := by add_up [le_of_eq twice, positive]
    have mean : (halved (j + 1)).value.HasMean (m / 2) :=
      ⟨(mean.1.mono (le_of_eq twice.symm) (by grind)).half (Std.le_trans (int_le.mpr (by omega)) positive) (by grind),
        (mean.2.mono (by add_up [le_of_eq twice]) (by grind)).half (by rw [int_neg]; add_up [smaller, small]) (by grind)⟩
    refine ⟨⟨⟨_, mean⟩, fun X h => mem_halved_left.mp h ▸ positive, List.forall_mem_singleton.mpr smaller,
      List.forall_mem_singleton.mpr (integer_isNumber 0), List.forall_mem_singleton.mpr number⟩,
      Std.le_trans smaller small, _, mean, by grind, by grind, ?_, by rw [Rat.pow_succ]; grind⟩
    rw [Rat.natCast_add]; simp; grind

theorem exists_dyadic (j n : Nat) : ∃ N, IsNumber N ∧ N.mean * 2 ^ j = n := by
  obtain ⟨small, -, m, mean, -, -, -, _⟩ := exists_small_number j
  induction n with
  | zero => exact ⟨_, integer_isNumber 0, by simp [mean_eq (G := integer 0) (int_hasMean 0)]⟩
  | succ n ih =>
    obtain ⟨N, number, _⟩ := ih
    exact ⟨_, number.add small, by rw [mean_eq (G := N + halved j) (number.hasMean.add mean)]; simp [Rat.natCast_add]; grind⟩

theorem exists_number_between {low high : Rat} (h : low < high) :
    ∃ N, IsNumber N ∧ low < N.mean ∧ N.mean < high := by
  obtain ⟨j, fine⟩ := exists_multiple_above (x := high - low) (by grind) 1
  obtain ⟨small, -, m, mean, positive, -, _, -⟩ := exists_small_number j
  have step : m < high - low := Rat.not_le.mp fun le => by
    have := Rat.mul_le_mul_of_nonneg_left le (Rat.natCast_nonneg (a := j))
    grind
  -- Start below `low`, and go up in steps that cannot jump the gap.
  have climb (n : Nat) : ∀ N, IsNumber N → N.mean < high → low < N.mean + n * m →
      ∃ N, IsNumber N ∧ low < N.mean ∧ N.mean < high := by
    induction n with
    | zero => exact fun N number _ h => ⟨N, number, by simp at h; grind, ‹_›⟩
    | succ n ih =>
      intro N number _ h
      by_cases done : low < N.mean
      · exact ⟨N, number, done, ‹_›⟩
      have := mean_eq (G := N + halved j) (number.hasMean.add mean)
      exact ih _ (number.add small) (by grind) (by simp [Rat.natCast_add] at h; grind)
  have start := mean_eq (G := integer low.floor) (int_hasMean _)
  obtain ⟨n, _⟩ := exists_multiple_above positive (low - low.floor)
  exact climb n _ (integer_isNumber low.floor) (by grind [Rat.floor_le low]) (by grind)

/-- The simplicity theorem: a game is a number if some number fits between its options. -/
theorem IsNumber.simplest (number : IsNumber N) (left : ∀ X ∈ G.left, ¬ N ≤ X) (right : ∀ X ∈ G.right, ¬ X ≤ N) :
    ∃ M, IsNumber M ∧ G.value = M.value := by
  induction N using induction with | _ N lower higher
  have ⟨_, below, above, lefts, rights⟩ := number
  by_cases le : N ≤ G
  · by_cases ge : G ≤ N
    · exact ⟨N, number, Quotient.sound ⟨ge, le⟩⟩
    obtain ⟨M, option, h⟩ := (not_le ge).resolve_left (by grind)
    exact higher M option (rights M option) (fun X mem le => left X mem (le_trans (above M option) le))
      fun X mem le => not_le_of_right mem le h
  obtain ⟨M, option, h⟩ := (not_le le).resolve_right (by grind)
  exact lower M option (lefts M option) (fun X mem le => not_le_of_left mem le h)
    fun X mem le => right X mem (le_trans le (below M option))

/-- The walls at 0 are the stops, so they tell how a game compares with a number. -/
theorem IsNumber.compare (number : IsNumber N) (G : Game)
    (means : ∀ H : Game, sizeOf H ≤ sizeOf G → H.value.HasMean H.mean) :
    (N.mean < G.leftWall 0 → ¬ G ≤ N) ∧ (N.mean < G.rightWall 0 → N ≤ G) := by
  induction G using induction with | _ G left right
  have above (h : N.mean < G.mean) : ¬ G ≤ N := fun le =>
    Rat.not_le.mpr h ((means G (by omega)).1.le number.hasMean le)
  have ⟨_, below, _, _, _⟩ := number
  refine ⟨fun h => ?_, fun h => le_iff.mpr ⟨fun M option le => ?_, fun X option => ?_⟩⟩
  · rcases leftWall_cases G 0 with cold | ⟨X, option, _⟩
    · exact above (cold ▸ h)
    · exact not_le_of_left option ((left X option fun H _ => means H (by grind)).2 (by grind))
  · exact above (by grind [rightWall_le_mean G 0]) (le_trans le (below M option))
  · exact (right X option fun H _ => means H (by grind)).1 (by grind [right_move option 0])

end Snort.Game
