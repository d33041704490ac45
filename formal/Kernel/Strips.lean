import Kernel.Faster
/-! # The paper's boards as shapes -/
namespace Snort

/-- An end vertex: (0,j), or (n + out, j). -/
inductive Tip
  | left (j : Int)
  | right (j : Int) (out : Int := 1)

def Tip.at (n : Nat) : Tip → Point
  | left j => (0, j)
  | right j out => (n + out, j)

def Tip.row : Tip → Int | left j | right j _ => j

def Tip.column (n : Linear) : Tip → Linear
  | left _ => .const 0
  | right _ out => n + .const out

/-- Evidence for the lengths `base + step * t`. -/
structure Lengths where
  base : Nat
  step : Nat
  evidence : Evidence

/-- The boards `lattice steps n height tips`. -/
structure Strips where
  steps : List Point
  height : Nat
  tips : List Tip

/-- These spans in each row, joined by the steps. -/
def latticeShape (steps : List Point) (height : Nat) (spans : Nat → List Span) : Shape where
  rows := List.toArray <| (List.range height).map fun r : Nat => ⟨spans r,
    ((steps ++ steps.map fun d => (-d.1, -d.2)).filter fun d : Point => 0 ≤ r + d.2 ∧ r + d.2 < height).map
      fun d : Point => ⟨(r + d.2).toNat, .const d.1⟩⟩

