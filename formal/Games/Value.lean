import Games.Order
/-! # Values: equal games are made one, so that they form an ordered group -/
namespace Snort
open Game

instance Game.equal : Setoid Game where
  r G H := G ≤ H ∧ H ≤ G
  iseqv := ⟨fun G => ⟨le_refl G, le_refl G⟩, And.symm, fun a b => ⟨le_trans a.1 b.1, le_trans b.2 a.2⟩⟩

def Value := Quotient Game.equal

def Game.value (G : Game) : Value := Quotient.mk _ G

namespace Value

@[elab_as_elim, induction_eliminator]
theorem induction {P : Value → Prop} (game : ∀ G : Game, P G.value) : ∀ v, P v := Quotient.ind game

theorem add_mono {G H G' H' : Game} (one : G ≤ G') (other : H ≤ H') : G + H ≤ G' + H' :=
  le_trans (add_le_add.mpr one) <| le_trans (add_comm_le ..) <| le_trans (add_le_add.mpr other) (add_comm_le ..)

instance : LE Value := ⟨Quotient.lift₂ (· ≤ ·) fun _ _ _ _ a b => propext
  ⟨fun h => le_trans a.2 (le_trans h b.1), fun h => le_trans a.1 (le_trans h b.2)⟩⟩
instance : LT Value := ⟨fun v w => v ≤ w ∧ ¬ w ≤ v⟩
instance : Add Value := ⟨Quotient.lift₂ (fun G H : Game => (G + H).value) fun _ _ _ _ a b =>
  Quotient.sound ⟨add_mono a.1 b.1, add_mono a.2 b.2⟩⟩
instance : Neg Value := ⟨Quotient.lift (fun G : Game => (-G).value) fun _ _ a =>
  Quotient.sound ⟨neg_le_neg.mpr a.2, neg_le_neg.mpr a.1⟩⟩
instance : Sub Value := ⟨fun v w => v + -w⟩

def int (k : Int) : Value := (integer k).value
instance : Zero Value := ⟨int 0⟩

instance : Std.IsPartialOrder Value where
  le_refl v := by induction v; exact le_refl _
  le_trans u v w := by induction u; induction v; induction w; exact le_trans
  le_antisymm v w := by induction v; induction w; exact fun a b => Quotient.sound ⟨a, b⟩
instance : Std.LawfulOrderLT Value := ⟨fun _ _ => .rfl⟩

instance : Lean.Grind.AddCommGroup Value where
  add_zero v := by induction v; exact congrArg value (add_zero _)
  add_comm v w := by induction v; induction w; exact Quotient.sound ⟨add_comm_le .., add_comm_le ..⟩
  add_assoc u v w := by induction u; induction v; induction w; exact congrArg value (add_assoc ..)
  neg_add_cancel v := by
    induction v with | _ G
    exact Quotient.sound (by simpa using add_neg (-G) : -G + G ≤ _ ∧ _)
  sub_eq_add_neg _ _ := rfl

instance : Lean.Grind.OrderedAdd Value where
  add_le_left_iff {u v} w := by induction u; induction v; induction w; exact add_le_add.symm

def copies (v : Value) : Nat → Value
  | 0 => 0
  | n + 1 => v.copies n + v

open Lean.Grind AddCommMonoid AddCommGroup in
theorem copies_add (v : Value) (m n) : v.copies (m + n) = v.copies m + v.copies n := by
  induction n with
  | zero => exact (AddCommMonoid.add_zero _).symm
  | succ n ih => rw [← Nat.add_assoc, copies, ih, copies, AddCommMonoid.add_assoc]

open Lean.Grind AddCommMonoid AddCommGroup in
instance : IntModule Value where
  nsmul := ⟨fun n v => v.copies n⟩
  zsmul := ⟨fun k v => v.copies k.toNat + -v.copies (-k).toNat⟩
  zero_zsmul _ := add_neg_cancel _
  one_zsmul v := by show 0 + v + -0 = v; rw [neg_zero, AddCommMonoid.add_zero, zero_add]
  zsmul_natCast_eq_nsmul n v := by
    show v.copies n + -v.copies (-(n : Int)).toNat = v.copies n
    rw [Int.toNat_neg_natCast, copies, neg_zero, AddCommMonoid.add_zero]
  add_zsmul j k v := by
    have cancel (a b c d : Value) (h : a + d = c + b) : a + -b = c + -d := by
      rw [← sub_eq_add_neg, sub_eq_iff, AddCommMonoid.add_assoc, add_comm (-d), ← AddCommMonoid.add_assoc, ← h,
        AddCommMonoid.add_assoc, add_neg_cancel, AddCommMonoid.add_zero]
    show v.copies _ + -v.copies _ = v.copies _ + -v.copies _ + (v.copies _ + -v.copies _)
    rw [AddCommMonoid.add_assoc, add_left_comm (-_), ← AddCommMonoid.add_assoc, ← neg_add]
    apply cancel
    simp only [← copies_add]; congr 1; omega

