import Segments.Switches
/-! # Bounds on walls, and the formula for a sum -/
namespace Snort
open Game Value

/-- About a position plus some switches: Rₜ ≥ `worth`, or if she moves `first`, Lₜ + t ≥ `worth`. -/
structure Choice where
  first : Bool
  switches : Mask
  tax : Int
  worth : Int

/-- The `value` bounds her scaffold plus the tax if she moves first, and otherwise his; or both, if it `isMean`. -/
structure Bound extends Choice where
  isMean : Bool
  value : Int

namespace Choice

@[inline] def add (a b : Choice) : Choice := ⟨a.first || b.first, a.switches ^^^ b.switches, max a.tax b.tax, a.worth + b.worth⟩

/-- At most Rₜ of the position plus these switches, for a choice in which she does not move first. -/
@[inline] def movingSecond (c : Choice) (switches : List Nat) (set : Mask) (tax : Int) : Int :=
  let top := max tax c.tax
  c.worth - leftOver top switches (set ^^^ c.switches) - (top - tax)

/-- At most Lₜ + t. -/
@[inline] def movingFirst (c : Choice) (switches : List Nat) (set : Mask) (tax : Int) : Int :=
  bif c.first then c.movingSecond switches set tax
  else c.worth + leftOver (max tax c.tax) switches (set ^^^ c.switches) + tax

def beats (a b : Choice) : Bool := a.first == b.first && a.switches == b.switches && a.tax ≤ b.tax && b.worth ≤ a.worth

/-- Without those that another beats. -/
def best (all : List Choice) : List Choice :=
  all.foldl (fun kept c => bif kept.any (beats · c) then kept else c :: kept.filter (!c.beats ·)) []

def few (all : List Choice) : List Choice := if all.length > 32 then best all else all

/-- The choices for a sum with one more part. -/
def withPart (sum : List Choice) (part : List Bound) : List Choice :=
  (few sum).flatMap fun a => part.filterMap fun b => bif a.first && b.first then none else a.add b.toChoice

def ofInt (k : Int) : Choice := ⟨false, 0, 0, 65536 * k⟩

end Choice

/-- The bounds of a list stand last first. Only those after one, and so before it in the file, may serve it. -/
def wellOrdered (switches : List Nat) : List Bound → Bool
  | [] => true
  | b :: earlier => wellOrdered switches earlier && 0 ≤ b.tax && b.worth ≤ b.value && (b.first ||
    (b.isMean || earlier.any fun e => !e.first && b.worth ≤ e.worth) &&
    (switchMoves switches b.switches).all fun (x, set) => earlier.any fun e =>
      b.value + x ≤ e.movingFirst switches set b.tax)

/-! ## The formula -/

variable {switches : List Nat} {v w : Value} {c : Choice}

def Choice.Holds (switches : List Nat) (v : Value) (c : Choice) : Prop :=
  let sum := v + (switchSum switches c.switches).value
  0 ≤ inMoves c.tax ∧
  inMoves c.worth ≤ bif c.first then sum.leftWall (inMoves c.tax) + inMoves c.tax else sum.rightWall (inMoves c.tax)

namespace Choice

theorem Holds.raise (h : c.Holds switches v) {t} (high : inMoves c.tax ≤ t) : inMoves c.worth ≤ bif c.first
    then (v + (switchSum switches c.switches).value).leftWall t + t
      else (v + (switchSum switches c.switches).value).rightWall t := by
  have := h.2
  generalize v + _ = sum at *
  cases first : c.first <;> simp only [first, cond_true, cond_false] at this ⊢
  · exact Rat.le_trans this (sum.rightWall_slope high).1
  · have := sum.leftWall_slope high; grind only

theorem Holds.mono (h : c.Holds switches v) (better : v ≤ w) : c.Holds switches w := by
  have better := sum_le better (Std.le_refl (switchSum switches c.switches).value)
  have := And.intro (leftWall_mono (inMoves c.tax) better) (rightWall_mono (inMoves c.tax) better)
  exact ⟨h.1, by have := h.2; grind only⟩

theorem Holds.add {a b : Choice} (one : a.Holds switches v) (other : b.Holds switches w) (single :
    (a.first && b.first) = false) :
    (a.add b).Holds switches (v + w) := by
  have ha := one.raise (left_le_max _ (inMoves b.tax))
  have hb := other.raise (right_le_max (inMoves a.tax) _)
  refine ⟨by simpa [Choice.add] using Rat.le_trans one.1 (left_le_max ..), ?_⟩
  simp only [Choice.add, inMoves_max, inMoves_add, switchSum_xor]
  rw [show ∀ x y : Value, v + w + (x + y) = v + x + (w + y) by grind only]
  generalize v + _ = v, w + _ = w, max (inMoves a.tax) _ = t at ha hb ⊢
  have := rightWall_add t v w
  have := leftWall_add t v w
  have := Lean.Grind.AddCommMonoid.add_comm w v ▸ leftWall_add t w v
  cases first : a.first <;> cases second : b.first <;> simp [first, second] at single ha hb ⊢ <;> grind only

