import Checker.Bits
import Rules.Stars
/-! # Lemma 3: the nodes of a strategy -/
namespace Snort
open Arena

/-- The finite game, with its cells numbered from 0. -/
structure Table where
  nears : Array Mask
  frontier : Mask
  copies : Array Nat
  /-- For each cell, at least those that it threatens and those that threaten it. -/
  clashes : Array Mask

structure Position where
  hers : Mask
  his : Mask
  spare : Int

/-- Her answer, where `none` is a spare move, and the node that follows. -/
structure Reply where
  answer : Option Nat
  node : Nat

inductive Rule
  | replies (items : List Reply)
  /-- With the frontier's pairs. -/
  | pairing (pairs : List (Nat × Nat))
  | sum (one other : Nat)
  /-- In falling order of gain, and none without a kill. -/
  | stars (stars : List (Star Nat))

structure Node extends Position where
  rule : Rule

def Position.Won (p : Position) (A : Arena Nat) : Prop := A.Won (has p.hers ·) (has p.his ·) p.spare

/-- The position of a node that comes before the `i`-th, or else the empty one. -/
def earlier (nodes : Array Node) (i j : Nat) : Position :=
  bif Nat.blt j i then (nodes.getD j ⟨⟨0, 0, 0⟩, .replies []⟩).toPosition else ⟨0, 0, 0⟩

namespace Table
variable (T : Table)

@[inline] def near (i : Nat) : Mask := T.nears.getD i 0
@[inline] def copy (i : Nat) : Nat := T.copies.getD i 0
@[inline] def clash (i : Nat) : Mask := T.clashes.getD i 0

def wellFormed : Bool :=
  (List.range T.nears.size).all (fun i => (bits (T.near i)).all fun j => has (T.near j) i) &&
  (bits T.frontier).all fun f => (bits (without (T.near (T.copy f)) T.frontier)).all fun u =>
    has (T.clash u) f && has (T.clash f) u

def covers (hers his : Mask) (k : Int) (node : Position) : Bool :=
  within node.his his && within node.hers hers &&
  (bits (without his node.his)).all (fun u => disjoint (T.near u) node.hers && disjoint (T.clash u) his) &&
  node.spare + (bits (without (without his node.his) T.frontier)).length ≤
    k + (bits (without hers node.hers)).countP fun y => disjoint (T.near y) his

/-- She plays `a`, which must take the `threats`, and then covers the node. -/
@[inline] def answers (hers his : Mask) (k : Int) (threats : Mask) (a : Nat) (node : Position) : Bool :=
  has hers a && within threats (T.near a) && within node.his (without his (T.near a)) &&
  T.covers (without hers (single a)) (without his (T.near a)) k node

def meetsMove (known : Nat → Position) (p : Position) (items : List Reply) (u : Nat) : Bool :=
  let hers := without p.hers (T.near u)
  let his := without p.his (single u)
  let threats := T.clash u &&& p.his
  bif has T.frontier u then items.any fun item =>
    item.answer == some (T.copy u) &&
    T.covers hers (without his (T.near (T.copy u))) p.spare (known item.node)
  else items.any fun item => match item.answer with
    | some a => T.answers hers his p.spare threats a (known item.node)
    | none => Nat.beq threats 0 && 0 < p.spare && T.covers hers his (p.spare - 1) (known item.node)

def meetsSpare (known : Nat → Position) (p : Position) (items : List Reply) : Bool :=
  0 ≤ p.spare || items.any fun item => item.answer.any fun a =>
    T.answers p.hers p.his (p.spare + 1) 0 a (known item.node)

def isPairing (p : Position) (pairs : List (Nat × Nat)) : Bool :=
  0 ≤ p.spare && Nat.beq (maskOf (pairs.map (·.1))) p.his &&
  pairs.all (fun x => bif has T.frontier x.1 then Nat.beq x.2 (T.copy x.1)
    else has p.hers x.2 && !has (T.near x.1) x.2) &&
  pairwise (fun x y => !Nat.beq x.1 y.1 && !Nat.beq x.2 y.2 &&
    has (T.near x.1) y.2 == has (T.near x.2) y.1) pairs

