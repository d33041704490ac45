import Rules.Game
/-! # The star rule -/
namespace Snort

/-- A centre, and a lower bound on the gain of its star. -/
structure Star (V : Type) where
  centre : V
  gain : Nat

variable {V : Type}

/-- The gains of every other star: of the first, third, … if `taken`, or else of the second, fourth, …. -/
def alternate : (taken : Bool) → List (Star V) → Nat
  | _, [] => 0
  | true, s :: rest => s.gain + alternate false rest
  | false, _ :: rest => alternate true rest

/-- If he spoils one star at most, she still gets what she counted on. -/
theorem alternate_spoiled (spoiled : Star V → Prop) :
    ∀ stars : List (Star V), stars.Pairwise (fun s t => t.gain ≤ s.gain ∧ ¬ (spoiled s ∧ spoiled t)) →
    ∃ rest, rest.Sublist stars ∧ (∀ s ∈ rest, ¬ spoiled s) ∧ alternate false stars ≤ alternate true rest
  | [], _ => ⟨[], by simp [alternate]⟩
  | [_], _ => ⟨[], by simp [alternate]⟩
  | s :: t :: more, h => by
    simp only [List.pairwise_cons] at h
    by_cases hs : spoiled s
    · exact ⟨t :: more, by simp, by grind, by simp [alternate]⟩
    by_cases ht : spoiled t
    · exact ⟨s :: more, by simp, by grind, by grind [alternate]⟩
    obtain ⟨rest, sub, whole, le⟩ := alternate_spoiled spoiled more h.2.2
    exact ⟨s :: t :: rest, by simpa, by grind, by grind [alternate]⟩

namespace Arena
open Classical
variable (A : Arena V)

def Protects (R : List V) (c y : V) : Prop :=
  (∃ u ∈ R, A.near y u) ∧ ∀ u ∈ R, A.near y u → A.near c u

structure Whole (L R : List V) (s : Star V) : Prop where
  hers : s.centre ∈ L
  kills : ∃ u ∈ R, A.near s.centre u
  gain : s.gain ≤ R.countP (A.near s.centre ·) + L.countP (A.Protects R s.centre ·)

/-- Stars in falling order of gain, with disjoint kills, where he has no frontier vertex. -/
structure Stars (L R : List V) (stars : List (Star V)) : Prop where
  distinct : L.Nodup
  window : ∀ u ∈ R, ¬ A.frontier u
  whole : ∀ s ∈ stars, A.Whole L R s
  apart : stars.Pairwise fun s t => t.gain ≤ s.gain ∧ ∀ u ∈ R, ¬ (A.near s.centre u ∧ A.near t.centre u)

variable {A} {L R : List V} {stars : List (Star V)} {k : Int}

/-- Stars stay whole if their kills and the options that they protect stay. -/
theorem Stars.filter (h : A.Stars L R stars) {rest} (sub : rest.Sublist stars) (l r : V → Bool)
    (kept : ∀ s ∈ rest, (∀ u ∈ R, A.near s.centre u → r u) ∧ ∀ y, A.Protects R s.centre y → l y) :
    A.Stars (L.filter l) (R.filter r) rest where
  distinct := h.distinct.filter _
  window := by grind [h.window]
  apart := (h.apart.sublist sub).imp (by grind)
  whole s hs := by
    obtain ⟨hers, kills, gain⟩ := h.whole s (sub.subset hs)
    obtain ⟨his, protects⟩ := kept s hs
    refine ⟨by grind [Protects, protects s.centre], by grind, Nat.le_trans gain (Nat.add_le_add ?_ ?_)⟩
    all_goals rw [List.countP_filter]; refine List.countP_mono_left ?_
    · grind
    · intro y _ p
      have p := of_decide_eq_true p
      simp only [protects y p, Bool.and_true, decide_eq_true_eq]
      grind [Protects]

