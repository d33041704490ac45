import Checker.Taxes
/-!
# Sums of a table's switches

All numbers count 65,536ths of a move. The switches are in falling order, and bit 0 of a set of them stands for the first.
-/
namespace Snort
open Game Value

/-- How far the walls of a sum of switches lie from 0. -/
def leftOver (tax : Int) : List Nat → Mask → Int
  | [], _ => 0
  | x :: rest, set => if set % 2 = 1 then max 0 (x - tax) - leftOver tax rest (set / 2) else leftOver tax rest (set / 2)

/-- Each switch of the set, with the set that is left without it. -/
def switchMoves : List Nat → Mask → List (Nat × Mask)
  | [], _ => []
  | x :: rest, set => (if set % 2 = 1 then [(x, set - 1)] else []) ++
    (switchMoves rest (set / 2)).map fun (y, left) => (y, 2 * left + set % 2)

theorem exists_switch (x : Nat) : ∃ s : Switch, s.low = -s.high ∧ s.high.mean = inMoves x := by
  obtain ⟨N, number, mean⟩ := exists_dyadic 16 x
  have := Rat.natCast_nonneg (a := x)
  rw [show (2 : Rat) ^ 16 = 65536 by decide +kernel] at mean
  exact ⟨⟨N, -N, ⟨number, number.neg⟩, by rw [Game.mean_neg]; grind⟩, rfl, by rw [inMoves, Rat.intCast_natCast]; grind⟩

/-- {x | −x}. -/
noncomputable def plusMinus (x : Nat) : Switch := (exists_switch x).choose

theorem plusMinus_spec (x : Nat) : (plusMinus x).centre = 0 ∧ (plusMinus x).temperature = inMoves x ∧
    (plusMinus x).low.mean = -inMoves x ∧ -(plusMinus x).game.value = (plusMinus x).game.value := by
  obtain ⟨low, mean⟩ : (plusMinus x).low = -(plusMinus x).high ∧ (plusMinus x).high.mean = _ :=
    (exists_switch x).choose_spec
  refine ⟨?_, ?_, ?_, congrArg Game.value (show -(plusMinus x).game = _ from Game.ext ?_ ?_)⟩
  all_goals simp [Switch.centre, Switch.temperature, Switch.game, neg_left, neg_right, low, Game.mean_neg, mean] <;> grind

noncomputable def switchSum : List Nat → Mask → Game
  | [], _ => integer 0
  | x :: rest, set => if set % 2 = 1 then (plusMinus x).game + switchSum rest (set / 2) else switchSum rest (set / 2)

variable {switches : List Nat} {set : Mask} {tax : Int}

theorem switchSum_zero (switches) : (switchSum switches 0).value = 0 := by
  induction switches <;> simp [switchSum, *]; rfl

theorem switchSum_xor (switches) (a b : Mask) :
    (switchSum switches (a ^^^ b)).value = (switchSum switches a).value + (switchSum switches b).value := by
  induction switches generalizing a b with
  | nil => exact (Lean.Grind.AddCommMonoid.add_zero _).symm
  | cons x rest ih =>
    have self := (plusMinus_spec x).2.2.2
    simp only [switchSum, Nat.xor_div_two, Nat.xor_mod_two_eq_one]
    by_cases one : a % 2 = 1 <;> by_cases other : b % 2 = 1 <;> simp [one, other, value_add, ih] <;> clear ih
    · exact Std.le_antisymm (by add_up [le_of_eq self]) (by add_up [le_of_eq self.symm])
    all_goals clear self; grind only

theorem switchSum_neg (switches set) : -(switchSum switches set).value = (switchSum switches set).value := by
  have twice := switchSum_xor switches set set
  rw [Nat.xor_self, switchSum_zero] at twice
  exact Std.le_antisymm (by add_up [le_of_eq twice]) (by add_up [le_of_eq twice.symm])

theorem switchSum_mean (v : Value) : (v + (switchSum switches set).value).mean = v.mean := by
  have := switchSum_neg switches set ▸ Value.mean_neg (switchSum switches set).value
  rw [Value.mean_add]; grind only