def leaves (one other : Position) : Bool :=
  (bits one.his).all fun u => disjoint (T.near u) other.hers && disjoint (T.clash u) other.his

def isSum (p one other : Position) : Bool :=
  Nat.beq p.hers (one.hers ||| other.hers) && Nat.beq p.his (one.his ||| other.his) &&
  p.spare == one.spare + other.spare && disjoint one.hers other.hers && disjoint one.his other.his &&
  T.leaves one other && T.leaves other one

def gain (p : Position) (centre : Nat) : Nat :=
  (bits p.his).countP (has (T.near centre)) +
  (bits p.hers).countP fun y => within (T.near y &&& p.his) (T.near centre) && !disjoint (T.near y) p.his

def areStars (p : Position) (stars : List (Star Nat)) : Bool :=
  disjoint p.his T.frontier &&
  stars.all (fun s => has p.hers s.centre && !disjoint (T.near s.centre) p.his &&
    Nat.ble s.gain (T.gain p s.centre)) &&
  pairwise (fun s t => Nat.ble t.gain s.gain && disjoint (T.near s.centre &&& p.his) (T.near t.centre))
    stars &&
  (bits p.his).length ≤ p.spare + alternate false stars

def meetsRule (known : Nat → Position) (p : Position) : Rule → Bool
  | .replies items => (bits p.his).all (T.meetsMove known p items) && T.meetsSpare known p items
  | .pairing pairs => T.isPairing p pairs
  | .sum one other => T.isSum p (known one) (known other)
  | .stars stars => T.areStars p stars

def nodeHolds (nodes : Array Node) (i : Nat) : Bool :=
  nodes[i]?.all fun node => T.meetsRule (earlier nodes i) node.toPosition node.rule

/-- She wins the finite game from the options `hers` and `his`. -/
def wins (nodes : Array Node) (hers his : Mask) : Bool :=
  T.wellFormed && (List.range nodes.size).all (T.nodeHolds nodes) &&
  T.covers hers his 0 (earlier nodes nodes.size (nodes.size - 1))

/-! ## Soundness -/

structure Describes (A : Arena Nat) : Prop where
  near : ∀ i j, A.near i j ↔ has (T.near i) j
  frontier : ∀ i, A.frontier i ↔ has T.frontier i
  copy : ∀ i, A.copy i = T.copy i
  clash : ∀ u f, A.Threatens u f → has (T.clash u) f ∧ has (T.clash f) u

variable {T} {A : Arena Nat} {known : Nat → Position} {p : Position}

theorem exists_arena (h : T.wellFormed) : ∃ A, T.Describes A := by
  simp only [wellFormed, Bool.and_eq_true, List.all_eq_true, mem_bits, List.mem_range] at h
  have symm i j (near : has (T.near i) j) : has (T.near j) i := by
    refine h.1 i (Decidable.byContradiction fun out => ?_) j near
    simp [Table.near, Array.getD, out] at near
  exact ⟨⟨fun i j => has (T.near i) j, (has T.frontier ·), T.copy, symm⟩, by simp, by simp, by simp,
    fun u f t => h.2 f t.2.1 u (by simpa using ⟨symm _ _ t.2.2, by simpa using t.1⟩)⟩

namespace Describes
variable (d : T.Describes A)
include d