theorem lattice_isomorphism {steps n height ends spans t}
    (inside : ∀ p, (lattice steps n height ends).mem p → 1 ≤ p.2 ∧ p.2 ≤ height)
    (rows : ∀ r < height, ∀ i, (∃ s ∈ spans r, Span.Has s t i) ↔ (lattice steps n height ends).mem (i, r + 1)) :
    Isomorphism (lattice steps n height ends) ((latticeShape steps height spans).board t)
      fun p => .site ((p.2 - 1).toNat, p.1) := by
  have has (r : Nat) i : (latticeShape steps height spans).Has t (r, i) ↔ (lattice steps n height ends).mem (i, r + 1) := by
    by_cases low : r < height
    · simpa [Shape.Has, Shape.row, latticeShape, low] using rows r low i
    · exact ⟨by simp [Shape.Has, Shape.row, latticeShape, low], fun h => by have := inside _ h; omega⟩
  have joins {i j i' j' : Int} (h : 1 ≤ j ∧ j ≤ height) (h' : 1 ≤ j' ∧ j' ≤ height) (ne : (i, j) ≠ (i', j')) :
      (latticeShape steps height spans).Joins t (.site ((j - 1).toNat, i)) (.site ((j' - 1).toNat, i')) ↔
        (i' - i, j' - j) ∈ steps ++ steps.map fun d => (-d.1, -d.2) := by
    simp only [Shape.Joins, Shape.row, latticeShape, Array.getD_eq_getD_getElem?, List.getElem?_toArray, List.getElem?_map,
      List.getElem?_range (show (j - 1).toNat < height by omega), Option.map_some, Option.getD_some, List.mem_map,
      List.mem_filter, decide_eq_true_eq]
    generalize steps ++ _ = all
    constructor
    · rintro ⟨-, _, ⟨⟨a, b⟩, ⟨step, _⟩, rfl⟩, there⟩
      rwa [show (i' - i, j' - j) = (a, b) by simp at there ⊢; omega]
    · exact fun step => ⟨by simp at ne ⊢; omega, _, ⟨_, ⟨step, by omega⟩, rfl⟩, by simp; omega⟩
  have back (a b : Int) : (a, b) ∈ steps.map (fun d => (-d.1, -d.2)) ↔ (-a, -b) ∈ steps := by
    rw [List.mem_map]
    exact ⟨by rintro ⟨_, h, ⟨⟩⟩; simpa, fun h => ⟨_, h, by simp⟩⟩
  refine ⟨fun v => ⟨?_, ?_⟩, fun (i, j) (i', j') hp hq => ?_⟩
  · rintro ⟨⟨r, i⟩, h, rfl⟩
    exact ⟨_, (has r i).mp h, by simp⟩
  · rintro ⟨⟨i, j⟩, h, rfl⟩
    exact ⟨_, (has ..).mpr (by rwa [show ((j - 1).toNat : Int) + 1 = j by have := inside _ h; omega]), rfl⟩
  have ⟨h, h'⟩ := And.intro (inside _ hp) (inside _ hq)
  refine ⟨by simp; omega, fun ne => ?_⟩
  simp only [Shape.board, joins h h' ne, joins h' h ne.symm, List.mem_append, back, Int.neg_sub, lattice]
  exact or_iff_left_of_imp Or.symm

theorem Isomorphism.outcome {V W} {H : Board V} {G : Board W} {f} (iso : Isomorphism H G f) {outcome : Outcome}
    (holds : outcome.Holds G [] []) : outcome.Holds H [] [] := by
  cases outcome <;> refine holds.imp ?_ ?_ <;> first | exact iso.wins | exact iso.loses

/-- For each parity, some lengths go on in steps of 2, and each smaller length has its own evidence. -/
def everyLength (all : List Lengths) : Bool := [0, 1].all fun parity => all.any fun l =>
  l.step = 2 && l.base % 2 = parity &&
  (List.range l.base).all fun n => n = 0 || n % 2 ≠ parity || all.any (·.base = n)

theorem everyLength_sound {all} (every : everyLength all) {n} (positive : n ≥ 1) : ∃ l ∈ all, ∃ t, l.base + l.step * t = n := by
  simp only [everyLength, Bool.and_eq_true, Bool.or_eq_true, List.all_eq_true, List.any_eq_true,
    decide_eq_true_eq, List.mem_range] at every
  obtain ⟨l, listed, ⟨step, parity⟩, smaller⟩ := every (n % 2) (by grind)
  by_cases small : n < l.base
  · obtain ⟨l, listed, base⟩ := (smaller n small).resolve_left (by omega)
    exact ⟨l, listed, 0, base⟩
  · exact ⟨l, listed, (n - l.base) / 2, by rw [step]; omega⟩

/-- The kernel takes one board at a time, and so can empty its cache in between. -/
macro "check_each" : tactic => `(tactic| (
  repeat refine List.forall_mem_cons.mpr ⟨by decide +kernel, ?_⟩
  exact List.forall_mem_nil _))

namespace Strips
variable (s : Strips)

def board (n : Nat) : Board Point := lattice s.steps n s.height (s.tips.map (·.at n))

def shape (n : Linear) : Shape := latticeShape s.steps s.height fun r : Nat =>
  ⟨.const 1, n⟩ :: (s.tips.filter (Tip.row · = r + 1)).map fun tip => .point (tip.column n)

noncomputable def accepts (outcome : Outcome) (l : Lengths) : Bool :=
  s.tips.all (fun tip => 1 ≤ tip.row && tip.row ≤ s.height) &&
  Faster.fasterCheck.val ⟨s.shape ⟨l.base, l.step, 0⟩, outcome⟩ l.evidence

variable {s}

theorem isomorphism {x : Linear} {t} {n : Nat} (length : x.at t = n)
    (rows : ∀ tip ∈ s.tips, 1 ≤ tip.row ∧ tip.row ≤ s.height) :
    Isomorphism (s.board n) ((s.shape x).board t) fun p => .site ((p.2 - 1).toNat, p.1) := by
  have tip_at (tip : Tip) : tip.at n = ((tip.column x).at t, tip.row) := by
    cases tip <;> simp [Tip.at, Tip.column, Tip.row, length]
  refine lattice_isomorphism (fun p h => ?_) fun r low i => ?_
  · simp only [lattice, List.mem_map, tip_at] at h
    rcases h with h | ⟨tip, listed, same⟩
    · omega
    · exact (Prod.mk.inj same).2 ▸ rows tip listed
  simp only [lattice, List.mem_cons, exists_eq_or_imp, List.mem_map, List.mem_filter, tip_at]
  refine or_congr (by simp [Span.Has, length]; omega) ⟨?_, fun ⟨tip, h, e⟩ => ?_⟩
  · rintro ⟨_, ⟨tip, h, rfl⟩, e⟩
    exact ⟨tip, h.1, Prod.ext (Span.has_point.mp e).symm (of_decide_eq_true h.2)⟩
  · exact ⟨_, ⟨tip, ⟨h, decide_eq_true (Prod.mk.inj e).2⟩, rfl⟩, Span.has_point.mpr (Prod.mk.inj e).1.symm⟩

theorem accepts_sound {outcome l} (h : s.accepts outcome l) (t : Nat) :
    outcome.Holds (s.board (l.base + l.step * t)) [] [] := by
  simp only [accepts, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  exact (isomorphism (x := ⟨l.base, l.step, 0⟩) (t := (t, 0)) (by simp [Linear.at]) h.1).outcome
    (checker_is_sound _ _ ((Faster.fasterCheck.property ..).trans h.2) (t, 0))

theorem first_player_wins (s : Strips) (all : List Lengths) (each : ∀ l ∈ all, s.accepts .N l)
    (every : everyLength all) : ∀ n ≥ 1, Wins (s.board n) [] [] := fun _ positive =>
  have ⟨l, listed, t, length⟩ := everyLength_sound every positive
  length ▸ (accepts_sound (each l listed) t).1

theorem has_class (s : Strips) (n : Nat) (outcome : Outcome) (all : List Lengths)
    (h : all.any fun l => s.accepts outcome ⟨n, 0, l.evidence⟩) : outcome.Holds (s.board n) [] [] := by
  obtain ⟨l, -, h⟩ := List.any_eq_true.mp h
  simpa using accepts_sound h 0

end Strips
end Snort