theorem switchSum_rightWall (falling : switches.Pairwise (· ≥ ·)) (positive : 0 ≤ inMoves tax) :
    -inMoves (leftOver tax switches set) ≤ (switchSum switches set).value.rightWall (inMoves tax) := by
  have heat (x : Nat) : (plusMinus x).heat (inMoves tax) = inMoves (max 0 (x - tax)) :=
    by simp [Switch.heat, plusMinus_spec x]
  suffices _ ∧ ∀ x, (∀ y ∈ switches, y ≤ x) → inMoves (leftOver tax switches set) - (plusMinus x).heat (inMoves tax) ≤
    ((plusMinus x).game.value + (switchSum switches set).value).rightWall (inMoves tax) from this.1
  induction switches generalizing set with
  | nil =>
    refine ⟨by simp [leftOver, switchSum, value_integer, rightWall_int positive], fun x _ => ?_⟩
    rw [switchSum, value_integer, int_zero, Lean.Grind.AddCommMonoid.add_zero, leftOver, inMoves_zero,
      ← (plusMinus_spec x).1]
    exact Switch.le_rightWall _
  | cons y rest ih =>
    obtain ⟨alone, beside⟩ := ih (set := set / 2) falling.of_cons
    simp only [leftOver, switchSum]
    split
    case isFalse => exact ⟨alone, fun x h => beside x fun y hy => h y (.tail _ hy)⟩
    simp only [inMoves_sub, ← heat, value_add, ← Lean.Grind.AddCommMonoid.add_assoc]
    refine ⟨Rat.le_trans (by clear ih beside heat; grind only) (beside y fun _ => List.rel_of_pairwise_cons falling),
      fun x h => ?_⟩
    have pair := (plusMinus x).pair (plusMinus y) positive (by simpa [plusMinus_spec, inMoves_le] using h y (.head _))
    simp only [plusMinus_spec] at pair
    refine Rat.le_trans ?_ (rightWall_add ..)
    clear ih beside heat h; grind only

theorem switchSum_leftWall (falling : switches.Pairwise (· ≥ ·)) (positive : 0 ≤ inMoves tax) :
    inMoves (leftOver tax switches set) ≤ (switchSum switches set).value.leftWall (inMoves tax) := by
  induction switches generalizing set with
  | nil => exact Rat.le_trans (by simp [leftOver, switchSum, value_integer, mean_int]) (Value.mean_le_leftWall ..)
  | cons x rest ih =>
    simp only [leftOver, switchSum]
    split
    case isFalse => exact ih falling.of_cons
    have first := (plusMinus x).le_leftWall positive
    have later := switchSum_rightWall (set := set / 2) falling.of_cons positive
    rw [value_add]
    refine Rat.le_trans ?_ (leftWall_add ..)
    simp only [Switch.heat, plusMinus_spec, inMoves_sub, inMoves_max, inMoves_zero] at first ⊢
    clear ih; grind only

theorem switchSum_right : ∀ Y ∈ (switchSum switches set).right,
    ∃ move ∈ switchMoves switches set, Y.value = (switchSum switches move.2).value + (plusMinus move.1).low.value := by
  induction switches generalizing set with
  | nil => simp [switchSum]
  | cons x rest ih =>
    have later (Y : Game) (h : Y ∈ (switchSum rest (set / 2)).right) : ∃ move :
        Nat × Nat, move ∈ switchMoves (x :: rest) set ∧ move.2 % 2 = set % 2 ∧
        Y.value = (switchSum rest (move.2 / 2)).value + (plusMinus move.1).low.value := by
      obtain ⟨⟨y, left⟩, listed, same⟩ := ih (set := set / 2) Y h
      have digits : (2 * left + set % 2) % 2 = set % 2 ∧ (2 * left + set % 2) / 2 = left := by unfold Mask at *; omega
      exact ⟨(y, 2 * left + set % 2), List.mem_append_right _ (List.mem_map.mpr ⟨_, listed, rfl⟩), digits.1,
        by simpa only [digits.2] using same⟩
    clear ih
    by_cases odd : set % 2 = 1 <;> simp only [switchSum, odd, if_true, if_false] at later ⊢
    case neg => exact fun Y h => (later Y h).imp fun _ h => ⟨h.1, by simp only [h.2, odd, if_false]⟩
    refine forall_add_right.mpr ⟨List.forall_mem_singleton.mpr ⟨(x, set - 1), by simp [switchMoves, odd], ?_⟩,
      fun Y h => (later Y h).imp fun _ h => ⟨h.1, ?_⟩⟩
    · have digits : ¬ (set - 1) % 2 = 1 ∧ (set - 1) / 2 = set / 2 := by unfold Mask at *; omega
      simp only [digits, if_false, value_add, Lean.Grind.AddCommMonoid.add_comm]
    · simp only [h.2, if_true, value_add, Lean.Grind.AddCommMonoid.add_assoc]

end Snort
