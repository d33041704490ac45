import Games.Crossing
import Games.Numbers
/-!
# The mean value theorem

By induction, every game has a mean and a mast that stands there. If its scaffolds start apart, it is a
number. If they meet at `x`, Left gets about `x` from each of many copies, by answering where he moves
if that is worth the tax, and otherwise starting on a new copy.
-/
namespace Snort.Game
open Value

/-- The mean lies between the scaffolds from the tax `T` on. Unless `T` is 0, both reach it there. -/
structure HasMast (G : Game) (T : Rat) : Prop where
  mean : G.value.HasMean G.mean
  left : ∀ X ∈ G.left, X.rightWall T ≤ G.mean + T
  right : ∀ X ∈ G.right, G.mean - T ≤ X.leftWall T
  reached : 0 < T → (∃ X ∈ G.left, G.mean + T ≤ X.rightWall T) ∧ ∃ X ∈ G.right, X.leftWall T ≤ G.mean - T

variable {G H : Game} {T t x y : Rat}

/-- Left has a move that attains her wall, or else the game is cold. -/
theorem HasMast.move_or_cold (mast : G.HasMast T) (tax : 0 ≤ t) :
    (∃ X ∈ G.left, G.leftWall t + t ≤ X.rightWall t) ∨ G.leftWall t ≤ G.rightWall t := by
  refine (leftWall_cases G t).elim (fun cold => ?_) fun ⟨X, option, _⟩ => .inl ⟨X, option, by grind⟩
  by_cases high : T ≤ t
  · exact .inr (le_rightWall.mpr ⟨by grind, fun X option => by grind [mast.right X option, slopes X high]⟩)
  obtain ⟨X, option, _⟩ := (mast.reached (by grind)).1
  exact .inl ⟨X, option, by grind [slopes X (Rat.le_of_lt (Rat.not_le.mp high))]⟩

/-- Moving second at the tax `t`, Left can keep `x`: she answers, or else is paid the tax. -/
def Secures (t : Rat) (G : Game) (x : Rat) : Prop :=
  G.value.MeanAbove x ∧ ∀ X, X ∈ G.right → (∃ Y, ∃ _ : Y ∈ X.left, Secures t Y x) ∨ Secures t X (x - t)
termination_by sizeOf G
decreasing_by all_goals grind

/-- The same, moving first. -/
def Answers (t : Rat) (G : Game) (x : Rat) : Prop := (∃ Y ∈ G.left, Secures t Y (x + t)) ∨ Secures t G x

theorem secures_iff : Secures t G x ↔ G.value.MeanAbove x ∧ ∀ X ∈ G.right, Answers t X (x - t) := by
  rw [Secures]; simp only [Answers, exists_prop, Rat.sub_add_cancel]

