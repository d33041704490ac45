import Checker.Table
import Rules.Taxes
import Rules.Values
/-! # Lemma 6: taxed nodes. Costs and taxes count 65,536ths of a move -/
namespace Snort

structure Taxed where
  hers : Mask
  his : Mask
  cost : Int
  tax : Int

/-- Her answer, where `none` leaves the move open, and the taxed nodes that follow. -/
structure TaxedReply where
  answer : Option Nat
  list : List Nat

inductive TaxedRule
  | replies (items : List TaxedReply)
  /-- In falling order of gain, and none without a kill. -/
  | stars (stars : List (Star Nat))

structure TaxedNode extends Taxed where
  rule : TaxedRule

/-- A taxed node that comes before the `i`-th, or else the empty one. -/
def earlierTaxed (nodes : Array TaxedNode) (i j : Nat) : Taxed :=
  bif Nat.blt j i then (nodes[j]?.map (·.toTaxed)).getD ⟨0, 0, 0, 0⟩ else ⟨0, 0, 0, 0⟩

/-- `worth`, in these units. -/
def starsWorth (tax : Int) : List (Star Nat) → Int
  | [] => 0
  | [s] => 32768 * s.gain - heat s
  | s :: s' :: rest => 32768 * s.gain + 32768 * s'.gain - heat s + heat s' + starsWorth tax rest
where heat (s : Star Nat) : Int := max 0 (32768 * s.gain - 65536 - tax)

namespace Table
variable (T : Table) (known : Nat → Taxed)

/-- The union of a list, with its whole cost and its greatest tax, if each two meet the terms of a sum. -/
def union? : List Nat → Option Taxed
  | [] => some ⟨0, 0, 0, 0⟩
  | j :: rest => (union? rest).bind fun b =>
    let a := known j
    bif disjoint a.hers b.hers && disjoint a.his b.his &&
      (bits a.his).all (fun u => disjoint (T.near u) b.hers) && (bits b.his).all fun u => disjoint (T.near u) a.hers
    then some ⟨a.hers ||| b.hers, a.his ||| b.his, a.cost + b.cost, max a.tax b.tax⟩ else none

/-- The position covers the union, at a price of at `most` so much. -/
def affords (hers his : Mask) (union : Taxed) (most : Int) : Bool :=
  within union.his his && within union.hers hers &&
  let extra := bits (without his union.his)
  extra.all (fun u => disjoint (T.near u) union.hers) &&
  union.cost - 65536 * ((bits (without hers union.hers)).countP (disjoint his <| T.near ·) - extra.length : Int) ≤ most

/-- With her to move in a node with this tax, the reply's charge is at `most` so much. -/
def charges (hers his : Mask) (tax most : Int) : Option Nat × Taxed → Bool
  | (none, union) => T.affords hers his union most
  | (some a, union) => has hers a &&
    T.affords (without hers (single a)) (without his (T.near a)) union (most - max tax union.tax)

def meetsTaxedRule (p : Taxed) : TaxedRule → Bool
  | .replies items =>
    let replies := items.filterMap fun item => (T.union? known item.list).map (item.answer, ·)
    replies.length = items.length && replies.any (fun r => r.1.isSome && T.charges p.hers p.his p.tax p.cost r) &&
    (bits p.his).all fun u =>
      replies.any (T.charges (without p.hers (T.near u)) (without p.his (single u)) p.tax (p.cost + p.tax))
  | .stars stars => T.areStars p.hers p.his stars && stars.all (2 ≤ ·.gain) &&
    65536 * (bits p.his).length - starsWorth p.tax stars ≤ p.cost

def taxedHolds (nodes : Array TaxedNode) (i : Nat) : Bool :=
  nodes[i]?.all fun node => 0 ≤ node.tax && T.meetsTaxedRule (earlierTaxed nodes i) node.toTaxed node.rule

def winsTaxed (hers his : Mask) (spare : Int) (list : List Nat) : Bool :=
  disjoint his T.frontier &&
  (T.union? known list).any fun union => T.affords hers his union (65536 * spare - union.tax - 1)

end Table

/-! ## Soundness -/
open Value Options

def inMoves (x : Int) : Rat := x / 65536

@[simp] theorem inMoves_zero : inMoves 0 = 0 := by simp [inMoves]; grind
@[simp] theorem inMoves_add (x y) : inMoves (x + y) = inMoves x + inMoves y := by simp [inMoves]; grind
@[simp] theorem inMoves_sub (x y) : inMoves (x - y) = inMoves x - inMoves y := by simp [inMoves]; grind
@[simp] theorem inMoves_whole (k : Int) : inMoves (65536 * k) = k := by simp [inMoves]; grind
theorem inMoves_le {x y} : inMoves x ≤ inMoves y ↔ x ≤ y := by
  rw [← Rat.intCast_le_intCast, inMoves, inMoves]; generalize (x : Rat) = x, (y : Rat) = y; grind
