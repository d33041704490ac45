import Checker.Options
import Checker.Strategy
/-!
# Lemma 4: one finite game is a window of the board, for every `t`

The board is cut into pieces whose ends move with `t`. Wherever one piece, moved along a link, does not
stay clear of another, the two must fit. A single board is the case in which nothing moves.
-/
namespace Snort

/-- Consecutive columns of one row. The window's pieces have no `copy`. Only the points that the
finite game needs have a `cell`. -/
structure Piece where
  span : Span
  cell : Option Nat
  copy : Option Copy
  deriving DecidableEq

structure Layout where
  rows : Array (List Piece)
  /-- Where each cell is. -/
  spots : Array Spot
  table : Table

namespace Layout
variable (Y : Layout) (S : Shape)

def pieces (r : Nat) : List Piece := Y.rows.getD r []
def spot (i : Nat) : Spot := Y.spots.getD i default

/-- What the copy `c` makes of the piece `x` in row `r`. -/
def image (r : Nat) (x : Piece) (c : Copy) : Piece :=
  ⟨c.span x.span, x.cell.map Y.table.copy, some ⟨r, c.mirrored, bif c.mirrored then c.shift else -c.shift⟩⟩

/-- The pieces that `x` may meet along each link. -/
def touching (r : Nat) (x : Piece) : List (Link × Piece) :=
  (S.reach r).flatMap fun l =>
    let moved := x.span.moved l.shift
    ((Y.pieces l.row).filter fun y => !moved.apart y.span).map (l, ·)

def cellFits (r : Nat) (x : Piece) (touched : List (Link × Piece)) (i : Nat) : Bool :=
  x.span = .point (Y.spot i).column && r = (Y.spot i).row && has Y.table.frontier i == x.copy.isSome &&
  Nat.beq (Y.table.near i) (maskOf (touched.filterMap (·.2.cell))) &&
  touched.all fun (l, y) => y.cell.isNone || y.span.first = x.span.first + l.shift