theorem covers {hers his k} (h : T.covers hers his k p) (won : p.Won A) :
    A.Won (has hers ·) (has his ·) k := by
  simp only [Table.covers, Bool.and_eq_true, List.all_eq_true, within_iff, decide_eq_true_eq,
    List.countP_eq_length_filter] at h
  obtain ⟨⟨⟨his, hers⟩, idle⟩, enough⟩ := h
  refine won.cover _ _ hers his (fun u _ _ => ?_) ((bits_distinct _).filter _) (fun y hy => ?_) enough
  · have := idle u (by grind)
    simp only [disjoint_iff] at this
    grind [d.near, d.frontier, d.clash]
  · simp only [List.mem_filter, disjoint_iff] at hy
    grind [d.near, A.symm]

theorem answers {hers his k threats a} (h : T.answers hers his k threats a p) (won : p.Won A) :
    has hers a ∧ (∀ f, has threats f → A.near a f) ∧
    A.Won (fun x => has hers x ∧ x ≠ a) (fun x => has his x ∧ ¬ A.near a x) k := by
  simp only [Table.answers, Bool.and_eq_true, within_iff] at h
  exact ⟨h.1.1.1, by grind [d.near], (d.covers h.2 won).mono (by grind) (by grind [d.near]) (by omega)⟩

theorem replies {items} (won : ∀ j, (known j).Won A)
    (moves : ∀ u, has p.his u → T.meetsMove known p items u) (spare : T.meetsSpare known p items) :
    p.Won A := by
  refine Answers.won ⟨fun u hu hf => ?_, fun u hu hf => ?_, fun neg => ?_⟩
  · have h := moves u hu
    simp only [meetsMove, (d.frontier u).mp hf, cond_true, List.any_eq_true, Bool.and_eq_true] at h
    obtain ⟨item, -, -, h⟩ := h
    exact (d.covers h (won _)).mono (by grind [d.near]) (by grind [d.near, d.copy]) (by omega)
  · have h := moves u hu
    rw [d.frontier, Bool.not_eq_true] at hf
    simp only [meetsMove, hf, cond_false, List.any_eq_true] at h
    obtain ⟨item, -, h⟩ := h
    split at h
    case h_1 a _ =>
      obtain ⟨hers, threats, won⟩ := d.answers h (won _)
      exact .inl ⟨a, by grind, by grind [d.near], fun f _ _ => threats f (by grind [d.clash]),
        won.mono (by grind [d.near]) (by grind) (by omega)⟩
    simp only [Bool.and_eq_true, decide_eq_true_eq, Nat.beq_eq] at h
    exact .inr ⟨h.1.2, fun f => by grind [d.clash, mask_ext.mp h.1.1 f],
      (d.covers h.2 (won _)).mono (by grind [d.near]) (by grind) (by omega)⟩
  · simp only [meetsSpare, Bool.or_eq_true, decide_eq_true_eq, List.any_eq_true,
      Option.any_eq_true] at spare
    obtain ⟨item, -, a, -, h⟩ := spare.resolve_left (by omega)
    obtain ⟨hers, -, won⟩ := d.answers h (won _)
    exact ⟨a, hers, won⟩

theorem pairing {pairs} (h : T.isPairing p pairs) : p.Won A := by
  simp only [isPairing, Bool.and_eq_true, decide_eq_true_eq, Nat.beq_eq, List.all_eq_true,
    pairwise_iff] at h
  obtain ⟨⟨⟨spare, moves⟩, each⟩, both⟩ := h
  have ⟨answer, listed⟩ : ∃ answer : Nat → Nat, ∀ u, has p.his u → (u, answer u) ∈ pairs :=
    (Classical.skolem (p := fun u a => has p.his u → (u, a) ∈ pairs)).mp fun u => by
      by_cases hu : has p.his u
      · obtain ⟨a, listed⟩ : ∃ a, (u, a) ∈ pairs := by simpa [← moves] using hu
        exact ⟨a, fun _ => listed⟩
      · exact ⟨0, by simp [hu]⟩
  have symm := A.symm
  have both := List.Pairwise.forall_of_forall_of_flip (l := pairs)
    (R := fun x y => (x.2 = y.2 → x.1 = y.1) ∧ (A.near x.1 y.2 → A.near x.2 y.1)) (by grind)
    (both.imp (by grind [d.near, Nat.beq_refl])) (both.imp (by grind [flip, d.near, Nat.beq_refl]))
  exact won_by_pairing answer spare
    (fun u hu => by grind [each _ (listed u hu), d.near, d.frontier, d.copy, Nat.beq_eq])
    fun u v hu hv => both (listed u hu) (listed v hv)

