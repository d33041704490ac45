import Segments.Words
/-! # Moves in a word, and the ways in which it falls apart -/
namespace Snort
open Options Value

/-- The mover loses the rows `own`, and the other player the rows `killed`. -/
def Column.lose (sheMoves : Bool) (own killed : Mask) (c : Column) : Column :=
  bif sheMoves then ⟨without c.hers own, without c.his killed⟩ else ⟨without c.hers killed, without c.his own⟩

def Column.weight (c : Column) : Nat := (bits c.hers).length + (bits c.his).length
def Column.surplus (c : Column) : Int := (bits c.hers).length - (bits c.his).length

namespace Geometry
variable (g : Geometry)

/-- The columns beside `i`, of `n`. Where there is none, it is `n`. -/
def next (n i : Nat) : Nat := if g.ring ∧ i + 1 = n then 0 else i + 1
def previous (n i : Nat) : Nat := if 0 < i then i - 1 else if g.ring then n - 1 else n

/-- `on` changes the column that an element holds. -/
@[inline] def play {α} (on : (Column → Column) → α → α) (sheMoves : Bool) (w : List α) (p : Cell) : List α :=
  let stone := single p.2
  ((w.modify p.1 (on (Column.lose sheMoves stone (widened stone)))).modify (g.next w.length p.1)
    (on (Column.lose sheMoves 0 (g.east stone)))).modify (g.previous w.length p.1)
      (on (Column.lose sheMoves 0 (g.west stone)))

/-- No option in `a` kills one in `b`, if that is the next column. -/
def quiet (a b : Column) : Bool := disjoint (g.east a.hers) b.his && disjoint (g.east a.his) b.hers

end Geometry

/-- The same, in one column. -/
def Column.calm (a b : Column) : Bool := disjoint (widened a.hers) b.his && disjoint (widened a.his) b.hers

/-- A column with some rows chosen. -/
structure Marked where
  column : Column
  rows : Mask

namespace Marked

def blank : Marked := ⟨⟨0, 0⟩, 0⟩
def inside (x : Marked) : Column := ⟨x.column.hers &&& x.rows, x.column.his &&& x.rows⟩
def outside (x : Marked) : Column := ⟨without x.column.hers x.rows, without x.column.his x.rows⟩
def givenUp (x : Marked) : Column := ⟨without x.column.hers x.rows, x.column.his⟩

/-- The chosen rows are apart from the rest, in `x` and from there to the next column. -/
def apart (g : Geometry) (x next : Marked) : Bool :=
  x.inside.calm x.outside && g.quiet x.inside next.outside && g.quiet x.outside next.inside

/-- Across the end of a ring, only the rest leads on, and only to the chosen rows. -/
def leadsOn (g : Geometry) (last first : Marked) : Bool :=
  g.quiet last.inside first.column && g.quiet last.outside first.outside

end Marked

/-- The test holds of each element and the next, and `atEnd` of the last and the first. -/
def Linked {α} (blank : α) (test atEnd : α → α → Bool) (l : List α) : Prop :=
  (∀ i < l.length, test (l.getD i blank) (l.getD (i + 1) blank)) ∧ atEnd (l.getD (l.length - 1) blank) (l.getD 0 blank)

namespace Word
variable {g : Geometry} {w : Word} {p q : Cell}

/-! ## Moves -/

theorem length_play {sheMoves} : (g.play id sheMoves w p).length = w.length := by simp [Geometry.play]

theorem col_play {sheMoves} (inside : p.1 < w.length) : ∃ killed,
    col (g.play id sheMoves w p) q.1 = (col w q.1).lose sheMoves (if p.1 = q.1 then single p.2 else 0) killed ∧
    (q.1 < w.length → (has killed q.2 ↔ g.Near w.length p q)) := by
  have modify (w : Word) k own killed : col (w.modify k (Column.lose sheMoves own killed)) q.1 =
      (col w q.1).lose sheMoves (if k = q.1 then own else 0) (if k = q.1 then killed else 0) := by
    simp only [col, List.getD_eq_getElem?_getD, List.getElem?_modify]
    cases w[q.1]? <;> by_cases k = q.1 <;> cases sheMoves <;> simp [Column.lose, without, *]
  have twice (c : Column) own killed more :
      (c.lose sheMoves own killed).lose sheMoves 0 more = c.lose sheMoves own (killed ||| more) := by
    cases sheMoves <;> simp [Column.lose, mask_ext (a := without _ _), Bool.and_assoc]
  simp only [Geometry.play, id, modify, ite_self, twice]
  refine ⟨_, rfl, fun _ => ?_⟩
  have next : g.next w.length p.1 = q.1 ↔ g.Next w.length p.1 q.1 :=
    by clear modify twice; grind [Geometry.next, Geometry.Next]
  have previous : g.previous w.length p.1 = q.1 ↔ g.Next w.length q.1 p.1 := by
    clear modify twice next; grind [Geometry.previous, Geometry.Next]
  have some (c : Prop) [Decidable c] m : has (if c then m else 0) q.2 ↔ c ∧ has m q.2 := by split <;> simp [*]
  have own : has (widened (single p.2)) q.2 ↔ p.2 ≤ q.2 + 1 ∧ q.2 ≤ p.2 + 1 := by simp [widened]; omega
  simp only [has_or, Bool.or_eq_true, some, own, next, previous, g.east_single, g.west_single, Geometry.Near, or_assoc]

