import Checker.Bits
import Rules.Stars
/-! # A finite game as a table of masks, and its stars -/
namespace Snort
open Arena

/-- The finite game, with its cells numbered from 0. -/
structure Table where
  nears : Array Mask
  frontier : Mask
  copies : Array Nat
  /-- For each cell, at least those that it threatens and those that threaten it. -/
  clashes : Array Mask

namespace Table
variable (T : Table)

@[inline] def near (i : Nat) : Mask := T.nears.getD i 0
@[inline] def copy (i : Nat) : Nat := T.copies.getD i 0
@[inline] def clash (i : Nat) : Mask := T.clashes.getD i 0

def wellFormed : Bool :=
  (List.range T.nears.size).all (fun i => (bits (T.near i)).all fun j => has (T.near j) i) &&
  (bits T.frontier).all fun f => (bits (without (T.near (T.copy f)) T.frontier)).all fun u =>
    has (T.clash u) f && has (T.clash f) u

def gain (hers his : Mask) (centre : Nat) : Nat :=
  (bits his).countP (has (T.near centre)) +
  (bits hers).countP fun y => within (T.near y &&& his) (T.near centre) && !disjoint (T.near y) his

def areStars (hers his : Mask) (stars : List (Star Nat)) : Bool :=
  disjoint his T.frontier &&
  stars.all (fun s => has hers s.centre && !disjoint (T.near s.centre) his &&
    Nat.ble s.gain (T.gain hers his s.centre)) &&
  pairwise (fun s t => Nat.ble t.gain s.gain && disjoint (T.near s.centre &&& his) (T.near t.centre)) stars

/-! ## Soundness -/

structure Describes (A : Arena Nat) : Prop where
  near : ∀ i j, A.near i j ↔ has (T.near i) j
  frontier : ∀ i, A.frontier i ↔ has T.frontier i
  copy : ∀ i, A.copy i = T.copy i
  clash : ∀ u f, A.Threatens u f → has (T.clash u) f ∧ has (T.clash f) u

variable {T} {A : Arena Nat}

theorem exists_arena (h : T.wellFormed) : ∃ A, T.Describes A := by
  simp only [wellFormed, Bool.and_eq_true, List.all_eq_true, mem_bits, List.mem_range] at h
  have symm i j (near : has (T.near i) j) : has (T.near j) i := by
    refine h.1 i (Decidable.byContradiction fun out => ?_) j near
    simp [Table.near, Array.getD, out] at near
  exact ⟨⟨fun i j => has (T.near i) j, (has T.frontier ·), T.copy, symm⟩, by simp, by simp, by simp,
    fun u f t => h.2 f t.2.1 u (by simpa using ⟨symm _ _ t.2.2, by simpa using t.1⟩)⟩

theorem Describes.stars (d : T.Describes A) {hers his stars} (h : T.areStars hers his stars) :
    A.Stars (bits hers) (bits his) stars := by
  simp only [areStars, Bool.and_eq_true, List.all_eq_true, pairwise_iff, disjoint_iff, Nat.ble_eq] at h
  obtain ⟨⟨window, each⟩, apart⟩ := h
  have kills {y} (h : (!disjoint (T.near y) his) = true) : ∃ u ∈ bits his, A.near y u := by
    have := @disjoint_iff (T.near y) his
    simp only [mem_bits]; grind [d.near]
  refine ⟨bits_distinct _, by grind [d.frontier], fun s hs => ?_, apart.imp (by grind [d.near])⟩
  obtain ⟨⟨own, some⟩, gain⟩ := each s hs
  refine ⟨by grind, kills some, Nat.le_trans gain (Nat.add_le_add
    (List.countP_mono_left (by grind [d.near])) (List.countP_mono_left fun y _ h => ?_))⟩
  simp only [Bool.and_eq_true, within_iff, decide_eq_true_eq] at h ⊢
  exact ⟨kills h.2, by grind [d.near]⟩

end Table
end Snort