theorem leaves {one other} (h : T.leaves one other) :
    A.Leaves (has one.his ·) (has other.hers ·) (has other.his ·) := by
  simp only [Table.leaves, List.all_eq_true, Bool.and_eq_true, disjoint_iff, mem_bits] at h
  exact fun u x hu => by grind [h u hu, d.near, d.clash]

theorem sum {one other} (h : T.isSum p one other) (won₁ : one.Won A) (won₂ : other.Won A) : p.Won A := by
  simp only [isSum, Bool.and_eq_true, Nat.beq_eq, beq_iff_eq, disjoint_iff] at h
  exact IsSum.won ⟨_, _, _, _, _, _, won₁, won₂, by omega, d.leaves h.1.2, d.leaves h.2, by grind⟩

theorem stars {stars} (h : T.areStars p stars) : p.Won A := by
  simp only [areStars, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, pairwise_iff,
    disjoint_iff, Nat.ble_eq] at h
  obtain ⟨⟨⟨window, each⟩, apart⟩, enough⟩ := h
  have kills {y} (h : (!disjoint (T.near y) p.his) = true) : ∃ u ∈ bits p.his, A.near y u := by
    have := @disjoint_iff (T.near y) p.his
    simp only [mem_bits]; grind [d.near]
  have : A.Stars (bits p.hers) (bits p.his) stars := by
    refine ⟨bits_distinct _, by grind [d.frontier], fun s hs => ?_, apart.imp (by grind [d.near])⟩
    obtain ⟨⟨hers, some⟩, gain⟩ := each s hs
    refine ⟨by grind, kills some, Nat.le_trans gain (Nat.add_le_add
      (List.countP_mono_left (by grind [d.near])) (List.countP_mono_left fun y _ h => ?_))⟩
    simp only [Bool.and_eq_true, within_iff, decide_eq_true_eq] at h ⊢
    exact ⟨kills h.2, by grind [d.near]⟩
  simpa [Position.Won] using this.won enough

theorem rule {rule} (won : ∀ j, (known j).Won A) (h : T.meetsRule known p rule) : p.Won A := by
  cases rule with
  | replies =>
    simp only [meetsRule, Bool.and_eq_true, List.all_eq_true, mem_bits] at h
    exact d.replies won h.1 h.2
  | pairing => exact d.pairing h
  | sum => exact d.sum h (won _) (won _)
  | stars => exact d.stars h

end Describes

theorem wins_sound {nodes hers his} (h : T.wins nodes hers his) :
    ∃ A, T.Describes A ∧ A.Won (has hers ·) (has his ·) 0 := by
  simp only [wins, Bool.and_eq_true, List.all_eq_true, List.mem_range] at h
  obtain ⟨A, d⟩ := exists_arena h.1.1
  have empty : Position.Won ⟨0, 0, 0⟩ A := won_by_count [] (by simp) (by simp) (by simp)
  have won (i j) : (earlier nodes i j).Won A := by
    induction i using Nat.strongRecOn generalizing j with | _ i ih
    simp only [earlier, Bool.cond_eq_ite, Nat.blt_eq, Array.getD]
    split; split
    · exact d.rule (rule := nodes[j].rule) (ih j ‹_›) (by simpa [nodeHolds, ‹j < nodes.size›] using h.1.2 j ‹_›)
    all_goals exact empty
  exact ⟨A, d, d.covers h.2 (won _ _)⟩

end Table
end Snort