theorem Secures.add {G H x y z} (one : Secures t G x) (other : Secures t H y) (sum : x + y = z) :
    Secures t (G + H) z := by
  have ⟨⟨mean, moves⟩, mean', moves'⟩ := And.intro (secures_iff.mp one) (secures_iff.mp other)
  have less : x - t + y = z - t ∧ x + (y - t) = z - t := by clear moves moves'; grind
  have back : x - t + t + y = z - t + t ∧ x + (y - t + t) = z - t + t := by simpa [Rat.sub_add_cancel]
  refine secures_iff.mpr ⟨sum ▸ mean.add mean', forall_add_right.mpr ⟨fun X option => ?_, fun X option => ?_⟩⟩
  · exact (moves X option).imp (fun ⟨Y, answer, h⟩ => ⟨_, left_add answer H, h.add other back.1⟩)
      fun h => h.add other less.1
  · exact (moves' X option).imp (fun ⟨Y, answer, h⟩ => ⟨_, add_left_mem G answer, one.add h back.2⟩)
      fun h => one.add h less.2
termination_by sizeOf G + sizeOf H
decreasing_by all_goals have := right_smaller option; first | omega | have := left_smaller answer; omega

theorem secures_integer (tax : 0 ≤ t) (k : Int) (h : x ≤ k) : Secures t (integer k) x := by
  induction size : k.natAbs using Nat.strongRecOn generalizing k x with | _ _ ih
  refine secures_iff.mpr ⟨(int_meanAbove k).mono (le_refl _) h, fun X option => ?_⟩
  obtain ⟨_, rfl⟩ := mem_integer_right.mp option
  exact .inr (ih _ (by omega) _ (by simp [Rat.intCast_add]; grind) rfl)

theorem secures_of_walls (tax : 0 ≤ t) (G : Game) (masts : ∀ H : Game, sizeOf H ≤ sizeOf G → ∃ T, H.HasMast T) :
    (∀ x, x ≤ G.rightWall t → Secures t G x) ∧ ∀ x, x ≤ G.leftWall t → Answers t G x := by
  induction G using induction with | _ G left right
  obtain ⟨T, mast⟩ := masts G (by omega)
  have second x (h : x ≤ G.rightWall t) : Secures t G x :=
    secures_iff.mpr ⟨mast.mean.1.mono (le_refl _) (le_rightWall.mp h).1, fun X option =>
      (right X option fun H _ => masts H (by grind)).2 _ ((le_rightWall.mp h).2 X option)⟩
  exact ⟨second, fun x h => (mast.move_or_cold tax).imp
    (fun ⟨X, option, _⟩ => ⟨X, option, (left X option fun H _ => masts H (by grind)).1 _ (by grind)⟩)
    fun _ => second x (by grind)⟩

theorem copies_right {n} : ∀ Y ∈ (G.copies n).right, ∃ m, n = m + 1 ∧
    ∃ X ∈ G.right, Y.value = G.value.copies m + X.value := by
  induction n with
  | zero => simp [copies]
  | succ n ih =>
    refine forall_add_right.mpr ⟨fun Y option => ?_, fun X option => ⟨n, rfl, X, option, by rw [value_add, value_copies]⟩⟩
    obtain ⟨m, rfl, X, option, same⟩ := ih Y option
    exact ⟨_, rfl, X, option, by rw [value_add, Value.copies, same]; grind⟩

/-- Left's strategy on `n` copies of `G` beside another game. -/
theorem wins_copies {A} (own : A ∈ G.left) (gains : Secures t A (x + t))
    (his : ∀ X ∈ G.right, Answers t X (x - t)) (n : Nat) :
    (∀ H y, Secures t H y → 0 < n * x + y → ¬ G.value.copies n + H.value ≤ 0) ∧
    ∀ H y, Secures t H y → t < n * x + y → 0 ≤ G.value.copies n + H.value := by
  induction n using Nat.strongRecOn with | _ n ih
  have next (m : Nat) : (m + 1 : Nat) * x = m * x + x := by simp [Rat.natCast_add]; grind
  have first H y (h : Secures t H y) (enough : 0 < n * x + y) : ¬ G.value.copies n + H.value ≤ 0 := by
    match n with
    | 0 => exact fun lost : 0 + _ ≤ _ => (secures_iff.mp h).1.first (by simp at enough; grind) (by add_up [lost])
    | m + 1 =>
      have := (ih m (by omega)).2 _ _ (h.add gains rfl) (by grind [next m])
      rw [value_add] at this; rw [Value.copies]
      exact fun lost => left_not_above own (by add_up [lost, this])
  refine ⟨first, fun H => ?_⟩
  induction size : sizeOf H using Nat.strongRecOn generalizing H with | _ _ second
  intro y h enough
  rw [← value_copies]
  refine le_iff.mpr ⟨by simp, forall_add_right.mpr ⟨fun Y option => ?_, fun X option => ?_⟩⟩
  all_goals show ¬ value _ + value _ ≤ 0
  · obtain ⟨m, rfl, X, option, same⟩ := copies_right Y option
    rcases his X option with ⟨B, answer, kept⟩ | kept
    · have := (ih m (by omega)).2 _ _ (h.add kept rfl) (by grind [next m])
      rw [value_add] at this; rw [same]
      exact fun lost => left_not_above answer (by add_up [lost, this])
    · have := (ih m (by omega)).1 _ _ (h.add kept rfl) (by grind [next m])
      rw [value_add] at this; rw [same]
      exact fun lost => this (by add_up [lost])
  · rw [value_copies]
    rcases (secures_iff.mp h).2 X option with ⟨B, answer, kept⟩ | kept
    · have := second _ (by grind) B rfl _ kept (by grind)
      exact fun lost => left_not_above answer (by add_up [lost, this])
    · exact first X _ kept (by grind)

theorem meanAbove_of_scaffolds (masts : ∀ H : Game, sizeOf H < sizeOf G → ∃ T, H.HasMast T) (tax : 0 ≤ t)
    (own : ∃ X ∈ G.left, x + t ≤ X.rightWall t) (his : ∀ X ∈ G.right, x - t ≤ X.leftWall t) :
    G.value.MeanAbove x := by
  obtain ⟨A, own, gains⟩ := own
  refine ⟨t + 1, fun n => ?_⟩
  have ⟨k, above, close⟩ : ∃ k : Int, t - n * x < k ∧ k ≤ t - n * x + 1 :=
    ⟨_, Rat.lt_floor_add_one _, by simp [Rat.intCast_add]; grind [Rat.floor_le (t - n * x)]⟩
  have := (wins_copies own ((secures_of_walls tax A fun H _ => masts H (by grind)).1 _ gains)
    (fun X option => (secures_of_walls tax X fun H _ => masts H (by grind)).2 _ (his X option)) n).2
    _ _ (secures_integer tax k Rat.le_refl) (by grind)
  exact ⟨-k, by rw [int_neg]; rw [value_integer] at this; add_up [this], by rw [Rat.intCast_neg]; grind⟩

theorem exists_gap (lows highs : List Rat) (h : ∀ a ∈ lows, ∀ b ∈ highs, a < b) :
    ∃ low high : Rat, low < high ∧ (∀ a ∈ lows, a ≤ low) ∧ ∀ b ∈ highs, high ≤ b := by
  have extremes (l : List Rat) : l = [] ∨ ∃ a ∈ l, ∃ b ∈ l, ∀ x ∈ l, a ≤ x ∧ x ≤ b := by
    induction l with
    | nil => exact .inl rfl
    | cons x l ih =>
      obtain rfl | ⟨a, _, b, _, _⟩ := ih
      · simp
      · exact .inr ⟨min x a, by grind, max x b, by grind, by grind⟩
  obtain rfl | ⟨_, _, a, _, _⟩ := extremes lows <;> obtain rfl | ⟨b, _, _, _, _⟩ := extremes highs
  · exact ⟨0, 1, by grind, nofun, nofun⟩
  · exact ⟨b - 1, b, by grind, nofun, by grind⟩
  · exact ⟨a, a + 1, by grind, by grind, nofun⟩
  · exact ⟨a, b, h a ‹_› b ‹_›, by grind, by grind⟩

theorem mast_of_apart (means : ∀ H : Game, sizeOf H < sizeOf G → H.value.HasMean H.mean)
    (apart : ∀ a ∈ G.left, ∀ b ∈ G.right, a.rightWall 0 < b.leftWall 0) : G.HasMast 0 := by
  have above {N} (number : IsNumber N) (X : Game) (_ : sizeOf X < sizeOf G) :=
    number.compare X fun H _ => means H (by omega)
  have below {N} (number : IsNumber N) (X : Game) (_ : sizeOf X < sizeOf G) :=
    above number.neg (-X) (by simpa)
  simp only [leftWall_neg, rightWall_neg, mean_neg, neg_le_neg, Rat.neg_lt_neg_iff] at below
  obtain ⟨low, high, gap, lows, highs⟩ := exists_gap (G.left.map (rightWall 0)) (G.right.map (leftWall 0))
    (by simpa using apart)
  rw [List.forall_mem_map] at lows highs
  obtain ⟨N, number, _, _⟩ := exists_number_between gap
  obtain ⟨M, number, same⟩ := number.simplest (G := G)
    (fun X option => (below number X (left_smaller option)).1 (by grind [lows X option]))
    fun X option => (above number X (right_smaller option)).1 (by grind [highs X option])
  have mean := mean_eq (same ▸ number.hasMean)
  refine ⟨mean ▸ same ▸ number.hasMean, fun X option => Rat.not_lt.mp fun _ => ?_,
    fun X option => Rat.not_lt.mp fun _ => ?_, by grind⟩
  · exact left_not_above option (same ▸ (above number X (left_smaller option)).2 (by grind))
  · exact right_not_below option (same ▸ (below number X (right_smaller option)).2 (by grind))

theorem exists_mast (G : Game) : ∃ T, G.HasMast T := by
  induction size : sizeOf G using Nat.strongRecOn generalizing G with | _ _ ih
  have masts (H : Game) (h : sizeOf H < sizeOf G) := ih _ (size ▸ h) H rfl
  obtain apart | ⟨T, tax, x, left, right, hers, X, option, his⟩ := scaffolds_meet G
  · exact ⟨0, mast_of_apart (fun H h => (masts H h).elim fun _ => (·.mean)) apart⟩
  have mean : G.value.HasMean x := by
    refine ⟨meanAbove_of_scaffolds masts tax hers right, meanAbove_of_scaffolds (G := -G) (by simpa using masts) tax
      ⟨_, neg_mem_left option, by rw [rightWall_neg]; grind⟩ ?_⟩
    exact neg_right ▸ List.forall_mem_map.mpr fun X option => by rw [leftWall_neg]; grind [left X option]
  obtain rfl := mean_eq mean
  exact ⟨T, mean, left, right, fun _ => ⟨hers, X, option, his⟩⟩

theorem hasMean (G : Game) : G.value.HasMean G.mean := (exists_mast G).elim fun _ => (·.mean)

end Snort.Game