/-- Moving first, she plays the first centre, and the options that it protects become spare moves. -/
theorem Stars.play {s} (h : A.Stars L R (s :: stars))
    (enough : R.length < k + alternate true (s :: stars))
    (ih : ∀ L R (k : Int), A.Stars L R stars → R.length ≤ k + alternate false stars →
      A.Won (· ∈ L) (· ∈ R) k) :
    A.Won (fun x => x ∈ L ∧ x ≠ s.centre) (fun x => x ∈ R ∧ ¬ A.near s.centre x) k := by
  obtain ⟨hers, kills, gain⟩ := h.whole s (by simp)
  have apart := (List.pairwise_cons.mp h.apart).1
  have own : A.Protects R s.centre s.centre := ⟨kills, by simp⟩
  have rest := h.filter (List.sublist_cons_self ..) (¬ A.Protects R s.centre ·) (¬ A.near s.centre ·)
    fun t ht => by grind [apart t ht, Protects]
  let freed := L.filter (A.Protects R s.centre ·)
  have distinct : freed.Nodup := h.distinct.filter _
  have count : (freed.erase s.centre).length + 1 = L.countP (A.Protects R s.centre ·) := by
    have : s.centre ∈ freed := by grind
    have := List.length_pos_of_mem this
    rw [List.countP_eq_length_filter]; grind
  have split := List.length_eq_countP_add_countP (l := R) (A.near s.centre ·)
  have won := ih _ _ (k + (freed.erase s.centre).length) rest (by
    rw [← List.countP_eq_length_filter]
    simp only [alternate, decide_eq_true_eq] at enough split
    omega)
  refine Won.absorb _ (won.mono (fun _ => id) (by grind) (Int.le_refl _)) (distinct.erase _) (by grind) ?_
  intro y hy
  rw [distinct.mem_erase_iff] at hy
  have : y ∈ L ∧ A.Protects R s.centre y := by grind
  exact ⟨by grind, by grind, fun u hu near => hu.2 (this.2.2 u hu.1 (A.symm _ _ near))⟩

theorem Stars.won (h : A.Stars L R stars) (enough : R.length ≤ k + alternate false stars) :
    A.Won (· ∈ L) (· ∈ R) k := by
  induction size : stars.length using Nat.strongRecOn generalizing L R stars k with | _ _ ih
  have calm : ∀ u, ∀ f ∈ R, ¬ A.Threatens u f := by grind [Threatens, h.window]
  by_cases count : R.length ≤ k
  · exact won_by_count R (by grind) (by grind) count
  refine Answers.won ⟨by grind [h.window], fun u hu _ => ?_, fun _ => ?_⟩
  · obtain ⟨rest, sub, whole, le⟩ := alternate_spoiled (A.near ·.centre u) stars (h.apart.imp (by grind))
    have after := h.filter sub (¬ A.near u ·) (· ≠ u) fun s hs => by
      grind [whole s hs, Protects, A.symm]
    have fewer : (R.filter (· ≠ u)).length < R.length :=
      List.length_filter_lt_length_iff_exists.mpr ⟨u, hu, by simp⟩
    match rest with
    | [] => simp only [alternate] at le; omega
    | s :: rest =>
      have := (after.whole s (by simp)).hers
      have won := after.play (k := k) (by omega) fun _ _ _ h e => ih _ (by grind [sub.length_le]) h e rfl
      exact .inl ⟨s.centre, by grind, by grind, by grind, won.mono (by grind) (by grind) (by omega)⟩
  · match stars with
    | [] | [_] => simp only [alternate] at enough; omega
    | _ :: s :: rest =>
      have after : A.Stars L R (s :: rest) :=
        ⟨h.distinct, h.window, fun s hs => h.whole s (.tail _ hs), h.apart.of_cons⟩
      exact ⟨s.centre, (after.whole s (by simp)).hers,
        after.play (by grind [alternate]) fun _ _ _ h e => ih _ (by grind) h e rfl⟩

end Arena
end Snort
