import Checker.Options
/-!
# A setting with one parameter, at a length that itself depends on `t`

A lane of width 2 is one row in its claim, and two rows on a board. So a length may also *fold* each row
into two: one for its even columns, and one for its odd ones.
-/
namespace Snort

structure Length where
  base : Nat
  n : Nat := 0
  k : Nat := 0
  folded : Bool := false

namespace Length
variable (x : Length)

def stride : Nat := bif x.folded then 2 else 1

/-- The length for each `t`. -/
def linear : Linear := ⟨x.base, x.stride * x.n, x.stride * x.k⟩
def «at» (t : Steps) : Nat := x.base + x.stride * (x.n * t.1 + x.k * t.2)

/-- The quotient and the remainder of `z + d` by the stride. -/
def quotient (z : Linear) (d : Int) : Linear := ⟨(z.base + z.n * x.base + d) / x.stride, z.n * x.n, z.n * x.k⟩
def remainder (z : Linear) (d : Int) : Nat := ((z.base + z.n * x.base + d) % x.stride).toNat

/-- The columns of the span that have the remainder `e`. -/
def span (e : Nat) (s : Span) : Span := ⟨x.quotient s.first (x.stride - 1 - e), x.quotient s.last (-e)⟩

def row (e : Nat) (r : Row) : Row :=
  ⟨r.spans.map (x.span e), r.links.map fun l => ⟨x.stride * l.row + x.remainder l.shift e, x.quotient l.shift e⟩⟩

def bars (barred : List Bar) : List Bar :=
  barred.flatMap fun b => (List.range x.stride).map fun e => ⟨x.stride * b.row + e, x.span e b.span⟩

def shape (S : Shape) : Shape :=
  { rows := .ofFn (n := x.stride * S.rows.size) fun r => x.row (r % x.stride) (S.row (r / x.stride)) }

def setting (Q : Setting) : Setting := ⟨x.shape Q.shape, x.bars Q.herBars, x.bars Q.hisBars⟩

def unfold (p : Site) : Site := (p.1 / x.stride, x.stride * p.2 + (p.1 % x.stride : Nat))

/-! ## It is the same position -/

variable {x} {t : Steps} {S : Shape} {p q : Site}

theorem strides (x : Length) : x.stride = 1 ∨ x.stride = 2 := by grind [stride]

theorem linear_at : x.linear.at t = x.at t := by simp [linear, Linear.at, «at»]; grind

theorem divides (z : Linear) (d : Int) :
    (x.quotient z d).at t = (z.at (x.at t, 0) + d) / x.stride ∧ x.remainder z d = (z.at (x.at t, 0) + d) % x.stride := by
  have : z.at (x.at t, 0) + d = z.base + z.n * x.base + d + x.stride * (z.n * x.n * t.1 + z.n * x.k * t.2) := by
    simp [Linear.at, «at»]; grind
  simp only [this, quotient, remainder]
  simp only [Linear.at]
  rcases x.strides with h | h <;> rw [h] <;> omega

theorem span_has {s} : (x.span (p.1 % x.stride) s).Has t p.2 ↔ s.Has (x.at t, 0) (x.unfold p).2 := by
  simp only [span, Span.Has, (divides ..).1, unfold]
  rcases x.strides with h | h <;> rw [h] <;> omega

theorem shape_row {r} : (x.shape S).row r = x.row (r % x.stride) (S.row (r / x.stride)) := by
  by_cases inside : r < x.stride * S.rows.size
  · simp [shape, Shape.row, inside]
  · have : ¬ r / x.stride < S.rows.size := by rcases x.strides with h | h <;> rw [h] at inside ⊢ <;> omega
    simp [shape, Shape.row, inside, this, row]

theorem unfold_distinct (h : x.unfold p = x.unfold q) : p = q := by
  simp only [unfold, Prod.ext_iff] at h ⊢
  rcases x.strides with stride | stride <;> rw [stride] at h <;> omega

theorem unfold_onto (x : Length) (q : Site) : ∃ p, x.unfold p = q := by
  refine ⟨(x.stride * q.1 + (q.2 % x.stride).toNat, q.2 / x.stride), ?_⟩
  simp only [unfold, Prod.ext_iff]
  rcases x.strides with h | h <;> rw [h] <;> omega

theorem near_iff : S.Near (x.at t, 0) (x.unfold p) (x.unfold q) ↔ (x.shape S).Near t p q := by
  simp only [Shape.Near, Shape.reach, List.mem_cons, exists_eq_or_imp, shape_row, row, List.mem_map,
    Linear.at_const, Int.add_zero]
  refine or_congr ⟨unfold_distinct (q := p), congrArg _⟩ ?_
  have link (l : Link) : x.unfold q = (l.row, (x.unfold p).2 + l.shift.at (x.at t, 0)) ↔
      q = (x.stride * l.row + x.remainder l.shift (p.1 % x.stride : Nat),
        p.2 + (x.quotient l.shift (p.1 % x.stride : Nat)).at t) := by
    have := divides (x := x) (t := t) l.shift (p.1 % x.stride : Nat)
    generalize x.remainder .. = remainder, (x.quotient ..).at t = quotient at this ⊢
    simp only [unfold, Prod.ext_iff]
    rcases x.strides with h | h <;> rw [h] at this ⊢ <;> omega
  exact ⟨fun ⟨l, hl, h⟩ => ⟨_, ⟨l, hl, rfl⟩, (link l).mp h⟩,
    by rintro ⟨_, ⟨l, hl, rfl⟩, h⟩; exact ⟨l, hl, (link l).mpr h⟩⟩

theorem free_iff {barred} : S.Free (x.at t, 0) barred (x.unfold p) ↔ (x.shape S).Free t (x.bars barred) p := by
  simp only [Shape.Free, Shape.Has, shape_row, row, bars, List.forall_mem_flatMap, List.forall_mem_map, List.mem_range,
    Bar.Has, ← span_has]
  refine and_congr ⟨fun ⟨s, hs, h⟩ => ⟨_, List.mem_map_of_mem hs, h⟩, fun ⟨_, listed, h⟩ => ?_⟩
    (forall_congr' fun b => forall_congr' fun _ => ?_)
  · obtain ⟨s, hs, rfl⟩ := List.mem_map.mp listed
    exact ⟨s, hs, h⟩
  have rows e : e < x.stride ∧ x.stride * b.row + e = p.1 ↔ e = p.1 % x.stride ∧ b.row = (x.unfold p).1 := by
    rw [unfold]; rcases x.strides with h | h <;> rw [h] <;> omega
  exact ⟨fun out e _ h => out (by grind [rows e]), fun out h => out (p.1 % x.stride) (by grind [rows (p.1 % x.stride)])
    (by grind [rows (p.1 % x.stride)])⟩

theorem renames (x : Length) (Q : Setting) (t) : Options.Renames x.unfold ((x.setting Q).shape.Near t)
    ((x.setting Q).options t) (Q.shape.Near (x.at t, 0)) (Q.options (x.at t, 0)) :=
  ⟨fun _ _ => unfold_distinct, x.unfold_onto, fun _ _ =>
    near_iff, by simp [setting, free_iff], by simp [setting, free_iff]⟩

theorem value_eq (x : Length) (Q : Setting) (t) : (x.setting Q).value t = Q.value (x.at t, 0) := (x.renames Q t).value

end Length
end Snort