theorem after_his (his : has (col w p.1).his p.2) :
    (has (col (g.play id false w p) q.1).hers q.2 ↔ has (col w q.1).hers q.2 ∧ ¬ g.Near w.length q p) ∧
    (has (col (g.play id false w p) q.1).his q.2 ↔ has (col w q.1).his q.2 ∧ q ≠ p) := by
  obtain ⟨_, same, _⟩ := col_play (g := g) (q := q) (sheMoves := false) (his_inside his)
  rw [same]; grind [Column.lose, g.near_symm (n := w.length) p q, g.near_symm (n := w.length) q p]

theorem after_hers (hers : has (col w p.1).hers p.2) :
    (has (col (g.play id true w p) q.1).hers q.2 ↔ has (col w q.1).hers q.2 ∧ q ≠ p) ∧
    (has (col (g.play id true w p) q.1).his q.2 ↔ has (col w q.1).his q.2 ∧ ¬ g.Near w.length p q) := by
  obtain ⟨_, same, _⟩ := col_play (g := g) (q := q) (sheMoves := true) (hers_inside hers)
  rw [same]; grind [Column.lose]

theorem his_move_value (his : has (col w p.1).his p.2) :
    value g (g.play id false w p) = ((options w).afterHis (g.Near w.length) p).value (g.Near w.length) := by
  rw [value, game, length_play]
  refine Std.le_antisymm (value_mono ?_ ?_) (value_mono ?_ ?_) <;> simp [(after_his his).1, (after_his his).2]

theorem her_move_value (hers : has (col w p.1).hers p.2) :
    ∃ Y ∈ (game g w).left, value g (g.play id true w p) ≤ Y.value := by
  refine ⟨_, her_move (mem_hers.mpr hers), ?_⟩
  rw [value, game, length_play]
  refine value_mono ?_ ?_ <;> simp [(after_hers hers).1, (after_hers hers).2]

/-- After his move at `q`, one at `p` would kill nothing. -/
theorem dominated (hp : has (col w p.1).his p.2) (hq : has (col w q.1).his q.2)
    (idle : (g.play id false (g.play id false w q) p).map (·.hers) = (g.play id false w q).map (·.hers)) :
    value g (g.play id false w q) ≤ value g (g.play id false w p) := by
  by_cases same : p = q
  · exact same ▸ Std.le_refl _
  rw [his_move_value hp, his_move_value hq]
  refine afterHis_le (mem_his.mpr hp) (.inl (by omega)) fun y hy near => Classical.byContradiction fun far => ?_
  have kept : y ∈ (options (g.play id false w q)).hers := mem_hers.mpr ((after_his hq).1.mpr ⟨mem_hers.mp hy, far⟩)
  rw [options, ← idle] at kept
  exact ((after_his ((after_his hq).2.mpr ⟨hp, same⟩)).1.mp (mem_hers.mp kept)).2 (by rwa [length_play])

/-! ## Parts -/

variable {l : List Marked}

theorem quiet_sound {a b j j'} (h : g.quiet a b) (step : g.Step j j') :
    (has a.hers j → ¬ has b.his j') ∧ (has a.his j → ¬ has b.hers j') := by
  simp only [Geometry.quiet, Bool.and_eq_true, disjoint_iff] at h
  exact ⟨fun own => h.1 _ (g.has_east own step), fun own => h.2 _ (g.has_east own step)⟩

