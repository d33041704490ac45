/-! # Natural numbers as sets, and tests on lists -/
namespace Snort

abbrev Mask := Nat

def single (i : Nat) : Mask := Nat.shiftLeft 1 i

/-- Compiled code would go through GMP for each shift to the left. -/
def singles : Array Mask := .ofFn (n := 64) (1 <<< ·.val)
@[inline] def singleCompiled (i : Nat) : Mask := if h : i < singles.size then singles[i] else 1 <<< i
@[csimp] theorem single_eq_compiled : @single = @singleCompiled := by
  funext i; simp [singleCompiled, singles, single]

@[inline] def has (a : Mask) (i : Nat) : Bool := Nat.beq (Nat.land (Nat.shiftRight a i) 1) 1
@[inline] def without (a b : Mask) : Mask := Nat.xor a (Nat.land a b)
@[inline] def disjoint (a b : Mask) : Bool := Nat.beq (Nat.land a b) 0
@[inline] def within (a b : Mask) : Bool := Nat.beq (Nat.land a b) a

def maskOf (members : List Nat) : Mask := members.foldr (fun i a => single i ||| a) 0

theorem has_eq (a i) : has a i = a.testBit i := by
  rw [Bool.eq_iff_iff]; simp [has, Nat.testBit]

@[simp, grind =] theorem has_zero (i) : has 0 i = false := by simp [has_eq]
@[simp, grind =] theorem has_single (i j) : has (single i) j = decide (i = j) := by
  simp [has_eq, single, Nat.one_shiftLeft, Nat.testBit_two_pow]
@[simp, grind =] theorem has_and (a b i) : has (a &&& b) i = (has a i && has b i) := by simp [has_eq]
@[simp, grind =] theorem has_or (a b i) : has (a ||| b) i = (has a i || has b i) := by simp [has_eq]
@[simp, grind =] theorem has_without (a b i) : has (without a b) i = (has a i && !has b i) := by
  simp [has_eq, without]; grind
@[simp] theorem has_maskOf (l i) : has (maskOf l) i ↔ i ∈ l := by
  induction l <;> grind [maskOf]

theorem mask_ext {a b : Mask} : a = b ↔ ∀ i, has a i = has b i :=
  ⟨by grind, fun h => Nat.eq_of_testBit_eq (by simpa [has_eq] using h)⟩

theorem disjoint_iff {a b} : disjoint a b ↔ ∀ i, has a i → ¬ has b i := by
  simp only [disjoint, Nat.beq_eq, Nat.land_eq]; rw [mask_ext]; simp
theorem within_iff {a b} : within a b ↔ ∀ i, has a i → has b i := by
  simp only [within, Nat.beq_eq, Nat.land_eq]; rw [mask_ext]; simp

/-- The members from `i` on. The kernel has fast shifts, but no fast logarithm. -/
def bitsFrom (a : Mask) : (fuel i : Nat) → List Nat
  | 0, _ => []
  | fuel + 1, i =>
    bif Nat.beq (Nat.shiftRight a i) 0 then []
    else bif has a i then i :: bitsFrom a fuel (Nat.succ i) else bitsFrom a fuel (Nat.succ i)

/-- The members, in rising order. -/
def bits (a : Mask) : List Nat := bitsFrom a a 0

theorem bitsFrom_eq (a fuel i) : bitsFrom a fuel i = (List.range' i fuel).filter (has a) := by
  induction fuel generalizing i with
  | zero => rfl
  | succ fuel ih =>
    by_cases empty : a >>> i = 0
    · have none (j) (h : i ≤ j) : has a j = false := by
        simpa [empty, has_eq, h] using (Nat.testBit_shiftRight (i := i) (j := j - i) a).symm
      rw [List.filter_eq_nil_iff.mpr (by grind)]
      simp [bitsFrom, empty]
    · simp [bitsFrom, empty, ih, List.range'_succ, List.filter_cons, Bool.cond_eq_ite]

@[simp, grind =] theorem mem_bits {a i} : i ∈ bits a ↔ has a i := by
  simp only [bits, bitsFrom_eq, List.mem_filter, and_iff_right_iff_imp, has_eq]
  intro h
  have := Nat.ge_two_pow_of_testBit h
  have := @Nat.lt_two_pow_self i
  grind

theorem bits_rising (a) : (bits a).Pairwise (· < ·) := by
  rw [bits, bitsFrom_eq]; exact (List.pairwise_lt_range' ..).filter _

theorem bits_distinct (a) : (bits a).Nodup := (bits_rising a).imp Nat.ne_of_lt

theorem below_top {a i} (h : has (without a (single a.log2)) i) : i < a.log2 := by
  have ⟨member, other⟩ : a.testBit i ∧ a.log2 ≠ i := by grind [has_eq]
  have := (Nat.le_log2 (by grind)).mpr (Nat.ge_two_pow_of_testBit member)
  omega

/-- Compiled code does have a fast logarithm. -/
def bitsOnto (a : Mask) (rest : List Nat) : List Nat :=
  if _ : a = 0 then rest else bitsOnto (without a (single a.log2)) (a.log2 :: rest)
termination_by a
decreasing_by
  refine Nat.lt_of_lt_of_le (Nat.lt_pow_two_of_testBit _ fun i hi => ?_) (Nat.log2_self_le ‹_›)
  have := @below_top a i
  grind [has_eq]

theorem bitsOnto_eq (a rest) : bitsOnto a rest = bits a ++ rest := by
  fun_induction bitsOnto a rest with
  | case1 => rfl
  | case2 a rest nonempty ih =>
    have top : has a a.log2 := by rw [has_eq]; exact Nat.testBit_log2 nonempty
    have rising : (bits (without a (single a.log2)) ++ [a.log2]).Pairwise (· < ·) :=
      List.pairwise_append.mpr ⟨bits_rising _, by simp,
        fun i hi => by simpa using below_top (mem_bits.mp hi)⟩
    have same := (List.perm_ext_iff_of_nodup (rising.imp Nat.ne_of_lt) (bits_distinct a)).mpr (by grind)
    simp [ih, ← same.eq_of_pairwise (by omega) rising (bits_rising a)]

def bitsCompiled (a : Mask) : List Nat := bitsOnto a []

@[csimp] theorem bits_eq_compiled : @bits = @bitsCompiled := by
  funext a; simp [bitsCompiled, bitsOnto_eq]

@[specialize] def pairwise {α} (test : α → α → Bool) : List α → Bool
  | [] => true
  | x :: rest => rest.all (test x) && pairwise test rest

theorem pairwise_iff {α} {test : α → α → Bool} {l} : pairwise test l ↔ l.Pairwise (test · ·) := by
  induction l <;> simp [pairwise, *]

end Snort
