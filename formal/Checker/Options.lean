import Checker.Columns
import Rules.Values
/-! # A shape's edges, and each player's options on it, for every `t` -/
namespace Snort

/-- Some columns of one row. -/
structure Bar where
  row : Nat
  span : Span
  deriving DecidableEq

def Bar.Has (b : Bar) (t : Steps) (p : Site) : Prop := b.row = p.1 ∧ b.span.Has t p.2
def Spot.bar (s : Spot) : Bar := ⟨s.row, .point s.column⟩

@[simp, grind =] theorem Spot.bar_has {s : Spot} {t p} : s.bar.Has t p ↔ s.at t = p := by
  simp only [bar, Bar.Has, Span.has_point, Spot.at]; grind

namespace Shape
variable (S : Shape)

/-- The links of a row, after one that stays in place. -/
def reach (r : Nat) : List Link := ⟨r, .const 0⟩ :: (S.row r).links

def symmetric : Bool := (List.range S.rows.size).all fun r =>
  (S.row r).links.all fun l => (S.row l.row).links.contains ⟨r, -l.shift⟩

/-- What a stone takes from the other player. -/
def around (s : Spot) : List Bar := (S.reach s.row).map fun l => Spot.bar ⟨l.row, s.column + l.shift⟩

/-- What the player with the marks `mine` may not colour. -/
def barred (mine theirs : Marks) : List Bar :=
  (mine.stones ++ theirs.tints).map Spot.bar ++ theirs.stones.flatMap S.around

/-- All of the span in row `r` is on the board, and none of it is barred. -/
def allows (barred : List Bar) (r : Nat) (s : Span) : Bool :=
  s.coveredBy (S.row r).spans && barred.all fun b => !Nat.beq b.row r || s.apart b.span

def forbids (barred : List Bar) (r : Nat) (s : Span) : Bool := barred.any fun b => Nat.beq b.row r && b.span = s

/-- Every point of the shape lies in one of the bars. -/
def within (bars : List Bar) : Bool := (List.range S.rows.size).all fun r =>
  (S.row r).spans.all (·.coveredBy ((bars.filter (Nat.beq ·.row r)).map (·.span)))

variable (t : Steps)

def Near (p q : Site) : Prop := ∃ l ∈ S.reach p.1, q = (l.row, p.2 + l.shift.at t)

def Free (barred : List Bar) (p : Site) : Prop := S.Has t p ∧ ∀ b ∈ barred, ¬ b.Has t p

def sites : List Site := (List.range S.rows.size).flatMap fun r => (S.row r).spans.flatMap fun s =>
  (List.range (s.last.at t - s.first.at t + 1).toNat).map fun i : Nat => (r, s.first.at t + i)

variable {S t}

theorem row_exists {r} (h : S.row r ≠ ⟨[], []⟩) : r < S.rows.size := by grind [row]

theorem mem_sites {p} : S.Has t p → p ∈ S.sites t := by
  intro ⟨s, hs, first, last⟩
  simp only [sites, List.mem_flatMap, List.mem_map, List.mem_range]
  exact ⟨p.1, row_exists (by grind), s, hs, (p.2 - s.first.at t).toNat, by omega, by grind⟩

theorem finite : (S.board t).Finite :=
  ⟨(S.sites t).map .site, fun _ ⟨p, has, same⟩ => List.mem_map.mpr ⟨p, mem_sites has, same⟩⟩

theorem near_iff_joins {p q} : S.Near t p q ↔ p = q ∨ S.Joins t (.site p) (.site q) := by
  simp only [Near, reach, Joins, List.mem_cons, exists_eq_or_imp]; grind

theorem near_symm (h : S.symmetric) (p q) : S.Near t p q → S.Near t q p := by
  simp only [symmetric, List.all_eq_true, List.mem_range, List.contains_iff_mem] at h
  rintro ⟨l, (_ | ⟨_, hl⟩), rfl⟩
  · exact ⟨_, .head _, by simp⟩
  · have hl : l ∈ (S.row p.1).links := hl
    exact ⟨_, .tail _ (h p.1 (row_exists (by grind)) l hl), by grind⟩

theorem near_iff (h : S.symmetric) (p q) :
    S.Near t p q ↔ Vertex.site p = .site q ∨ (S.board t).adj (.site p) (.site q) := by
  grind [board, @near_iff_joins S t p q, @near_iff_joins S t q p, near_symm (t := t) h q p]