theorem ofInt_holds (switches k) : (ofInt k).Holds switches (int k) := by
  simp [Holds, ofInt, switchSum_zero, Lean.Grind.AddCommMonoid.add_zero, rightWall_int]

theorem Holds.mean (h : c.Holds switches v) (second : c.first = false) : inMoves c.worth ≤ v.mean :=
  switchSum_mean v ▸ Rat.le_trans (by simpa [second] using h.2) (Value.rightWall_le_mean ..)

theorem Holds.walls (h : c.Holds switches v) (falling : switches.Pairwise (· ≥ ·)) (set : Mask) (tax : Int) :
    let sum := v + (switchSum switches set).value
    (c.first = false → inMoves (c.movingSecond switches set tax) ≤ sum.rightWall (inMoves tax)) ∧
    inMoves (c.movingFirst switches set tax) ≤ sum.leftWall (inMoves tax) + inMoves tax := by
  have own := h.raise (right_le_max (inMoves tax) _)
  have right := switchSum_rightWall (set := set ^^^ c.switches) (tax := max tax c.tax) falling
    (inMoves_max .. ▸ Rat.le_trans h.1 (right_le_max ..))
  have left := switchSum_leftWall (set := set ^^^ c.switches) (tax := max tax c.tax) falling
    (inMoves_max .. ▸ Rat.le_trans h.1 (right_le_max ..))
  have same : v + (switchSum switches set).value =
      v + (switchSum switches c.switches).value + (switchSum switches (set ^^^ c.switches)).value := by
    rw [Lean.Grind.AddCommMonoid.add_assoc, ← switchSum_xor, Nat.xor_comm set, ← Nat.xor_assoc, Nat.xor_self,
      Nat.zero_xor]
  have high := left_le_max (inMoves tax) (inMoves c.tax)
  cases first : c.first <;>
    simp only [same, movingFirst, movingSecond, first, cond_true, cond_false, inMoves_add, inMoves_sub, inMoves_max]
      at own right left ⊢
  all_goals
    generalize v + _ = v, (switchSum switches (set ^^^ c.switches)).value = w, max (inMoves tax) _ = t
      at own right left high ⊢
    have := rightWall_add t v w
    have := leftWall_add t v w
    have := Lean.Grind.AddCommMonoid.add_comm w v ▸ leftWall_add t w v
    have := And.intro ((v + w).leftWall_slope high) ((v + w).rightWall_slope high)
    clear same h; grind only

theorem best_subset {all : List Choice} : ∀ c ∈ best all, c ∈ all := by
  refine List.foldlRecOn (motive := fun kept => ∀ c ∈ kept, c ∈ all) all _ nofun fun kept h c listed => ?_
  cases kept.any (beats · c) <;> grind

theorem withPart_holds {sum part} (one : ∀ c ∈ sum, Holds switches v c) (other :
    ∀ b ∈ part, Holds switches w (Bound.toChoice b)) :
    ∀ c ∈ withPart sum part, c.Holds switches (v + w) := by
  intro c listed
  obtain ⟨a, ha, listed⟩ := List.mem_flatMap.mp listed
  replace ha : a ∈ sum := by rw [few] at ha; split at ha; exact best_subset a ha; exact ha
  obtain ⟨b, hb, same⟩ := List.mem_filterMap.mp listed
  cases single : a.first && b.first <;> rw [single] at same <;> cases same
  exact (one a ha).add (other b hb) single

end Choice

/-! ## From moves to bounds -/

/-- Her own move, if the bound needs one, leads to a Right wall of at least this. -/
def Bound.needs (b : Bound) : Option Int := bif b.first then b.value else bif b.isMean then b.value + b.tax else none

structure Bound.Holds (switches : List Nat) (v : Value) (b : Bound) : Prop where
  choice : b.toChoice.Holds switches v
  scaffold : b.first = false → b.switches = 0 → ∀ t ≥ 0, v.IsCold t ∨
    inMoves b.value - max 0 (inMoves b.tax - t) ≤ v.rightWall t

