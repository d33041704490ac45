import Checker.Columns
import Rules.Stones
/-! # A shape's edges, and each player's options on it, for every `t` -/
namespace Snort.Shape
variable (S : Shape)

/-- The links of a row, after one that stays in place. -/
def reach (r : Nat) : List Link := ⟨r, .const 0⟩ :: (S.row r).links

def symmetric : Bool := (List.range S.rows.size).all fun r =>
  (S.row r).links.all fun l => (S.row l.row).links.contains ⟨r, -l.shift⟩

/-- What the player with the marks `mine` may not colour. -/
def barred (mine theirs : Marks) : List Spot :=
  mine.stones ++ theirs.tints ++
  theirs.stones.flatMap fun s => (S.reach s.row).map fun l => ⟨l.row, s.column + l.shift⟩

/-- All of the span in row `r` is on the board, and none of it is barred. -/
def allows (barred : List Spot) (r : Nat) (s : Span) : Bool :=
  s.coveredBy (S.row r).spans && barred.all fun b => !Nat.beq b.row r || s.apart (.point b.column)

/-- The span in row `r` is one barred point. -/
def forbids (barred : List Spot) (r : Nat) (s : Span) : Bool :=
  barred.contains ⟨r, s.first⟩ && s.first = s.last

variable (t : Steps)

def Near (p q : Site) : Prop := ∃ l ∈ S.reach p.1, q = (l.row, p.2 + l.shift.at t)

def Free (barred : List Spot) (p : Site) : Prop := S.Has t p ∧ ∀ b ∈ barred, b.at t ≠ p

variable {S t}

theorem row_exists {r} (h : S.row r ≠ ⟨[], []⟩) : r < S.rows.size := by grind [row]

theorem finite : (S.board t).Finite := by
  refine ⟨(List.range S.rows.size).flatMap fun r => (S.row r).spans.flatMap fun s =>
    (List.range (s.last.at t - s.first.at t + 1).toNat).map fun i : Nat => .site (r, s.first.at t + i), ?_⟩
  rintro _ ⟨⟨r, i⟩, ⟨s, hs, first, last⟩, rfl⟩
  simp only [List.mem_flatMap, List.mem_map, List.mem_range]
  exact ⟨r, row_exists (by grind), s, hs, (i - s.first.at t).toNat, by omega, by grind⟩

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
  simp only [Legal, Free, barred, Marks.at, mem, List.forall_mem_append, List.forall_mem_flatMap,
    List.forall_mem_map, stone, tint]
  simp only [List.mem_append, List.mem_map]
  grind

theorem allows_sound {barred r s i} (h : S.allows barred r s) (has : s.Has t i) :
    S.Free t barred (r, i) := by
  simp only [allows, Bool.and_eq_true, List.all_eq_true] at h
  refine ⟨Span.coveredBy_sound h.1 has, fun b hb same => ?_⟩
  obtain ⟨rfl, rfl⟩ := same
  simpa [Span.not_apart has (Span.has_point.mpr rfl)] using h.2 b hb

theorem forbids_sound {barred r s i} (h : forbids barred r s) (has : s.Has t i) :
    ¬ S.Free t barred (r, i) := by
  simp only [forbids, Bool.and_eq_true, List.contains_iff_mem, decide_eq_true_eq] at h
  exact fun free => free.2 _ h.1 (by grind [Span.Has, Spot.at])

end Snort.Shape