variable {v w : Value} {j k : Int}

theorem int_zero : int 0 = 0 := rfl
theorem int_le : int j ≤ int k ↔ j ≤ k := integer_le
theorem int_add (j k) : int (j + k) = int j + int k :=
  Quotient.sound (integer_add j k _ rfl).symm

theorem le_of_eq (h : v = w) : v ≤ w := h ▸ Std.le_refl v

theorem sum_le {v' w' : Value} (one : v ≤ v') (other : w ≤ w') : v + w ≤ v' + w' :=
  Lean.Grind.OrderedAdd.add_le_add one other

theorem le_by {v' w' : Value} (h : v' ≤ w') (same : v + w' = w + v') : v ≤ w :=
  (Lean.Grind.OrderedAdd.add_le_left_iff w').mpr (same ▸ sum_le (Std.le_refl w) h)

/-- The goal is the sum of these inequalities, rearranged. `grind` cannot find that, as the order is partial. -/
macro "add_up" "[" terms:term,* "]" : tactic => do
  let sum ← terms.getElems.foldrM (fun term sum => `(sum_le $term $sum)) (← `(Std.le_refl (0 : Value)))
  `(tactic| (refine le_by $sum ?_; grind only))

theorem int_neg (k) : int (-k) = -int k := by
  have sum : int k + int (-k) = 0 := by rw [← int_add, Int.add_right_neg]; rfl
  exact Std.le_antisymm (by add_up [le_of_eq sum]) (by add_up [le_of_eq sum.symm])

theorem add_copies (v w : Value) (n) : (v + w).copies n = v.copies n + w.copies n := by
  induction n <;> simp only [copies, *] <;> grind
theorem neg_copies (v : Value) (n) : (-v).copies n = -v.copies n := by
  induction n <;> simp only [copies, *] <;> grind
theorem copies_mono (h : v ≤ w) : ∀ n, v.copies n ≤ w.copies n
  | 0 => Std.le_refl _
  | n + 1 => sum_le (copies_mono h n) h
theorem int_copies (k : Int) (n : Nat) : (int k).copies n = int (n * k) := by
  induction n with
  | zero => simp [copies, int_zero]
  | succ n ih => rw [copies, ih, ← int_add]; congr 1; grind

end Value

namespace Game
open Value
variable {G H X : Game}

theorem value_le : G ≤ H ↔ G.value ≤ H.value := .rfl
theorem value_add : (G + H).value = G.value + H.value := rfl
theorem value_neg : (-G).value = -G.value := rfl
theorem value_integer {k} : (integer k).value = int k := rfl
theorem value_copies {n} : (G.copies n).value = G.value.copies n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [copies, value_add, ih]; rfl

theorem left_not_above (h : X ∈ G.left) : ¬ G.value ≤ X.value := not_le_of_left h (le_refl X)
theorem right_not_below (h : X ∈ G.right) : ¬ X.value ≤ G.value := not_le_of_right h (le_refl X)

/-- When Left wins G with `k` spare moves, moving second. -/
theorem second_iff {k : Int} : 0 ≤ G.value + int k ↔
    (∀ X ∈ G.right, ¬ X.value + int k ≤ 0) ∧ (k < 0 → ¬ G.value + int (k + 1) ≤ 0) := by
  show integer 0 ≤ G + integer k ↔ (∀ X ∈ G.right, ¬ X + integer k ≤ integer 0) ∧
    (k < 0 → ¬ G + integer (k + 1) ≤ integer 0)
  rw [le_iff, forall_add_right]; simp only [mem_integer_left, mem_integer_right]; grind

/-- And moving first. -/
theorem first_iff {k : Int} : ¬ G.value + int k ≤ 0 ↔
    (∃ X ∈ G.left, 0 ≤ X.value + int k) ∨ (0 < k ∧ 0 ≤ G.value + int (k - 1)) := by
  show ¬ G + integer k ≤ integer 0 ↔ (∃ X ∈ G.left, integer 0 ≤ X + integer k) ∨
    (0 < k ∧ integer 0 ≤ G + integer (k - 1))
  rw [le_iff, forall_add_left]; simp only [mem_integer_left, mem_integer_right]; grind

end Game
end Snort