@[simp] theorem inMoves_max (x y) : inMoves (max x y) = max (inMoves x) (inMoves y) := by
  simp only [Int.max_def, Rat.max_def, inMoves_le]; split <;> rfl

theorem inMoves_worth (tax stars) : inMoves (starsWorth tax stars) = worth (inMoves tax) stars := by
  have half (g : Nat) : inMoves (32768 * g) = g / 2 := by simp [inMoves, Rat.intCast_natCast]; grind
  have one : inMoves 65536 = 1 := inMoves_whole 1
  fun_induction starsWorth tax stars <;> simp [worth, heat, starsWorth.heat, *]

def Taxed.Holds (A : Arena Nat) (p : Taxed) : Prop :=
  0 ≤ inMoves p.tax ∧ -inMoves p.cost ≤ (value A.near ⟨bits p.hers, bits p.his⟩).rightWall (inMoves p.tax)

theorem Taxed.empty_holds (A) : Taxed.Holds A ⟨0, 0, 0, 0⟩ := by
  have := rightWall_mono 0 (count_his A.near ⟨bits 0, bits 0⟩ (k := 0) (by decide))
  simpa [Holds, rightWall_int] using this

namespace Table.Describes
variable {T : Table} {A : Arena Nat} {known : Nat → Taxed} {union : Taxed} {hers his : Mask} (d : T.Describes A)
include d

theorem union_holds {list} (holds : ∀ j, (known j).Holds A) (h : T.union? known list = some union) :
    union.Holds A := by
  induction list generalizing union with
  | nil => cases h; exact Taxed.empty_holds A
  | cons j rest ih =>
    simp only [union?, Option.bind_eq_some_iff, Bool.cond_eq_ite, Option.ite_none_right_eq_some,
      Option.some.injEq, Bool.and_eq_true, List.all_eq_true, disjoint_iff, mem_bits] at h
    obtain ⟨b, found, apart, rfl⟩ := h
    obtain ⟨⟨_, _⟩, _, _⟩ := And.intro (holds j) (ih found)
    generalize known j = a at *
    have sum : value A.near ⟨bits a.hers, bits a.his⟩ + value A.near ⟨bits b.hers, bits b.his⟩ ≤
        value A.near ⟨bits (a.hers ||| b.hers), bits (a.his ||| b.his)⟩ :=
      sum_le_value (by grind) (by grind [d.near, A.symm])
    simp only [Taxed.Holds, inMoves_max, inMoves_add]
    have tax : 0 ≤ max (inMoves a.tax) (inMoves b.tax) := by grind
    refine ⟨tax, Rat.le_trans ?_ (Rat.le_trans (rightWall_add _ ..) (rightWall_mono _ sum))⟩
    have := (value A.near ⟨bits a.hers, bits a.his⟩).rightWall_slope (left_le_max (inMoves a.tax) (inMoves b.tax))
    have := (value A.near ⟨bits b.hers, bits b.his⟩).rightWall_slope (right_le_max (inMoves a.tax) (inMoves b.tax))
    grind

/-- `P` has at least her options of the masks, and at most his. -/
theorem affords {most t} {P : Options Nat} (holds : union.Holds A) (h : T.affords hers his union most)
    (high : inMoves union.tax ≤ t) (more : ∀ y, has hers y → y ∈ P.hers) (fewer : ∀ u ∈ P.his, has his u) :
    -inMoves most ≤ (P.value A.near).rightWall t := by
  simp only [Table.affords, Bool.and_eq_true, List.all_eq_true, within_iff, decide_eq_true_eq, disjoint_iff,
    List.countP_eq_length_filter] at h
  obtain ⟨⟨_, _⟩, idle, price⟩ := h
  have covered := cover (near := A.near) (P := P) (Q := ⟨bits union.hers, bits union.his⟩) (bits (without his union.his))
    ((bits (without hers union.hers)).filter (disjoint his <| T.near ·)) (by grind) (by grind [d.near, A.symm])
    ((bits_distinct _).filter _) (by simp only [List.mem_filter, disjoint_iff]; grind [d.near])
  have tax := Rat.le_trans holds.1 high
  refine Rat.le_trans ?_ (Rat.le_trans (rightWall_add _ ..) (rightWall_mono _ covered))
  rw [← inMoves_le, inMoves_sub, inMoves_whole] at price
  rw [rightWall_int tax]
  have wall := Rat.le_trans holds.2 (rightWall_slope _ high).1
  generalize ((_ - _ : Int) : Rat) = surplus at price ⊢
  grind only

