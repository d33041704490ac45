import Segments.Parts
import Segments.Sums
/-! # A table of bounds, and how a segment of any length is looked up in it -/
namespace Snort

/-- From `start` on, lengths that differ by the period are looked up as one. A period of 0 says never. -/
structure Repeat where
  start : Nat := 0
  period : Nat := 0
  deriving DecidableEq, Inhabited

def Repeat.shorten (r : Repeat) (n : Nat) : Nat := if n < r.start then n else r.start + (n - r.start) % r.period

/-- Equal columns. The table has a place for each shortened length from `least` up to `limit`. -/
structure Block where
  column : Column
  least : Nat
  limit : Nat
  cycle : Repeat
  /-- So many columns at an end of it are spelt out, if it is long. -/
  margin : Nat
  deriving Inhabited

structure Pattern where
  geometry : Geometry
  blocks : List Block
  /-- A missing entry has no bounds. -/
  entries : Array (List Bound)
  deriving Inhabited

structure SegmentTable where
  switches : List Nat
  patterns : Array Pattern

def place? : List Block → List Nat → Option Nat
  | [], [] => some 0
  | b :: blocks, n :: lengths =>
    let n := b.cycle.shorten n
    if b.least ≤ n ∧ n < b.limit then (place? blocks lengths).map (n - b.least + (b.limit - b.least) * ·) else none
  | _, _ => none

namespace Pattern
variable (p : Pattern)

def find (lengths : List Nat) : List Bound := ((place? p.blocks lengths).bind (p.entries[·]?)).getD []
def outline : Outline := ⟨p.geometry, p.blocks.map (·.column)⟩
def word (lengths : List Nat) : Word := spell (p.outline.columns.zip lengths)
def block (i : Nat) : Block := p.blocks.getD i default

def Holds (switches : List Nat) (lengths : List Nat) : Prop :=
  ∀ b ∈ p.find lengths, b.Holds switches (Word.value p.geometry (p.word lengths))

end Pattern

namespace SegmentTable
variable (T : SegmentTable)

def pattern (i : Nat) : Pattern := T.patterns.getD i default
def outline (i : Nat) : Outline := (T.pattern i).outline

def find (term : Term) (x : Extras) : List Bound := (T.pattern term.pattern).find (term.lengths.map (·.at x))

def choices (parts : Parts) (x : Extras) : List Choice :=
  parts.terms.foldr (fun term sum => Choice.withPart sum (T.find term x)) [.ofInt parts.spare]

/-- To shorten the variables by their `cycles` does not change how the term is looked up. -/
def repeatsWith (cycles : Nat → Repeat) (term : Term) : Bool := term.lengths.zipIdx.all fun (n, i) =>
  n.vars.all fun v => (cycles v).period = 0 || cycles v = ((T.pattern term.pattern).block i).cycle

def Holds : Prop := T.switches.Pairwise (· ≥ ·) ∧ ∀ i lengths, (T.pattern i).Holds T.switches lengths

end SegmentTable

/-! ## Lookups repeat -/

namespace Repeat
variable {r : Repeat} {m n : Nat}

theorem shorten_never (h : r.period = 0) : r.shorten n = n := by simp only [shorten, h, Nat.mod_zero]; split <;> omega

theorem shorten_periods (long : r.start ≤ n) (d) : r.shorten (n + r.period * d) = r.shorten n := by
  simp [shorten, Nat.not_lt.mpr long, Nat.not_lt.mpr (Nat.le_add_right_of_le long), Nat.sub_add_comm long]

theorem shorten_spec (r : Repeat) (n) :
    r.shorten n = n ∨ r.start ≤ r.shorten n ∧ ∃ d, n = r.shorten n + r.period * d := by
  unfold shorten; split
  · exact .inl rfl
  · exact .inr ⟨by omega, (n - r.start) / r.period, by have := Nat.mod_add_div (n - r.start) r.period; omega⟩

theorem shorten_le : r.shorten n ≤ n := by obtain _ | ⟨_, _, _⟩ := r.shorten_spec n <;> omega

theorem shorten_lt (h : r.period ≠ 0) : r.shorten n < r.start + r.period := by
  have := Nat.mod_lt (n - r.start) (Nat.pos_of_ne_zero h)
  unfold shorten; split <;> omega

theorem shorten_add : r.shorten (m + r.shorten n) = r.shorten (m + n) := by
  obtain same | ⟨long, d, split⟩ := r.shorten_spec n
  · rw [same]
  · rw [← shorten_periods (by omega) d, Nat.add_assoc, ← split]

