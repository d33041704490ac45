import Checker.Meaning
/-! # Facts about columns that hold for every `t` -/
namespace Snort

namespace Linear

def const (c : Int) : Linear := ⟨c, 0, 0⟩
instance : Add Linear := ⟨fun x y => ⟨x.base + y.base, x.n + y.n, x.k + y.k⟩⟩
instance : Neg Linear := ⟨fun x => ⟨-x.base, -x.n, -x.k⟩⟩
instance : Sub Linear := ⟨fun x y => ⟨x.base - y.base, x.n - y.n, x.k - y.k⟩⟩

def isFixed (x : Linear) : Bool := x.n = 0 && x.k = 0

def le (x y : Linear) : Bool := x.base ≤ y.base && x.n ≤ y.n && x.k ≤ y.k
/-- `x` stays left of `y`. -/
def lt (x y : Linear) : Bool := x.base < y.base && x.n ≤ y.n && x.k ≤ y.k

variable {x y : Linear} (t : Steps)

@[simp, grind =] theorem at_const (c) : (const c).at t = c := by simp [const, Linear.at]
@[simp, grind =] theorem at_add : (x + y).at t = x.at t + y.at t := by
  show Linear.at ⟨_, _, _⟩ t = _; grind [Linear.at]
@[simp, grind =] theorem at_neg : (-x).at t = -x.at t := by
  show Linear.at ⟨_, _, _⟩ t = _; grind [Linear.at]
@[simp, grind =] theorem at_sub : (x - y).at t = x.at t - y.at t := by
  show Linear.at ⟨_, _, _⟩ t = _; grind [Linear.at]

theorem at_mono (n : x.n ≤ y.n) (k : x.k ≤ y.k) : x.at t - x.base ≤ y.at t - y.base := by
  have := Int.mul_le_mul_of_nonneg_right n (Int.natCast_nonneg t.1)
  have := Int.mul_le_mul_of_nonneg_right k (Int.natCast_nonneg t.2)
  grind [Linear.at]

theorem le_at (h : x.le y) : x.at t ≤ y.at t := by have := @at_mono x y t; grind [le]
theorem lt_at (h : x.lt y) : x.at t < y.at t := by have := @at_mono x y t; grind [lt]

end Linear

namespace Span

def point (x : Linear) : Span := ⟨x, x⟩
def moved (s : Span) (d : Linear) : Span := ⟨s.first + d, s.last + d⟩
def apart (s s' : Span) : Bool := s.last.lt s'.first || s'.last.lt s.first

/-- Whether the `spans` hold all columns from `first` to `last`. -/
def chain (spans : List Span) (last : Linear) : (fuel : Nat) → (first : Linear) → Bool
  | 0, first => last.lt first
  | fuel + 1, first => last.lt first ||
    (spans.find? fun s => !s.last.lt first && s.first.le first).any fun s =>
      chain spans last fuel (s.last + .const 1)

def coveredBy (s : Span) (spans : List Span) : Bool := chain spans s.last spans.length s.first

variable {s s' : Span} {t : Steps} {i : Int}

@[simp, grind =] theorem has_point {x} : (point x).Has t i ↔ i = x.at t := by grind [point, Has]

theorem Has.moved (h : s.Has t i) (d) : (s.moved d).Has t (i + d.at t) := by grind [Has, Span.moved]

theorem not_apart (h : s.Has t i) (h' : s'.Has t i) : s.apart s' = false := by
  have := @Linear.lt_at s.last s'.first t
  have := @Linear.lt_at s'.last s.first t
  grind [apart, Has]

theorem coveredBy_sound {spans} (h : s.coveredBy spans) (has : s.Has t i) : ∃ s ∈ spans, s.Has t i := by
  obtain ⟨first, last⟩ := s
  unfold coveredBy at h
  generalize spans.length = fuel at h
  induction fuel generalizing first with
  | zero => grind [Has, Linear.lt_at t h]
  | succ fuel ih =>
    simp only [chain, Bool.or_eq_true, Option.any_eq_true] at h
    rcases h with empty | ⟨s, found, rest⟩
    · grind [Has, Linear.lt_at t empty]
    have starts := Linear.le_at t (x := s.first) (y := first) (by grind [List.find?_some found])
    by_cases inside : i ≤ s.last.at t
    · exact ⟨s, List.mem_of_find?_eq_some found, by grind [Has]⟩
    · exact ih _ (by grind [Has]) rest

end Span

/-- The copy of column `i` is in `row`, at `shift - i` if it is `mirrored`, or else at `shift + i`. -/
structure Copy where
  row : Nat
  mirrored : Bool
  shift : Linear
  deriving DecidableEq

def Copy.of (c : Copy) (x : Linear) : Linear := bif c.mirrored then c.shift - x else c.shift + x

def Copy.at (c : Copy) (t : Steps) (i : Int) : Site :=
  (c.row, bif c.mirrored then c.shift.at t - i else c.shift.at t + i)

/-- The column whose copy is `x`. -/
def Copy.back (c : Copy) (x : Linear) : Linear := bif c.mirrored then c.shift - x else x - c.shift

def Copy.span (c : Copy) (s : Span) : Span :=
  bif c.mirrored then ⟨c.of s.last, c.of s.first⟩ else ⟨c.of s.first, c.of s.last⟩

theorem Copy.span_has {c : Copy} {s : Span} {t i} (h : s.Has t i) : (c.span s).Has t (c.at t i).2 := by
  grind [span, Copy.at, Copy.of, Span.Has]

end Snort