theorem calm_sound {a b : Column} {j j'} (h : a.calm b) (_ : j ≤ j' + 1) (_ : j' ≤ j + 1) :
    (has a.hers j → ¬ has b.his j') ∧ (has a.his j → ¬ has b.hers j') := by
  simp only [Column.calm, Bool.and_eq_true, disjoint_iff] at h
  obtain rfl | rfl | rfl : j = j' ∨ j = j' + 1 ∨ j' = j + 1 := by omega
  all_goals exact ⟨fun own => h.1 _ (by simp [widened, own]), fun own => h.2 _ (by simp [widened, own])⟩

/-- Two words on the same columns, between which there is no conflict. -/
theorem far_of_linked {α} {l : List α} {blank : α} {a b : α → Column} {test : α → α → Bool}
    (linked : Linked blank test (fun x y => !g.ring || test x y) l)
    (tests : ∀ x y, test x y → (a x).calm (b x) ∧ g.quiet (a x) (b y) ∧ g.quiet (b x) (a y))
    (hp : p.1 < l.length) (hq : q.1 < l.length) (near : g.Near l.length p q) :
    (has (a (l.getD p.1 blank)).hers p.2 → ¬ has (b (l.getD q.1 blank)).his q.2) ∧
    (has (a (l.getD p.1 blank)).his p.2 → ¬ has (b (l.getD q.1 blank)).hers q.2) := by
  have next {i i'} (inside : i < l.length) (h : g.Next l.length i i') : test (l.getD i blank) (l.getD i' blank) := by
    obtain rfl | ⟨ring, last, rfl⟩ := h
    · exact linked.1 i inside
    · simpa [ring, ← last] using linked.2
  obtain ⟨same, one, other⟩ | ⟨link, step⟩ | ⟨link, step⟩ := near
  · exact same ▸ calm_sound (tests _ _ (linked.1 _ hp)).1 one other
  · exact quiet_sound (tests _ _ (next hp link)).2.1 step
  · have h := quiet_sound (tests _ _ (next hq link)).2.2 step
    exact ⟨fun one other => h.2 other one, fun one other => h.1 other one⟩

theorem cols {i} : col (l.map (·.column)) i = (l.getD i .blank).column ∧
    col (l.map (·.inside)) i = (l.getD i .blank).inside ∧
    col (l.map (·.outside)) i = (l.getD i .blank).outside ∧ col (l.map (·.givenUp)) i = (l.getD i .blank).givenUp :=
  ⟨col_map _ rfl, col_map _ rfl, col_map _ rfl, col_map _ rfl⟩

theorem give_up (g : Geometry) (l : List Marked) : value g (l.map (·.givenUp)) ≤ value g (l.map (·.column)) := by
  simp only [value, game, List.length_map]
  refine value_mono ?_ ?_ <;> simp only [mem_hers, mem_his, cols] <;> grind [Marked.givenUp]

theorem far_of_apart (linked : Linked .blank (Marked.apart g) (fun x y => !g.ring || x.apart g y) l)
    (hers : has (l.getD p.1 .blank).column.hers p.2) (his : has (l.getD q.1 .blank).column.his q.2)
    (near : g.Near l.length p q) : has (l.getD p.1 .blank).rows p.2 = has (l.getD q.1 .blank).rows q.2 := by
  have hp : p.1 < l.length := by rw [← cols.1] at hers; simpa using hers_inside hers
  have hq : q.1 < l.length := by rw [← cols.1] at his; simpa using his_inside his
  have far {p q} := far_of_linked (p := p) (q := q) (a := Marked.inside) (b :=
    Marked.outside) linked (by simp [Marked.apart, and_assoc])
  have one := (far hp hq near).1
  have other := (far hq hp (g.near_symm _ _ near)).2
  simp only [Marked.inside, Marked.outside, has_and, has_without, hers, his] at one other
  exact Bool.eq_iff_iff.mpr ⟨by simpa using one, by simpa using other⟩

theorem split (linked : Linked .blank (Marked.apart g) (fun x y => !g.ring || x.apart g y) l) :
    value g (l.map (·.inside)) + value g (l.map (·.outside)) ≤ value g (l.map (·.column)) := by
  simp only [value, game, List.length_map]
  refine sum_le_value ?_ fun u hu => ?_ <;> simp only [mem_hers, mem_his, cols] at *
  · grind [Marked.inside, Marked.outside]
  have far p := far_of_apart (p := p) (q := u) linked (his := hu)
  simp only [Marked.inside, Marked.outside, has_and, has_without, hu]
  clear linked; grind

/-- A ring is a line, if the chosen rows can be put one turn further on. -/
theorem unroll (ring : g.ring) (linked : Linked .blank (Marked.apart g) (Marked.leadsOn g) l) :
    value { g with ring := false } (l.map (·.outside) ++ l.map (·.inside)) ≤ value g (l.map (·.column)) := by
  let f (p : Cell) : Cell := (if p.1 < l.length then p.1 else p.1 - l.length, p.2)
  let x (p : Cell) := l.getD p.1 .blank
  have cell {p : Cell} (part : Column → Mask) (hpart : part = (·.hers) ∨ part = (·.his))
      (h : has (part (col (l.map (·.outside) ++ l.map (·.inside)) p.1)) p.2) :
      ∃ q : Cell, q.1 < l.length ∧ has (part (x q).column) q.2 ∧ f p = q ∧
        p = (if has (x q).rows q.2 then q.1 + l.length else q.1, q.2) := by
    have inside : p.1 < l.length + l.length := by
      rcases hpart with rfl | rfl; simpa using hers_inside h; simpa using his_inside h
    simp only [col_append, cols, List.length_map] at h
    refine ⟨f p, ?_⟩
    clear linked
    rcases hpart with rfl | rfl <;> by_cases first : p.1 < l.length <;>
      simp only [first, if_true, if_false, f, x, Marked.inside, Marked.outside, has_and, has_without] at h ⊢ <;> grind
  refine value_le f (fun y h => ?_) (fun v h => ?_) (fun y hy z hz same => ?_) fun y hy u hu => ?_
  · obtain ⟨q, -, hers, rfl, -⟩ := cell (·.hers) (.inl rfl) h
    rwa [cols.1]
  · have inside : v.1 < l.length := by simpa using his_inside h
    refine ⟨(if has (x v).rows v.2 then v.1 + l.length else v.1, v.2), ?_⟩
    simp only [col_append, cols, List.length_map, f, x] at h ⊢
    clear cell linked; grind [Marked.inside, Marked.outside]
  · obtain ⟨_, -, -, rfl, one⟩ := cell (·.hers) (.inl rfl) hy
    obtain ⟨_, -, -, rfl, other⟩ := cell (·.hers) (.inl rfl) hz
    exact other.trans (same ▸ one.symm)
  obtain ⟨p, hp, hers, fp, rfl⟩ := cell (·.hers) (.inl rfl) hy
  obtain ⟨q, hq, his, fq, rfl⟩ := cell (·.his) (.inr rfl) hu
  rw [fp, fq]
  have along := far_of_apart (g := { g with ring := false }) (p := p) (q := q) ⟨linked.1, rfl⟩ hers his
  have ends := linked.2
  simp only [Marked.leadsOn, Bool.and_eq_true] at ends
  have forth (last : p.1 + 1 = l.length) (first : q.1 = 0) (step : g.Step p.2 q.2) :
      ¬ has (x p).rows p.2 ∧ has (x q).rows q.2 := by
    have := And.intro (quiet_sound ends.1 step).1 (quiet_sound ends.2 step).1
    rw [← last, Nat.add_sub_cancel, ← first] at this
    simp only [Marked.inside, Marked.outside, has_and, has_without, x] at this hers his ⊢
    clear cell linked ends along hy hu fp fq; grind
  have back (last : q.1 + 1 = l.length) (first : p.1 = 0) (step : g.Step q.2 p.2) :
      ¬ has (x q).rows q.2 ∧ has (x p).rows p.2 := by
    have := And.intro (quiet_sound ends.1 step).2 (quiet_sound ends.2 step).2
    rw [← last, Nat.add_sub_cancel, ← first] at this
    simp only [Marked.inside, Marked.outside, has_and, has_without, x] at this hers his ⊢
    clear cell linked ends along hy hu fp fq forth; grind
  have steps : Geometry.Step { g with ring := false } = g.Step := rfl
  simp only [Geometry.Near, Geometry.Next, ring, steps, List.length_map, x] at along forth back ⊢
  clear cell linked ends hy hu fp fq hers his steps
  generalize has (l.getD p.1 .blank).rows p.2 = a, has (l.getD q.1 .blank).rows q.2 = b at *
  cases a <;> cases b <;> grind

def idle (g : Geometry) (c next : Column) : Bool := c.calm c && g.quiet c next

/-- With no conflict, every option is a spare move. -/
theorem count (linked : Linked ⟨0, 0⟩ (idle g) (fun x y => !g.ring || idle g x y) w) :
    int (w.map (·.surplus)).sum ≤ value g w := by
  have lengths : (w.map (·.surplus)).sum = (options w).hers.length - (options w).his.length := by
    clear linked; induction w <;> simp_all [options, cells, Column.surplus]; omega
  have covered := cover (near := g.Near w.length) (P := options w) (Q := ⟨[], []⟩) (options w).his (options w).hers nofun
    (fun _ h => .inr ⟨h, nofun⟩) (cells_distinct _) fun y hy => ⟨hy, nofun, fun u hu near =>
      (far_of_linked (a := id) (b := id) linked (by simp +contextual [idle]) (hers_inside (mem_hers.mp hy))
        (his_inside (mem_his.mp hu)) near).1 (mem_hers.mp hy) (mem_his.mp hu)⟩
  have empty : 0 ≤ Options.value (g.Near w.length) ⟨[], []⟩ := count_his (g.Near w.length) ⟨[], []⟩ (k := 0) (by simp)
  rw [lengths, value, game]; add_up [covered, empty]

end Word
end Snort