/-- The copies of `x` and `y` are joined wherever `l` joins the two. -/
def keepsLink (x : Piece) (c : Copy) (l : Link) (c' : Copy) : Bool :=
  (c.mirrored == c'.mirrored || x.span.first = x.span.last) &&
  (S.reach c.row).contains ⟨c'.row, c'.of (x.span.first + l.shift) - c.of x.span.first⟩

def copyFits (r : Nat) (x : Piece) (touched : List (Link × Piece)) (c : Copy) : Bool :=
  (Y.pieces c.row).contains (Y.image r x c) &&
  touched.all fun (l, y) => match y.copy with
    | none => x.cell.isSome || y.cell.isNone
    | some c' => keepsLink S x c l c' && !(l.row = c.row && y = Y.image r x c)

def pieceFits (r : Nat) (x : Piece) : Bool :=
  let touched := Y.touching S r x
  touched.all (fun (l, y) => l ≠ ⟨r, .const 0⟩ || y = x) &&
  x.cell.all (Y.cellFits r x touched) && x.copy.all (Y.copyFits S r x touched)

def fits : Bool := (List.range Y.rows.size).all fun r => (Y.pieces r).all (Y.pieceFits S r)

/-- He is to move, and each piece is barred to him, or is a cell of `his` in the window, or is safe. -/
def pieceStarts (herBars hisBars : List Bar) (his : Mask) (r : Nat) (x : Piece) : Bool :=
  Shape.forbids hisBars r x.span ||
  x.cell.all (has his) && match x.copy with
    | none => x.cell.isSome
    | some c => S.allows herBars c.row (Y.image r x c).span

/-- The options `hers` and `his` of the finite game may stand for those that the bars leave. -/
def starts (herBars hisBars : List Bar) (hers his : Mask) : Bool :=
  (List.range S.rows.size).all (fun r =>
    (S.row r).spans.all (·.coveredBy ((Y.pieces r).map (·.span))) &&
    (Y.pieces r).all (Y.pieceStarts S herBars hisBars his r)) &&
  (bits hers).all fun i => (Y.pieces (Y.spot i).row).any fun x =>
    x.cell == some i && x.copy.isNone && S.allows herBars (Y.spot i).row x.span

/-! ## Soundness -/

variable (t : Steps)

def In (x : Piece) (p : Site) : Prop := x ∈ Y.pieces p.1 ∧ x.span.Has t p.2
def At (i : Nat) (p : Site) : Prop := ∃ x, Y.In t x p ∧ x.cell = some i
def Copies (p p' : Site) : Prop := ∃ x c, Y.In t x p ∧ x.copy = some c ∧ p' = c.at t p.2

variable {Y S t} {x y : Piece} {p p' q q' : Site} {i j : Nat} {c : Copy}

theorem mem_touching {r l} : (l, y) ∈ Y.touching S r x ↔
    l ∈ S.reach r ∧ y ∈ Y.pieces l.row ∧ (x.span.moved l.shift).apart y.span = false := by
  simp only [touching, List.mem_flatMap, List.mem_map, List.mem_filter]; grind

theorem touches (hx : Y.In t x p) (hy : Y.In t y q) (near : S.Near t p q) :
    ∃ l, (l, y) ∈ Y.touching S p.1 x ∧ q = (l.row, p.2 + l.shift.at t) := by
  obtain ⟨l, hl, rfl⟩ := near
  exact ⟨l, mem_touching.mpr ⟨hl, hy.1, Span.not_apart (hx.2.moved _) hy.2⟩, rfl⟩

section
variable (fits : Y.fits S)
include fits

theorem piece_fits {r} (hx : x ∈ Y.pieces r) :
    (∀ y, (⟨r, .const 0⟩, y) ∈ Y.touching S r x → y = x) ∧
    (∀ i, x.cell = some i → Y.cellFits r x (Y.touching S r x) i) ∧
    (∀ c, x.copy = some c → Y.copyFits S r x (Y.touching S r x) c) := by
  simp only [Layout.fits, pieceFits, List.all_eq_true, List.mem_range, Bool.and_eq_true,
    Option.all_eq_true] at fits
  obtain ⟨⟨alone, cell⟩, copy⟩ := fits r (by grind [pieces]) x hx
  exact ⟨fun y h => by simpa using alone _ h, cell, copy⟩

theorem same_piece (hx : Y.In t x p) (hy : Y.In t y p) : y = x :=
  (piece_fits fits hx.1).1 y
    (mem_touching.mpr ⟨.head _, hy.1, Span.not_apart (by simpa using hx.2.moved (.const 0)) hy.2⟩)

theorem cell_fits {r} (hx : x ∈ Y.pieces r) (cell : x.cell = some i) :
    x.span = .point (Y.spot i).column ∧ r = (Y.spot i).row ∧ has Y.table.frontier i = x.copy.isSome ∧
    (∀ j, has (Y.table.near i) j ↔ ∃ l y, (l, y) ∈ Y.touching S r x ∧ y.cell = some j) ∧
    ∀ l y, (l, y) ∈ Y.touching S r x → y.cell = none ∨ y.span.first = x.span.first + l.shift := by
  have h := (piece_fits fits hx).2.1 i cell
  simp only [cellFits, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq, Nat.beq_eq] at h
  obtain ⟨⟨⟨⟨span, row⟩, frontier⟩, near⟩, rigid⟩ := h
  exact ⟨span, row, frontier, by simp [near], by simpa using rigid⟩

theorem at_spot (h : Y.At t i p) : p = (Y.spot i).at t := by
  obtain ⟨x, hx, cell⟩ := h
  obtain ⟨span, row, -⟩ := cell_fits fits hx.1 cell
  exact Prod.ext row (Span.has_point.mp (span ▸ hx.2))

theorem in_image (hx : Y.In t x p) (copy : x.copy = some c) : Y.In t (Y.image p.1 x c) (c.at t p.2) := by
  have h := (piece_fits fits hx.1).2.2 c copy
  simp only [copyFits, Bool.and_eq_true, List.contains_iff_mem] at h
  exact ⟨h.1, Copy.span_has hx.2⟩

theorem copy_touches (hx : Y.In t x p) (copy : x.copy = some c) (hy : Y.In t y q) (near : S.Near t p q) :
    ∃ l, q = (l.row, p.2 + l.shift.at t) ∧ (y.copy = none → x.cell.isSome ∨ y.cell = none) ∧
      ∀ c', y.copy = some c' → keepsLink S x c l c' ∧ ¬ (l.row = c.row ∧ y = Y.image p.1 x c) := by
  obtain ⟨l, touch, rfl⟩ := touches hx hy near
  have h := (piece_fits fits hx.1).2.2 c copy
  simp only [copyFits, Bool.and_eq_true, List.all_eq_true] at h
  have h := h.2 _ touch
  exact ⟨l, rfl, fun none => by simpa [none] using h, by grind⟩

theorem copies_iff (hx : Y.In t x p) : Y.Copies t p p' ↔ ∃ c, x.copy = some c ∧ p' = c.at t p.2 :=
  ⟨fun ⟨_, c, hy, h⟩ => ⟨c, same_piece fits hx hy ▸ h⟩, fun ⟨c, h⟩ => ⟨x, c, hx, h⟩⟩

theorem copies_back (h : Y.Copies t p p') : Y.Copies t p' p := by
  obtain ⟨x, c, hx, copy, rfl⟩ := h
  exact ⟨_, _, in_image fits hx copy, rfl, by grind [Copy.at]⟩

theorem cells_near (hi : Y.At t i p) (hj : Y.At t j q) : has (Y.table.near i) j ↔ S.Near t p q := by
  have ⟨x, hx, cell⟩ := hi
  obtain ⟨span, row, -, near, rigid⟩ := cell_fits fits hx.1 cell
  rw [near]
  constructor
  · rintro ⟨l, y, touch, other⟩
    obtain ⟨hl, hy, -⟩ := mem_touching.mp touch
    obtain ⟨span', row', -⟩ := cell_fits fits hy other
    have : (Y.spot j).column = (Y.spot i).column + l.shift := by
      simpa [other, span, span', Span.point] using rigid l y touch
    exact ⟨l, hl, by simp [at_spot fits hi, at_spot fits hj, Spot.at, row', this]⟩
  · intro near
    obtain ⟨y, hy, other⟩ := hj
    obtain ⟨l, touch, -⟩ := touches hx hy near
    exact ⟨l, y, touch, other⟩

theorem copies_near (hp : Y.Copies t p p') (hq : Y.Copies t q q') (near : S.Near t p q) :
    S.Near t p' q' := by
  obtain ⟨x, c, hx, copy, rfl⟩ := hp
  obtain ⟨y, c', hy, copy', rfl⟩ := hq
  obtain ⟨l, rfl, -, h⟩ := copy_touches fits hx copy hy near
  have h := (h c' copy').1
  simp only [keepsLink, Bool.and_eq_true, List.contains_iff_mem] at h
  refine ⟨_, h.2, ?_⟩
  have turns := h.1
  have has := hx.2
  simp only [Copy.at, Copy.of, Span.Has] at has ⊢
  grind

theorem isWindow {A} (d : Y.table.Describes A) : IsWindow (S.Near t) A (Y.At t) (Y.Copies t) where
  same hi hj := ⟨fun same => by rw [at_spot fits hi, at_spot fits hj, same], fun same => by
    obtain ⟨x, hx, _⟩ := hi
    obtain ⟨y, hy, _⟩ := hj
    grind [same_piece fits hx (same ▸ hy)]⟩
  edges hi hj := (d.near ..).trans (cells_near fits hi hj)
  frontier := fun ⟨x, hx, cell⟩ => by
    simp only [d.frontier, (cell_fits fits hx.1 cell).2.2.1, copies_iff fits hx]
    cases x.copy <;> simp [-Prod.exists]
  copies := fun ⟨x, hx, cell⟩ h => by
    obtain ⟨c, copy, rfl⟩ := (copies_iff fits hx).mp h
    exact ⟨_, in_image fits hx copy, by simp [image, cell, d.copy]⟩
  back := copies_back fits
  unique hp hq := by
    obtain ⟨x, c, hx, copy, rfl⟩ := copies_back fits hp
    grind [(copies_iff fits hx).mp (copies_back fits hq)]
  far := by
    rintro p _ ⟨x, c, hx, copy, rfl⟩ near
    obtain ⟨l, there, -, h⟩ := copy_touches fits hx copy (in_image fits hx copy) near
    exact (h _ rfl).2 ⟨(congrArg Prod.fst there).symm, rfl⟩
  keeps := copies_near fits
  border := fun ⟨x, c, hx, copy, _⟩ ⟨y, hy, cell⟩ window near => by
    obtain ⟨l, -, h, -⟩ := copy_touches fits hx copy hy near
    rw [d.frontier, (cell_fits fits hy.1 cell).2.2.1] at window
    obtain ⟨i, own⟩ := Option.isSome_iff_exists.mp ((h (by simpa using window)).resolve_right (by grind))
    exact ⟨i, x, hx, own⟩

theorem standsFor {A herBars hisBars hers his} (d : Y.table.Describes A)
    (h : Y.starts S herBars hisBars hers his) :
    StandsFor A (Y.At t) (Y.Copies t) (has hers ·) (has his ·) (S.Free t herBars) (S.Free t hisBars) := by
  simp only [starts, Bool.and_eq_true, List.all_eq_true, List.mem_range, mem_bits, List.any_eq_true] at h
  have piece {p} (free : S.Free t hisBars p) :
      ∃ x, Y.In t x p ∧ x.cell.all (has his) ∧ (x.copy = none → x.cell.isSome) ∧
        ∀ c, x.copy = some c → S.allows herBars c.row (Y.image p.1 x c).span := by
    obtain ⟨s, hs, inside⟩ := free.1
    obtain ⟨covered, each⟩ := h.1 p.1 (Shape.row_exists (by grind))
    obtain ⟨_, listed, inside⟩ := Span.coveredBy_sound (covered s hs) inside
    obtain ⟨x, hx, rfl⟩ := List.mem_map.mp listed
    have h := (Bool.or_eq_true_iff.mp (each x hx)).resolve_left (Shape.forbids_sound · inside free)
    exact ⟨x, ⟨hx, inside⟩, by grind⟩
  refine ⟨fun i hi => ?_, fun i p ⟨y, hy, cell⟩ free => ?_, fun p free => ?_⟩
  · obtain ⟨x, hx, ⟨cell, window⟩, allowed⟩ := h.2 i hi
    replace cell := eq_of_beq cell
    obtain ⟨span, -, frontier, -⟩ := cell_fits fits hx cell
    have inside : x.span.Has t ((Y.spot i).column.at t) := by simp [span]
    exact ⟨by simpa [d.frontier, frontier] using window, (Y.spot i).at t, ⟨x, ⟨hx, inside⟩, cell⟩,
      Shape.allows_sound allowed inside⟩
  · obtain ⟨x, hx, listed, -⟩ := piece free
    simpa [← same_piece fits hx hy, cell] using listed
  · obtain ⟨x, hx, -, window, safe⟩ := piece free
    match copy : x.copy with
    | some c => exact .inr ⟨_, ⟨x, c, hx, copy, rfl⟩, Shape.allows_sound (safe c copy) (Copy.span_has hx.2)⟩
    | none =>
      obtain ⟨i, cell⟩ := Option.isSome_iff_exists.mp (window copy)
      exact .inl ⟨i, ⟨x, hx, cell⟩, by simp [d.frontier, (cell_fits fits hx.1 cell).2.2.1, copy]⟩

end
end Layout

/-- A window's finite game, and a strategy that wins it. -/
structure FiniteGame where
  layout : Layout
  start : Position
  strategy : Strategy

def FiniteGame.wins (g : FiniteGame) (Q : Setting) : Bool :=
  g.layout.fits Q.shape && g.layout.starts Q.shape Q.herBars Q.hisBars g.start.hers g.start.his &&
  g.layout.table.wins g.strategy g.start

/-- She wins it moving second, with `k` spare moves. -/
def Setting.Won (Q : Setting) (symmetric : Q.shape.symmetric) (t : Steps) (k : Int) : Prop :=
  (Arena.plain (Q.shape.Near t) (Shape.near_symm symmetric)).Won (Q.shape.Free t Q.herBars) (Q.shape.Free t Q.hisBars) k

theorem FiniteGame.wins_sound {g : FiniteGame} {Q : Setting} (h : g.wins Q) (symmetric t) :
    Q.Won symmetric t g.start.spare := by
  simp only [wins, Bool.and_eq_true] at h
  obtain ⟨⟨fits, starts⟩, wins⟩ := h
  obtain ⟨A, d, won⟩ := Table.wins_sound wins
  exact (Layout.isWindow fits d).won _ won (Layout.standsFor fits d starts)

theorem Setting.won_iff {Q : Setting} {symmetric t k} : Q.Won symmetric t k ↔ 0 ≤ Q.value t + .int k :=
  ⟨fun won => won.value (P := Q.options t) (by simp) (by simp [Arena.plain]), fun h =>
    (Arena.won_of_value (A := .plain _ (Shape.near_symm symmetric)) (P := Q.options t) nofun h).mono
      (by simp) (by simp) (Int.le_refl k)⟩

end Snort
