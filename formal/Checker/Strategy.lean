import Checker.Taxes
/-! # Lemma 3: the nodes of a strategy -/
namespace Snort
open Arena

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
  | taxed (list : List Nat)

structure Node extends Position where
  rule : Rule

structure Strategy where
  nodes : Array Node
  taxed : Array TaxedNode := #[]

def Position.Won (p : Position) (A : Arena Nat) : Prop := A.Won (has p.hers ·) (has p.his ·) p.spare

/-- The position of a node that comes before the `i`-th, or else the empty one. -/
def earlier (nodes : Array Node) (i j : Nat) : Position :=
  bif Nat.blt j i then (nodes.getD j ⟨⟨0, 0, 0⟩, .replies []⟩).toPosition else ⟨0, 0, 0⟩

namespace Table
variable (T : Table)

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

def meetsRule (known : Nat → Position) (taxed : Nat → Taxed) (p : Position) : Rule → Bool
  | .replies items => (bits p.his).all (T.meetsMove known p items) && T.meetsSpare known p items
  | .pairing pairs => T.isPairing p pairs
  | .sum one other => T.isSum p (known one) (known other)
  | .stars stars => T.areStars p.hers p.his stars && (bits p.his).length ≤ p.spare + alternate false stars
  | .taxed list => T.winsTaxed taxed p.hers p.his p.spare list

def nodeHolds (s : Strategy) (i : Nat) : Bool :=
  s.nodes[i]?.all fun node => T.meetsRule (earlier s.nodes i)
    (earlierTaxed s.taxed s.taxed.size) node.toPosition node.rule

/-- She wins the finite game from the `start`. -/
def wins (s : Strategy) (start : Position) : Bool :=
  T.wellFormed && (List.range s.taxed.size).all (T.taxedHolds s.taxed) &&
  (List.range s.nodes.size).all (T.nodeHolds s) &&
  T.covers start.hers start.his start.spare (earlier s.nodes s.nodes.size (s.nodes.size - 1))

/-! ## Soundness -/

variable {T} {A : Arena Nat} {known : Nat → Position} {p : Position}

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

theorem rule {rule taxed} (won : ∀ j, (known j).Won A) (holds : ∀ j, Taxed.Holds A (taxed j))
    (h : T.meetsRule known taxed p rule) : p.Won A := by
  cases rule with
  | replies =>
    simp only [meetsRule, Bool.and_eq_true, List.all_eq_true, mem_bits] at h
    exact d.replies won h.1 h.2
  | pairing => exact d.pairing h
  | sum => exact d.sum h (won _) (won _)
  | stars =>
    simp only [meetsRule, Bool.and_eq_true, decide_eq_true_eq] at h
    simpa [Position.Won] using (d.stars h.1).won h.2
  | taxed => exact d.winsTaxed holds h

end Describes

theorem wins_sound {s} (h : T.wins s p) : ∃ A, T.Describes A ∧ p.Won A := by
  obtain ⟨nodes, taxed⟩ := s
  simp only [wins, Bool.and_eq_true, List.all_eq_true, List.mem_range] at h
  obtain ⟨A, d⟩ := exists_arena h.1.1.1
  have empty : Position.Won ⟨0, 0, 0⟩ A := won_by_count [] (by simp) (by simp) (by simp)
  have won (i j) : (earlier nodes i j).Won A := by
    induction i using Nat.strongRecOn generalizing j with | _ i ih
    simp only [earlier, Bool.cond_eq_ite, Nat.blt_eq, Array.getD]
    split; split
    · exact d.rule (rule := nodes[j].rule) (ih j ‹_›) (d.taxedNodes h.1.1.2 taxed.size)
        (by simpa [nodeHolds, ‹j < nodes.size›] using h.1.2 j ‹_›)
    all_goals exact empty
  exact ⟨A, d, d.covers h.2 (won _ _)⟩

end Table
end Snort
