import Checker.Bits
import Rules.Positions
/-! # A position on a strip, as a word of columns -/
namespace Snort
open Options Value

/-- The rows that each player may colour. -/
structure Column where
  hers : Mask
  his : Mask
  deriving DecidableEq, Hashable

instance : Inhabited Column := ⟨0, 0⟩

/-- Which diagonals are edges, and whether the last column is joined to the first. -/
structure Geometry where
  rising : Bool
  falling : Bool
  ring : Bool
  deriving DecidableEq, Hashable, Inhabited

/-- A column and a row. -/
abbrev Cell := Nat × Nat

def above (m : Mask) : Mask := m + m
def below (m : Mask) : Mask := m / 2

/-- These rows, and those next to them. -/
def widened (m : Mask) : Mask := m ||| above m ||| below m

@[simp, grind =] theorem has_above (m j) : has (above m) j = (decide (0 < j) && has m (j - 1)) := by
  rw [has_eq, has_eq, above, ← Nat.mul_two, ← Nat.pow_one 2, Nat.testBit_mul_two_pow]; rfl
@[simp, grind =] theorem has_below (m j) : has (below m) j = has m (j + 1) := by
  rw [has_eq, has_eq, below, Nat.testBit_div_two]

namespace Geometry
variable (g : Geometry)