theorem legal_iff (h : S.symmetric) {mine theirs : Marks} {p} :
    Legal (S.board t) (mine.at t) (theirs.at t) (.site p) ↔ S.Free t (S.barred mine theirs) p := by
  have stone (s : Spot) : (∀ l ∈ S.reach s.row, Spot.at ⟨l.row, s.column + l.shift⟩ t ≠ p) ↔
      s.at t ≠ p ∧ ¬ (S.board t).adj (.site p) (.site (s.at t)) := by
    have := near_iff (t := t) h (s.at t) p
    simp only [Near, Spot.at, Linear.at_add, board] at this ⊢
    grind
  have tint q : (S.board t).adj (.site p) (.beside q) ↔ p = q := by simp [board, Joins]
  have mem : (S.board t).mem (.site p) ↔ S.Has t p := by grind [board]
  simp only [Legal, Free, barred, around, Marks.at, mem, List.forall_mem_append, List.forall_mem_flatMap,
    List.forall_mem_map, Spot.bar_has, ← ne_eq, stone, tint]
  simp only [List.mem_append, List.mem_map]
  grind

theorem allows_sound {barred r s i} (h : S.allows barred r s) (has : s.Has t i) :
    S.Free t barred (r, i) := by
  simp only [allows, Bool.and_eq_true, List.all_eq_true] at h
  refine ⟨Span.coveredBy_sound h.1 has, fun b hb same => ?_⟩
  simpa [same.1, Span.not_apart has same.2] using h.2 b hb

theorem forbids_sound {barred r s i} (h : forbids barred r s) (has : s.Has t i) :
    ¬ S.Free t barred (r, i) := by
  simp only [forbids, List.any_eq_true, Bool.and_eq_true, Nat.beq_eq, decide_eq_true_eq] at h
  obtain ⟨b, hb, row, rfl⟩ := h
  exact fun free => free.2 b hb ⟨row, has⟩

theorem around_has {s : Spot} {p} : (∃ b ∈ S.around s, b.Has t p) ↔ S.Near t (s.at t) p := by
  simp only [around, List.mem_map, Near]
  constructor
  · rintro ⟨_, ⟨l, hl, rfl⟩, h⟩
    exact ⟨l, hl, by simpa [Spot.at] using (Spot.bar_has.mp h).symm⟩
  · rintro ⟨l, hl, rfl⟩
    exact ⟨_, ⟨l, hl, rfl⟩, by simp [Spot.at]⟩

theorem within_sound {bars p} (h : S.within bars) (has : S.Has t p) : ∃ b ∈ bars, b.Has t p := by
  simp only [Shape.within, List.all_eq_true, List.mem_range] at h
  obtain ⟨s, hs, inside⟩ := has
  obtain ⟨_, listed, inside⟩ := Span.coveredBy_sound (h p.1 (row_exists (by grind)) s hs) inside
  obtain ⟨b, hb, rfl⟩ := List.mem_map.mp listed
  exact ⟨b, (List.mem_filter.mp hb).1, Nat.eq_of_beq_eq_true (List.mem_filter.mp hb).2, inside⟩

end Shape

/-- A position for each `t`: what she may not colour on the shape, and what he may not. -/
structure Setting where
  shape : Shape
  herBars : List Bar
  hisBars : List Bar

namespace Setting
variable (Q : Setting) (t : Steps)

def swap : Setting := ⟨Q.shape, Q.hisBars, Q.herBars⟩
def without (bars : List Bar) : Setting := ⟨Q.shape, bars ++ Q.herBars, bars ++ Q.hisBars⟩
def afterHis (s : Spot) : Setting := ⟨Q.shape, Q.shape.around s ++ Q.herBars, s.bar :: Q.hisBars⟩
def afterHers (s : Spot) : Setting := (Q.swap.afterHis s).swap

open Classical in
noncomputable def options : Options Site :=
  ⟨(Q.shape.sites t).filter (Q.shape.Free t Q.herBars ·), (Q.shape.sites t).filter (Q.shape.Free t Q.hisBars ·)⟩

noncomputable def value : Value := (Q.options t).value (Q.shape.Near t)

variable {Q t}

@[simp, grind =] theorem mem_hers {p} : p ∈ (Q.options t).hers ↔ Q.shape.Free t Q.herBars p := by
  simpa [options] using fun free : Q.shape.Free .. => Shape.mem_sites free.1
@[simp, grind =] theorem mem_his {p} : p ∈ (Q.options t).his ↔ Q.shape.Free t Q.hisBars p := by
  simpa [options] using fun free : Q.shape.Free .. => Shape.mem_sites free.1

theorem value_swap (Q : Setting) (symmetric : Q.shape.symmetric) (t) : Q.swap.value t = -Q.value t :=
  (Q.options t).value_swap_of_symm (Shape.near_symm symmetric)

end Setting
end Snort
