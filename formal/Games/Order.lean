import Statement
/-! # The order of games, with their sums and negatives -/
namespace Snort.Game

variable {G H K X : Game} {k : Int}

def neg : Game → Game
  | ⟨gL, gR⟩ => ⟨gR.map neg, gL.map neg⟩

instance : Neg Game := ⟨neg⟩

/-! ## Options -/

@[grind →] theorem left_smaller (h : X ∈ G.left) : sizeOf X < sizeOf G := by
  cases G; grind [List.sizeOf_lt_of_mem h]
@[grind →] theorem right_smaller (h : X ∈ G.right) : sizeOf X < sizeOf G := by
  cases G; grind [List.sizeOf_lt_of_mem h]

theorem ext (left : G.left = H.left) (right : G.right = H.right) : G = H := by cases G; cases H; simp_all

@[elab_as_elim] theorem induction {P : Game → Prop} (G)
    (step : ∀ G, (∀ X ∈ G.left, P X) → (∀ X ∈ G.right, P X) → P G) : P G :=
  step G (fun X _ => induction X step) fun X _ => induction X step
decreasing_by all_goals grind

theorem add_left : (G + H).left = G.left.map (· + H) ++ H.left.map (G + ·) := by
  cases G; cases H; show (add ..).left = _; rw [add]; rfl
theorem add_right : (G + H).right = G.right.map (· + H) ++ H.right.map (G + ·) := by
  cases G; cases H; show (add ..).right = _; rw [add]; rfl
theorem neg_left : (-G).left = G.right.map (-·) := by cases G; show (neg _).left = _; rw [neg]; rfl
theorem neg_right : (-G).right = G.left.map (-·) := by cases G; show (neg _).right = _; rw [neg]; rfl

theorem forall_add_left {P : Game → Prop} :
    (∀ X ∈ (G + H).left, P X) ↔ (∀ X ∈ G.left, P (X + H)) ∧ ∀ X ∈ H.left, P (G + X) := by
  rw [add_left, List.forall_mem_append, List.forall_mem_map, List.forall_mem_map]
theorem forall_add_right {P : Game → Prop} :
    (∀ X ∈ (G + H).right, P X) ↔ (∀ X ∈ G.right, P (X + H)) ∧ ∀ X ∈ H.right, P (G + X) := by
  rw [add_right, List.forall_mem_append, List.forall_mem_map, List.forall_mem_map]

theorem left_add (h : X ∈ G.left) (H) : X + H ∈ (G + H).left := (forall_add_left.mp fun _ => id).1 X h
theorem add_left_mem (G) (h : X ∈ H.left) : G + X ∈ (G + H).left := (forall_add_left.mp fun _ => id).2 X h
theorem right_add (h : X ∈ G.right) (H) : X + H ∈ (G + H).right := (forall_add_right.mp fun _ => id).1 X h
theorem add_right_mem (G) (h : X ∈ H.right) : G + X ∈ (G + H).right := (forall_add_right.mp fun _ => id).2 X h
theorem neg_mem_left (h : X ∈ G.right) : -X ∈ (-G).left := neg_left ▸ List.mem_map_of_mem h
theorem neg_mem_right (h : X ∈ G.left) : -X ∈ (-G).right := neg_right ▸ List.mem_map_of_mem h

@[simp] theorem mem_integer_left : X ∈ (integer k).left ↔ 0 < k ∧ X = integer (k - 1) := by
  rw [integer]; simp
@[simp] theorem mem_integer_right : X ∈ (integer k).right ↔ k < 0 ∧ X = integer (k + 1) := by
  rw [integer]; simp