theorem answer_charges {tax most a} {P : Options Nat} (holds : union.Holds A)
    (h : T.charges hers his tax most (some a, union)) (more : ∀ y, has hers y → y ∈ P.hers)
    (fewer : ∀ u ∈ P.his, has his u) :
    a ∈ P.hers ∧ -inMoves most + inMoves tax ≤ ((P.afterHers A.near a).value A.near).rightWall (inMoves tax) := by
  simp only [Table.charges, Bool.and_eq_true] at h
  have wall := d.affords (P := P.afterHers A.near a) holds h.2 (right_le_max (inMoves tax) _) (by grind)
    (by grind [d.near])
  have := ((P.afterHers A.near a).value A.near).rightWall_slope (left_le_max (inMoves tax) (inMoves union.tax))
  simp only [inMoves_sub, inMoves_max] at wall
  exact ⟨more a h.1, by grind only⟩

theorem taxedRule {p : Taxed} {rule} (holds : ∀ j, (known j).Holds A) (tax : 0 ≤ inMoves p.tax)
    (h : T.meetsTaxedRule known p rule) : p.Holds A := by
  refine ⟨tax, ?_⟩
  cases rule with
  | stars stars =>
    simp only [meetsTaxedRule, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
    have price := inMoves_le.mpr h.2
    rw [inMoves_sub, inMoves_whole, inMoves_worth, Rat.intCast_natCast] at price
    have := (d.stars h.1.1).rightWall h.1.2 tax
    grind only
  | replies items =>
    have sound : ∀ r ∈ items.filterMap fun item => (T.union? known item.list).map (item.answer, ·), r.2.Holds A := by
      simp only [List.forall_mem_filterMap, Option.map_eq_some_iff]
      rintro _ _ _ ⟨_, found, rfl⟩
      exact d.union_holds holds found
    simp only [meetsTaxedRule, Bool.and_eq_true, List.all_eq_true, List.any_eq_true] at h
    obtain ⟨⟨-, ⟨_ | a, union⟩, listed, ⟨⟩, own⟩, his⟩ := h
    have ⟨hers, own⟩ := d.answer_charges (P := ⟨bits p.hers, bits p.his⟩) (sound _ listed) own (by simp) (by simp)
    refine le_of_scaffolds tax (her_move hers) own (forall_right.mpr fun u hu => ?_)
    obtain ⟨⟨answer, union⟩, listed, h⟩ := his u hu
    generalize same : afterHis A.near ⟨bits p.hers, bits p.his⟩ u = P
    have more y : has (without p.hers (T.near u)) y → y ∈ P.hers := by clear his sound; grind [d.near, A.symm]
    have fewer x : x ∈ P.his → has (without p.his (single u)) x := by clear his sound; grind
    cases answer with
    | none =>
      refine Rat.le_trans ?_ (Rat.le_trans (rightWall_le_mean _ (inMoves union.tax)) (mean_le_leftWall ..))
      simpa [Rat.neg_add, Rat.sub_eq_add_neg] using d.affords (sound _ listed) h Rat.le_refl more fewer
    | some a =>
      have ⟨hers, wall⟩ := d.answer_charges (sound _ listed) h more fewer
      have := left_move (inMoves p.tax) (her_move (near := A.near) hers)
      rw [inMoves_add] at wall; grind only

theorem taxedNodes {nodes : Array TaxedNode} (h : ∀ i < nodes.size, T.taxedHolds nodes i) (i j) :
    (earlierTaxed nodes i j).Holds A := by
  induction i using Nat.strongRecOn generalizing j with | _ i ih
  simp only [earlierTaxed, Bool.cond_eq_ite, Nat.blt_eq]
  by_cases listed : j < i ∧ j < nodes.size
  · have h := h j listed.2
    simp only [taxedHolds, listed, getElem?_pos, Option.all_some, Bool.and_eq_true, decide_eq_true_eq] at h
    simpa [listed] using d.taxedRule (ih j listed.1) (inMoves_zero ▸ inMoves_le.mpr h.1) h.2
  · split <;> simp_all [Taxed.empty_holds]

theorem winsTaxed {spare list} (holds : ∀ j, (known j).Holds A) (h : T.winsTaxed known hers his spare list) :
    A.Won (has hers ·) (has his ·) spare := by
  simp only [Table.winsTaxed, Bool.and_eq_true, Option.any_eq_true, disjoint_iff] at h
  obtain ⟨window, union, found, h⟩ := h
  have holds := d.union_holds holds found
  have wall := d.affords (P := ⟨bits hers, bits his⟩) holds h Rat.le_refl (by simp) (by simp)
  have sum := rightWall_add (inMoves union.tax) (value A.near ⟨bits hers, bits his⟩) (int spare)
  have unit : 0 < inMoves 1 := by simp [inMoves]; grind
  simp only [inMoves_sub, inMoves_whole, rightWall_int holds.1] at wall sum
  simpa using A.won_of_value (P := ⟨bits hers, bits his⟩) (k := spare) (by grind [d.frontier])
    ((Value.wins (inMoves union.tax) _).2 (by generalize (spare : Rat) = k at wall sum; grind only))

end Table.Describes
end Snort