end Repeat

namespace Pattern
variable {p : Pattern} {lengths lengths' : List Nat}

theorem find_congr (size : lengths.length = lengths'.length)
    (same : ∀ i, (p.block i).cycle.shorten (lengths.getD i 0) = (p.block i).cycle.shorten (lengths'.getD i 0)) :
    p.find lengths = p.find lengths' := by
  simp only [find, block] at same ⊢
  congr 2
  generalize p.blocks = blocks at same
  induction blocks generalizing lengths lengths' <;> cases lengths <;> cases lengths' <;> try first | rfl | contradiction
  rename_i b blocks ih n lengths n' lengths'
  have first : b.cycle.shorten n = b.cycle.shorten n' := same 0
  simp only [place?, first, ih (Nat.succ.inj size) fun i => same (i + 1)]

theorem of_found {b} (h : b ∈ p.find lengths) :
    (∃ bounds ∈ p.entries, bounds = p.find lengths) ∧ lengths.length = p.blocks.length ∧
    ∀ i < p.blocks.length, (p.block i).least ≤ lengths.getD i 0 ∧
      (p.block i).cycle.shorten (lengths.getD i 0) < (p.block i).limit := by
  simp only [find, block] at h ⊢
  cases found : place? p.blocks lengths with
  | none => simp [found] at h
  | some place =>
    refine ⟨by simp only [found, Option.bind_some] at h ⊢; grind, ?_⟩
    clear h
    generalize p.blocks = blocks at found
    induction blocks generalizing lengths place <;> cases lengths <;> try contradiction
    · simp
    rename_i ih _ _
    obtain ⟨range, found⟩ := Option.ite_none_right_eq_some.mp found
    obtain ⟨_, later, -⟩ := Option.map_eq_some_iff.mp found
    refine ⟨congrArg _ (ih _ later).1, fun | 0, _ => ⟨Nat.le_trans range.1 Repeat.shorten_le, range.2⟩
                                           | i + 1, h => (ih _ later).2 i (Nat.lt_of_succ_lt_succ h)⟩

end Pattern

def Congruent (cycles : Nat → Repeat) (x x' : Extras) : Prop := ∀ v, (cycles v).shorten (x v) = (cycles v).shorten (x' v)

namespace SegmentTable
variable {T : SegmentTable} {cycles : Nat → Repeat} {x x' : Extras} {term : Term} {parts : Parts}

theorem find_congruent (h : T.repeatsWith cycles term) (same : Congruent cycles x x') :
    T.find term x = T.find term x' := by
  refine Pattern.find_congr (by simp) fun i => ?_
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases found : term.lengths[i]? with
  | none => rfl
  | some n =>
    have h := List.all_eq_true.mp h (n, i) (List.mem_zipIdx_iff_getElem?.mpr found)
    obtain ⟨base, vars⟩ := n
    simp only [Option.map_some, Option.getD_some, Count.at, List.all_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h ⊢
    clear found
    induction vars generalizing base with
    | nil => rfl
    | cons v vars ih =>
      simp only [List.map_cons, List.sum_cons, ← Nat.add_assoc]
      rw [ih _ fun v listed => h v (.tail _ listed), Nat.add_right_comm, Nat.add_right_comm base (x' v)]
      obtain never | own := h v (.head _)
      · rw [show x v = x' v by simpa only [Repeat.shorten_never never] using same v]
      · rw [← own, ← Repeat.shorten_add, same v, Repeat.shorten_add]

theorem spell_term (term : Term) (x) :
    spellAt x (term.blocks T.outline) = (T.pattern term.pattern).word (term.lengths.map (·.at x)) := by
  simp only [spellAt, Term.blocks, Pattern.word, outline, List.zip_map_right]; rfl

theorem choices_hold (repeats : ∀ term ∈ parts.terms, T.find term x = T.find term x')
    (holds : ∀ term ∈ parts.terms, (T.pattern term.pattern).Holds T.switches (term.lengths.map (·.at x))) :
    ∀ c ∈ T.choices parts x', c.Holds T.switches (parts.value T.outline x) := by
  obtain ⟨spare, terms⟩ := parts
  induction terms with
  | nil => exact List.forall_mem_singleton.mpr (Choice.ofInt_holds ..)
  | cons term terms ih =>
    simp only [List.forall_mem_cons] at repeats holds
    refine Choice.withPart_holds (ih repeats.2 holds.2) fun b listed => ?_
    rw [Term.value, spell_term]
    exact (holds.1 b (repeats.1 ▸ listed :)).choice

end SegmentTable
end Snort