@[simp] theorem neg_neg (G : Game) : - -G = G := by
  induction G using induction with | _ G left right
  apply ext <;> simp only [neg_left, neg_right, List.map_map, Function.comp_def]
  · rw [List.map_congr_left left, List.map_id']
  · rw [List.map_congr_left right, List.map_id']

@[simp] theorem sizeOf_neg (G : Game) : sizeOf (-G) = sizeOf G := by
  induction G using induction with | _ G left right
  have each (l : List Game) (h : ∀ X ∈ l, sizeOf (-X) = sizeOf X) : sizeOf (l.map (-·)) = sizeOf l := by
    induction l <;> simp_all
  have size (G : Game) : sizeOf G = 1 + sizeOf G.left + sizeOf G.right := by cases G; simp
  rw [size, size G, neg_left, neg_right, each _ left, each _ right]; omega

/-! ## The order -/

theorem le_iff : G ≤ H ↔ (∀ X ∈ G.left, ¬ H ≤ X) ∧ ∀ X ∈ H.right, ¬ X ≤ G := by
  cases G; cases H; show le .. ↔ _; rw [le]; rfl

theorem not_le_of_left (option : X ∈ G.left) (h : H ≤ X) : ¬ G ≤ H := fun le => (le_iff.mp le).1 X option h
theorem not_le_of_right (option : X ∈ H.right) (h : X ≤ G) : ¬ G ≤ H := fun le => (le_iff.mp le).2 X option h

theorem not_le (h : ¬ G ≤ H) : (∃ X ∈ G.left, H ≤ X) ∨ ∃ X ∈ H.right, X ≤ G := by
  rw [le_iff] at h; grind

theorem le_refl (G : Game) : G ≤ G := by
  induction G using induction with | _ G left right
  exact le_iff.mpr ⟨fun X h => not_le_of_left h (left X h), fun X h => not_le_of_right h (right X h)⟩

theorem le_trans {G H K : Game} (one : G ≤ H) (other : H ≤ K) : G ≤ K :=
  le_iff.mpr ⟨fun _ option h => not_le_of_left option (le_trans other h) one,
    fun _ option h => not_le_of_right option (le_trans h one) other⟩
termination_by sizeOf G + sizeOf H + sizeOf K
decreasing_by all_goals grind

theorem neg_le_neg {G H : Game} : -G ≤ -H ↔ H ≤ G := by
  rw [le_iff, le_iff (G := H), neg_left, neg_right, List.forall_mem_map, List.forall_mem_map, and_comm]
  exact and_congr (forall_congr' fun X => forall_congr' fun _ => not_congr neg_le_neg)
    (forall_congr' fun X => forall_congr' fun _ => not_congr neg_le_neg)
termination_by sizeOf G + sizeOf H
decreasing_by all_goals grind

/-! ## Sums -/

theorem add_comm_le (G H : Game) : G + H ≤ H + G :=
  le_iff.mpr ⟨forall_add_left.mpr
    ⟨fun X h => not_le_of_left (add_left_mem H h) (add_comm_le X H),
      fun X h => not_le_of_left (left_add h G) (add_comm_le G X)⟩, forall_add_right.mpr
    ⟨fun X h => not_le_of_right (add_right_mem G h) (add_comm_le G X),
      fun X h => not_le_of_right (right_add h H) (add_comm_le X H)⟩⟩
termination_by sizeOf G + sizeOf H
decreasing_by all_goals grind

theorem add_assoc (G H K : Game) : G + H + K = G + (H + K) := by
  induction G using induction generalizing H K with | _ G gL gR
  induction H using induction generalizing K with | _ H hL hR
  induction K using induction with | _ K kL kR
  apply ext <;>
    simp only [add_left, add_right, List.map_append, List.map_map, Function.comp_def, List.append_assoc]
  · rw [List.map_congr_left (gL · · H K), List.map_congr_left (hL · · K), List.map_congr_left kL]
  · rw [List.map_congr_left (gR · · H K), List.map_congr_left (hR · · K), List.map_congr_left kR]

theorem add_zero (G : Game) : G + integer 0 = G := by
  induction G using induction with | _ G left right
  apply ext
  · rw [add_left, List.map_congr_left left, integer]; simp
  · rw [add_right, List.map_congr_left right, integer]; simp

theorem add_le_add {G H K : Game} : G + K ≤ H + K ↔ G ≤ H := by
  induction size : sizeOf G + sizeOf H + sizeOf K using Nat.strongRecOn generalizing G H K with | _ _ ih
  have gL X (_ : X ∈ G.left) := @ih _ (by grind) H X K rfl
  have hR X (_ : X ∈ H.right) := @ih _ (by grind) X G K rfl
  rw [le_iff, forall_add_left, forall_add_right]
  refine ⟨fun h => le_iff.mpr (by grind), fun h => ?_⟩
  have options := le_iff.mp h
  exact ⟨⟨by grind, fun X option => not_le_of_left (add_left_mem H option) ((ih _ (by grind) rfl).mpr h)⟩,
    by grind, fun X option => not_le_of_right (add_right_mem G option) ((ih _ (by grind) rfl).mpr h)⟩

/-- The second player wins by copying. -/
theorem add_neg (G : Game) : G + -G ≤ integer 0 ∧ integer 0 ≤ G + -G := by
  induction G using induction with | _ G left right
  refine ⟨le_iff.mpr ⟨forall_add_left.mpr ⟨fun X h => ?_, ?_⟩, by simp⟩,
    le_iff.mpr ⟨by simp, forall_add_right.mpr ⟨fun X h => ?_, ?_⟩⟩⟩
  · exact not_le_of_right (add_right_mem X (neg_mem_right h)) (left X h).1
  · exact neg_left ▸ List.forall_mem_map.mpr fun X h => not_le_of_right (right_add h _) (right X h).1
  · exact not_le_of_left (add_left_mem X (neg_mem_left h)) (right X h).2
  · exact neg_right ▸ List.forall_mem_map.mpr fun X h => not_le_of_left (left_add h _) (left X h).2

/-! ## Integers -/

theorem integer_le {j k : Int} : integer j ≤ integer k ↔ j ≤ k := by
  induction size : j.natAbs + k.natAbs using Nat.strongRecOn generalizing j k with | _ _ ih
  have (_ : 0 < j) := @ih _ (by omega) k (j - 1) rfl
  have (_ : k < 0) := @ih _ (by omega) (k + 1) j rfl
  rw [le_iff]; simp only [mem_integer_left, mem_integer_right]; grind

theorem integer_add (j k l : Int) (sum : j + k = l) :
    integer j + integer k ≤ integer l ∧ integer l ≤ integer j + integer k := by
  induction size : j.natAbs + k.natAbs using Nat.strongRecOn generalizing j k l with | _ _ ih
  replace ih j' k' l' smaller sum := ih (Int.natAbs j' + Int.natAbs k') smaller j' k' l' sum rfl
  have less (j' k') (smaller) (h : j' + k' < l) : ¬ integer l ≤ integer j' + integer k' := fun le => by
    have := integer_le.mp (le_trans le (ih j' k' _ smaller rfl).1); omega
  have more (j' k') (smaller) (h : l < j' + k') : ¬ integer j' + integer k' ≤ integer l := fun le => by
    have := integer_le.mp (le_trans (ih j' k' _ smaller rfl).2 le); omega
  rw [le_iff, le_iff (G := integer l), forall_add_left, forall_add_right]
  simp only [mem_integer_left, mem_integer_right]
  refine ⟨⟨⟨?_, ?_⟩, ?_⟩, ?_, ?_, ?_⟩ <;> rintro _ ⟨sign, rfl⟩
  any_goals exact less _ _ (by omega) (by omega)
  any_goals exact more _ _ (by omega) (by omega)
  · by_cases h : j < 0
    · exact not_le_of_right (right_add (mem_integer_right.mpr ⟨h, rfl⟩) _) (ih _ _ _ (by omega) (by omega)).1
    · exact not_le_of_right (add_right_mem _ (mem_integer_right.mpr ⟨by omega, rfl⟩))
        (ih _ _ _ (by omega) (by omega)).1
  · by_cases h : 0 < j
    · exact not_le_of_left (left_add (mem_integer_left.mpr ⟨h, rfl⟩) _) (ih _ _ _ (by omega) (by omega)).2
    · exact not_le_of_left (add_left_mem _ (mem_integer_left.mpr ⟨by omega, rfl⟩))
        (ih _ _ _ (by omega) (by omega)).2

end Snort.Game