/-- Terms 2 and 3 of the rule bound his scaffold. That is the wall if the mean is as great, or her own scaffold is. -/
theorem rightWall_of_moves {G : Game} {set} {t x : Rat} (tax : 0 ≤ t)
    (his : ∀ Y ∈ G.right, x ≤ (Y.value + (switchSum switches set).value).leftWall t + t)
    (switched : ∀ move ∈ switchMoves switches set,
      x + inMoves move.1 ≤ (G.value + (switchSum switches move.2).value).leftWall t + t)
    (mean : x ≤ G.value.mean ∨ ∃ Y ∈ G.left, x + t ≤ (Y.value + (switchSum switches set).value).rightWall t) :
    x ≤ (G.value + (switchSum switches set).value).rightWall t := by
  let X := switchSum switches set
  have moves : ∀ Y ∈ (G + X).right, x - t ≤ Y.value.leftWall t := by
    refine forall_add_right.mpr ⟨fun Y option => ?_, fun Y option => ?_⟩
    · have := his Y option
      simp only [value_add, X]; clear his mean switched; grind only
    obtain ⟨⟨y, set⟩, listed, same⟩ := switchSum_right Y option
    have wall := switched _ listed
    rw [value_add, same, ← Lean.Grind.AddCommMonoid.add_assoc]
    refine Rat.le_trans ?_ (leftWall_add ..)
    simp only [(plusMinus y).numbers.2.rightWall tax, plusMinus_spec] at wall ⊢
    clear his mean switched same; grind only
  obtain low | ⟨Y, option, wall⟩ := mean
  · exact Value.le_rightWall (G := G + X) (switchSum_mean G.value ▸ low) moves
  · exact le_of_scaffolds tax (left_add option X) wall moves

theorem bounds_hold {G : Game} {bounds} (falling : switches.Pairwise (· ≥ ·)) (ordered : wellOrdered switches bounds)
    (own : ∀ b ∈ bounds, ∀ x ∈ b.needs, ∃ Y ∈ G.left,
      inMoves x ≤ (Y.value + (switchSum switches b.switches).value).rightWall (inMoves b.tax))
    (his : ∀ b ∈ bounds, b.first = false → ∀ Y ∈ G.right,
      inMoves b.value ≤ (Y.value + (switchSum switches b.switches).value).leftWall (inMoves b.tax) + inMoves b.tax) :
    ∀ b ∈ bounds, b.Holds switches G.value := by
  induction bounds with
  | nil => nofun
  | cons b earlier ih =>
    simp only [wellOrdered, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.any_eq_true, List.all_eq_true,
      Bool.not_eq_true'] at ordered
    obtain ⟨⟨⟨ordered, tax⟩, capped⟩, rest⟩ := ordered
    rw [List.forall_mem_cons] at own his ⊢
    replace ih := ih ordered own.2 his.2
    replace ⟨own, his⟩ := And.intro own.1 his.1
    rw [← inMoves_le] at tax capped; rw [inMoves_zero] at tax
    let X := switchSum switches b.switches
    refine ⟨⟨⟨tax, ?_⟩, fun second none t positive => cold_or_scaffold positive fun Y option => ?_⟩, ih⟩
    case refine_2 =>
      have wall := his second Y option
      rw [none, switchSum_zero, Lean.Grind.AddCommMonoid.add_zero] at wall
      clear his own ih rest
      rcases Rat.le_total (a := t) (b := inMoves b.tax) with h | h <;>
        have := Y.value.leftWall_slope h <;> grind only [Rat.max_def]
    cases first : b.first
    case true =>
      obtain ⟨Y, option, wall⟩ := own b.value (by simp [Bound.needs, first])
      have := Value.left_move (inMoves b.tax) (left_add option X)
      simp only [value_add, X, cond_true] at this ⊢
      clear his own ih rest; grind only
    obtain ⟨mean, switched⟩ := rest.resolve_left (by simp [first])
    refine rightWall_of_moves tax (fun Y option => Rat.le_trans capped (his first Y option)) (fun move listed => ?_) ?_
    · obtain ⟨e, he, enough⟩ := switched _ listed
      exact Rat.le_trans (by simpa using Rat.add_le_add_right.mpr capped)
        (Rat.le_trans (inMoves_le.mpr enough) ((ih e he).choice.walls falling move.2 b.tax).2)
    obtain isMean | ⟨e, he, second, low⟩ := mean
    · obtain ⟨Y, option, wall⟩ := own (b.value + b.tax) (by simp [Bound.needs, first, isMean])
      exact .inr ⟨Y, option, Rat.le_trans (by simpa using Rat.add_le_add_right.mpr capped) wall⟩
    · exact .inl (Rat.le_trans (inMoves_le.mpr low) ((ih e he).choice.mean second))

end Snort