/-- Row `j` of a column is joined to row `j'` of the next. -/
def Step (j j' : Nat) : Prop := j' = j ∨ (g.rising ∧ j' = j + 1) ∨ (g.falling ∧ j = j' + 1)
def Next (n i i' : Nat) : Prop := i' = i + 1 ∨ (g.ring ∧ i + 1 = n ∧ i' = 0)

def Near (n : Nat) (p q : Cell) : Prop := (p.1 = q.1 ∧ p.2 ≤ q.2 + 1 ∧ q.2 ≤ p.2 + 1) ∨
  (g.Next n p.1 q.1 ∧ g.Step p.2 q.2) ∨ (g.Next n q.1 p.1 ∧ g.Step q.2 p.2)

/-- The rows of the next column that are joined to these, and those of the one before. -/
def east (m : Mask) : Mask := m ||| (bif g.rising then above m else 0) ||| bif g.falling then below m else 0
def west (m : Mask) : Mask := m ||| (bif g.rising then below m else 0) ||| bif g.falling then above m else 0

variable {g}

theorem near_symm {n} (p q) : g.Near n p q → g.Near n q p := by grind [Near]
theorem has_east {m j j'} (h : has m j) (step : g.Step j j') : has (g.east m) j' := by grind [east, Step]
theorem east_single {j j'} : has (g.east (single j)) j' ↔ g.Step j j' := by grind [east, Step]
theorem west_single {j j'} : has (g.west (single j)) j' ↔ g.Step j' j := by grind [west, Step]

end Geometry

abbrev Word := List Column

namespace Word

def col (w : Word) (i : Nat) : Column := w.getD i ⟨0, 0⟩

def cells : List Mask → List Cell
  | [] => []
  | m :: rest => (bits m).map (0, ·) ++ (cells rest).map fun p => (p.1 + 1, p.2)

def options (w : Word) : Options Cell := ⟨cells (w.map (·.hers)), cells (w.map (·.his))⟩

noncomputable def game (g : Geometry) (w : Word) : Game := (options w).game (g.Near w.length)
noncomputable abbrev value (g : Geometry) (w : Word) : Value := (game g w).value

variable {g g' : Geometry} {w w' : Word} {p : Cell} {i j : Nat}

theorem mem_cells {masks : List Mask} : p ∈ cells masks ↔ has (masks.getD p.1 0) p.2 := by
  induction masks generalizing p with
  | nil => simp [cells]
  | cons m rest ih =>
    obtain ⟨_ | i, j⟩ := p <;> simp [cells, ih]

theorem cells_distinct (masks : List Mask) : (cells masks).Nodup := by
  induction masks with
  | nil => exact .nil
  | cons m rest ih =>
    exact List.nodup_append.mpr ⟨List.pairwise_map.mpr ((bits_distinct m).imp (by simp)),
      List.pairwise_map.mpr (ih.imp (by grind)), by grind⟩

@[simp, grind =] theorem mem_hers : p ∈ (options w).hers ↔ has (col w p.1).hers p.2 := by
  simp only [options, mem_cells, col, List.getD_eq_getElem?_getD, List.getElem?_map]; cases w[p.1]? <;> rfl
@[simp, grind =] theorem mem_his : p ∈ (options w).his ↔ has (col w p.1).his p.2 := by
  simp only [options, mem_cells, col, List.getD_eq_getElem?_getD, List.getElem?_map]; cases w[p.1]? <;> rfl

@[grind →] theorem hers_inside (h : has (col w i).hers j) : i < w.length := by grind [col]
@[grind →] theorem his_inside (h : has (col w i).his j) : i < w.length := by grind [col]

theorem col_append : col (w ++ w') i = if i < w.length then col w i else col w' (i - w.length) := by grind [col]

theorem col_map {α} {l : List α} {f : α → Column} (blank : α) (h : f blank = ⟨0, 0⟩) :
    col (l.map f) i = f (l.getD i blank) := by
  simp only [col, List.getD_eq_getElem?_getD, List.getElem?_map]; cases l[i]? <;> simp [h]

/-- To compare two words, send each cell of the one to a cell of the other. -/
theorem value_le (f : Cell → Cell)
    (hers : ∀ y : Cell, has (col w y.1).hers y.2 → has (col w' (f y).1).hers (f y).2)
    (his : ∀ v : Cell, has (col w' v.1).his v.2 → ∃ u : Cell, has (col w u.1).his u.2 ∧ f u = v)
    (distinct : ∀ y : Cell, has (col w y.1).hers y.2 → ∀ x : Cell, has (col w x.1).hers x.2 → f x = f y → x = y)
    (edges : ∀ y : Cell, has (col w y.1).hers y.2 → ∀ u : Cell, has (col w u.1).his u.2 →
      (g'.Near w'.length (f y) (f u) ↔ g.Near w.length y u)) : value g w ≤ value g' w' :=
  value_le_image f (by simpa only [mem_hers]) (by simpa only [mem_his]) (by simpa only [mem_hers])
    fun y hy u hu _ => edges y (mem_hers.mp hy) u (mem_his.mp hu)

/-! ## The same position in another place -/

theorem value_le_padded (line : g.ring = false) (before after : Word) (blank : ∀ c ∈ before ++ after, c.his = 0) :
    value g w ≤ value g (before ++ (w ++ after)) := by
  have none (l : Word) (h : ∀ c ∈ l, c.his = 0) i : (col l i).his = 0 := by grind [col]
  have before' := none before (by grind)
  have after' := none after (by grind)
  clear none blank
  refine value_le (fun p => (p.1 + before.length, p.2)) ?_ (fun v h => ⟨(v.1 - before.length, v.2), ?_⟩) (by grind)
    fun _ _ _ _ => by simp only [Geometry.Near, Geometry.Next, line]; grind
  all_goals simp only [col_append] at *; grind

theorem value_le_rotated (ring : g.ring) (one other : Word) : value g (other ++ one) ≤ value g (one ++ other) := by
  refine value_le (fun p => (if p.1 < other.length then p.1 + one.length else p.1 - other.length, p.2)) ?_
    (fun v h => ⟨(if v.1 < one.length then v.1 + other.length else v.1 - one.length, v.2), ?_⟩)
    (fun y hy x hx => ?_) fun y hy u hu => ?_
  · simp only [col_append]; grind
  · have := his_inside h; simp only [col_append, List.length_append] at *; grind
  · have := hers_inside hy; have := hers_inside hx; clear hy hx; grind
  · have same (i i') (_ : i < other.length + one.length) (_ : i' < other.length + one.length) :
        let f i := if i < other.length then i + one.length else i - other.length
        (g.Next (one ++ other).length (f i) (f i') ↔ g.Next (other ++ one).length i i') ∧ (f i = f i' ↔ i = i') := by
      simp only [Geometry.Next, ring, List.length_append, true_and]
      split <;> split <;> omega
    have ⟨hy, hu⟩ := And.intro (hers_inside hy) (his_inside hu)
    rw [List.length_append] at hy hu
    simp only [Geometry.Near, same _ _ hy hu, same _ _ hu hy]

/-- A word is laid down from the row `lift` upwards, or if it is `turned` from there downwards, and backwards. -/
structure Placing where
  lift : Nat
  turned : Bool

namespace Placing
variable (x : Placing)

def row (j : Nat) : Nat := bif x.turned then x.lift - j else x.lift + j
def column (c : Column) : Column := ⟨maskOf ((bits c.hers).map x.row), maskOf ((bits c.his).map x.row)⟩
def order {α} (l : List α) : List α := bif x.turned then l.reverse else l

/-- On a single row, the diagonals do not matter. -/
def fits (g g' : Geometry) (c : Column) : Bool :=
  (bits (c.hers ||| c.his)).all fun j => (!x.turned || j ≤ x.lift) && (j = 0 || g = g')

theorem value_le (rings : g.ring = g'.ring) (fits : ∀ c ∈ w, x.fits g g' c) :
    value g w ≤ value g' (x.order (w.map x.column)) := by
  let f (i : Nat) := bif x.turned then w.length - 1 - i else i
  have length : (x.order (w.map x.column)).length = w.length := by grind [order]
  have column i (h : i < w.length) : col (x.order (w.map x.column)) (f i) = x.column (col w i) := by
    cases turned : x.turned <;> simp [order, f, turned, col, h, show w.length - 1 - i < w.length by omega]; grind
  have rows {i j} (h : has (col w i).hers j ∨ has (col w i).his j) :
      i < w.length ∧ (x.turned → j ≤ x.lift) ∧ (j = 0 ∨ g = g') := by
    have inside : i < w.length := h.elim hers_inside his_inside
    have := List.all_eq_true.mp (fits (col w i) (by simp [col, inside])) j (by simpa using h)
    clear fits column; grind
  refine Word.value_le (fun p => (f p.1, x.row p.2)) (fun y h => ?_) (fun v h => ?_) (fun y hy z hz => ?_)
    fun y hy u hu => ?_
  · rw [column _ (hers_inside h)]; simpa [Placing.column] using ⟨_, h, rfl⟩
  · have inside := length ▸ his_inside h
    have back : f (f v.1) = v.1 ∧ f v.1 < w.length := by cases turned : x.turned <;> simp [f, turned] <;> omega
    rw [← back.1, column _ back.2] at h
    obtain ⟨j, hj, same⟩ : ∃ j, has (col w (f v.1)).his j ∧ x.row j = v.2 := by simpa [Placing.column] using h
    exact ⟨(f v.1, j), hj, Prod.ext back.1 same⟩
  · have := And.intro (rows (.inl hy)) (rows (.inl hz))
    clear rows column fits hy hz length; grind [row]
  · obtain ⟨⟨_, one, flat⟩, _, other, flat'⟩ := And.intro (rows (.inl hy)) (rows (.inr hu))
    have steps j j' (_ : j = 0 ∨ g = g') (_ : j' = 0 ∨ g = g') : g.Step j j' ↔ g'.Step j j' := by
      clear rows column fits hy hu length; grind [Geometry.Step]
    have rowSteps j j' (_ : x.turned → j ≤ x.lift) (_ : x.turned → j' ≤ x.lift) :
        (x.row j ≤ x.row j' + 1 ↔ bif x.turned then j' ≤ j + 1 else j ≤ j' + 1) ∧
        (g'.Step (x.row j) (x.row j') ↔ bif x.turned then g'.Step j' j else g'.Step j j') := by
      clear rows column fits hy hu length steps flat flat' one other; grind [row, Geometry.Step]
    have next i i' (_ : i < w.length) (_ : i' < w.length) : (f i = f i' ↔ i = i') ∧
        (g'.Next w.length (f i) (f i') ↔ bif x.turned then g.Next w.length i' i else g.Next w.length i i') := by
      clear rows column fits hy hu length steps flat flat' one other rowSteps; grind [Geometry.Next]
    simp only [Geometry.Near, length, steps _ _ flat flat', steps _ _ flat' flat, rowSteps _ _ one other,
      rowSteps _ _ other one, next y.1 u.1 ‹_› ‹_›, next u.1 y.1 ‹_› ‹_›]
    cases x.turned
    · rfl
    · exact or_congr (and_congr_right' and_comm) or_comm

end Placing

theorem untinted_mean (g : Geometry) (h : ∀ c ∈ w, c.hers = c.his) : (value g w).mean = 0 := by
  have swapped := (options w).value_swap_of_symm (g.near_symm (n := w.length))
  rw [show (options w).swap = options w by simp only [options, swap, List.map_congr_left h]] at swapped
  have := Value.mean_neg (value g w)
  rw [value, game, ← Options.value, ← swapped] at this
  rw [value, game]; grind only

end Word
end Snort
