import Checker.Copying
import Checker.Layout
import Checker.Lengths
/-!
# Lemma 5: inductions

A claim is any setting with one parameter, its length. That a position is made of some uses is shown by a
pairing between it and them, for all lengths at once. The pairing also takes each imagined vertex to its twin.
So this file needs nothing about lanes, overlaps, pivots or relays: `Evidence` turns them into pairings.
-/
namespace Snort
open Options Value

structure Use where
  claim : Nat
  length : Length

/-- In the `pairs`, part 0 is the position with the colours swapped, and the uses follow. -/
structure Summands where
  uses : List Use
  pairs : List Match

/-- At the length T + t₁ + t₂. An absent move or answer is a spare move. -/
structure Exchange where
  move : Option Spot
  answer : Option Spot
  sum : Summands

/-- That she wins the setting with so many spare moves: at each length below T, and if it has exchanges, at all. -/
structure Hypothesis where
  setting : Setting
  spare : Int
  /-- Its vertices at length 0. The induction is on this plus twice the length. -/
  size : Nat
  /-- One for each length below T. -/
  games : List FiniteGame
  exchanges : Option (List Exchange)

namespace Induction
variable (claims : Array Hypothesis)

def claim (u : Use) : Hypothesis := claims.getD u.claim ⟨⟨{ rows := #[] }, [], []⟩, 0, 0, [], none⟩

def madeOf (Q : Setting) (spare : Int) (sum : Summands) : Bool :=
  (sum.uses.map fun u => (claim claims u).spare).sum ≤ spare &&
  Copying.isPairing (Q.swap :: sum.uses.map fun u => u.length.setting (claim claims u).setting) sum.pairs

def hasStrategy (u : Use) : Bool := u.length.n = 0 && u.length.k = 0 && u.length.base < (claim claims u).games.length

def size (c : Hypothesis) (length : Length) : Linear := .const c.size + length.linear + length.linear

/-- The lengths from T on. -/
def long (c : Hypothesis) : Length := ⟨c.games.length, 1, 1, false⟩

def isSmaller (c : Hypothesis) (u : Use) : Bool :=
  hasStrategy claims u || (claim claims u).exchanges.isSome && (size (claim claims u) u.length).lt (size c (long c))

def winsFirst (Q : Setting) (spare : Int) (e : Exchange) : Bool :=
  match e.answer with
  | some a => Q.shape.allows Q.herBars a.row (.point a.column) && madeOf claims (Q.afterHers a) spare e.sum
  | none => 0 < spare && madeOf claims Q (spare - 1) e.sum

/-- The points that a move stands for, as t₁ + t₂ stays the same. Only a pivot stands for more than one. -/
def sweep (s : Spot) : Option Bar :=
  let ⟨base, n, k⟩ := s.column
  if n = k ∨ n = k + 1 then some ⟨s.row, ⟨base, k, k⟩, ⟨base, n, n⟩⟩ else none

def exchangeHolds (c : Hypothesis) (Q : Setting) (e : Exchange) : Bool :=
  e.sum.uses.all (isSmaller claims c) && match e.move with
    | some u => winsFirst claims (Q.afterHis u) c.spare e
    | none => winsFirst claims Q (c.spare + 1) e

def gameHolds (c : Hypothesis) (g : FiniteGame) (length : Nat) : Bool :=
  let Q := Length.setting { base := length } c.setting
  Q.shape.symmetric && g.start.spare = c.spare && g.wins Q

def claimHolds (c : Hypothesis) : Bool :=
  c.games.zipIdx.all (fun (g, length) => gameHolds c g length) && c.exchanges.all fun exchanges =>
    let Q := (long c).setting c.setting
    Q.shape.symmetric && exchanges.all (exchangeHolds claims c Q) &&
    Q.shape.within (exchanges.filterMap (·.move.bind sweep) ++ Q.hisBars) &&
    (0 ≤ c.spare || exchanges.any (·.move.isNone))

end Induction

/-- A win hands a part of the board to uses of claims, and keeps the rest for its finite game. -/
structure Handover where
  claims : Array Hypothesis
  sum : Summands
  handed : List Bar
  kept : List Bar

/-- No point lies in both bars, and his options in the `one` take none of hers in the `other`. -/
def Setting.leaves (Q : Setting) (one other : Bar) : Bool :=
  (Q.shape.reach one.row).all fun l => l.row != other.row || (one.span.moved l.shift).apart other.span ||
    l ≠ ⟨one.row, .const 0⟩ && (Shape.forbids Q.hisBars one.row one.span || Shape.forbids Q.herBars other.row other.span)

open Induction in
def Handover.wins (h : Handover) (Q : Setting) (spare : Int) : Bool :=
  h.claims.all (claimHolds h.claims) &&
  h.sum.uses.all (fun u => hasStrategy h.claims u || (claim h.claims u).exchanges.isSome) &&
  madeOf h.claims (Q.without h.kept) spare h.sum && Q.shape.within (h.handed ++ h.kept) &&
  h.handed.all fun one => h.kept.all fun other => Q.leaves one other && Q.leaves other one

/-! ## Soundness -/

def Hypothesis.Holds (c : Hypothesis) (length : Nat) : Prop := 0 ≤ c.setting.value (length, 0) + int c.spare

variable {Q : Setting} {t : Steps} {spare : Int}

theorem Setting.free_afterHis {s p} :
    (Q.shape.Free t (Q.afterHis s).herBars p ↔ Q.shape.Free t Q.herBars p ∧ ¬ Q.shape.Near t (s.at t) p) ∧
    (Q.shape.Free t (Q.afterHis s).hisBars p ↔ Q.shape.Free t Q.hisBars p ∧ p ≠ s.at t) := by
  simp only [afterHis, Shape.Free, ← Shape.around_has, List.forall_mem_append, List.forall_mem_cons, Spot.bar_has]
  grind

namespace Induction
variable {claims : Array Hypothesis} {c : Hypothesis} {e : Exchange}

def AllHold (claims : Array Hypothesis) (sum : Summands) (t : Steps) : Prop :=
  ∀ u ∈ sum.uses, (claim claims u).Holds (u.length.at t)

theorem madeOf_sound {sum} (h : madeOf claims Q spare sum) (symmetric : Q.shape.symmetric) (hold : AllHold claims sum t) :
    0 ≤ Q.value t + int spare := by
  simp only [madeOf, Bool.and_eq_true, decide_eq_true_eq] at h
  have paired := Copying.isPairing_sound h.2 t
  have swapped := Q.value_swap symmetric t
  have uses (uses : List Use) (hold : ∀ u ∈ uses, (claim claims u).Holds (u.length.at t)) :
      0 ≤ (uses.map fun u => (claim claims u).setting.value (u.length.at t, 0)).sum + int (uses.map fun u =>
        (claim claims u).spare).sum := by
    induction uses with
    | nil => show 0 ≤ (0 : Value) + 0; add_up []
    | cons u uses ih =>
      have first := hold u (.head _)
      rw [Hypothesis.Holds] at first
      simp only [List.map_cons, List.sum_cons, int_add]
      add_up [first, ih fun u h => hold u (.tail _ h)]
  simp only [List.map_cons, List.sum_cons, swapped, List.map_map, Function.comp_def, Length.value_eq] at paired
  add_up [paired, uses _ hold, int_le.mpr h.1]

theorem winsFirst_sound (h : winsFirst claims Q spare e) (symmetric : Q.shape.symmetric) (hold : AllHold claims e.sum t) :
    ¬ Q.value t + int spare ≤ 0 := by
  unfold winsFirst at h
  split at h <;> simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  case h_2 => exact Options.first_iff.mpr (.inr ⟨h.1, madeOf_sound h.2 symmetric hold⟩)
  rename_i a _
  refine Options.first_iff.mpr (.inl ⟨a.at t, Setting.mem_hers.mpr (Shape.allows_sound h.1 (Span.has_point.mpr rfl)),
    Std.le_trans (madeOf_sound h.2 symmetric hold) (sum_le (value_mono (fun p hp => ?_) fun p hp => ?_) (Std.le_refl _))⟩)
  · simpa [Setting.swap] using (Q.swap.free_afterHis).2.mp (Setting.mem_hers.mp hp)
  · exact Setting.mem_his.mpr ((Q.swap.free_afterHis).1.mpr (by simpa [Setting.swap] using hp))

theorem sweep_sound {s b p} {more : Nat} (h : sweep s = some b) (has : b.Has (more, 0) p) :
    ∃ t : Steps, t.1 + t.2 = more ∧ s.at t = p := by
  obtain ⟨row, base, n, k⟩ := s
  simp only [sweep, Option.ite_none_right_eq_some, Option.some.injEq] at h
  obtain ⟨rfl | rfl, rfl⟩ := h <;> simp [Bar.Has, Span.Has, Linear.at, Int.add_mul] at has
  · exact ⟨(more, 0), rfl, by simp [Spot.at, Linear.at]; grind⟩
  · obtain ⟨first, rest, rfl, _⟩ : ∃ first rest : Nat, more = first + rest ∧ p.2 = base + k * more + first :=
      ⟨(p.2 - base - k * more).toNat, more - (p.2 - base - k * more).toNat, by omega, by omega⟩
    exact ⟨(first, rest), rfl, by simp [Spot.at, Linear.at]; grind⟩

theorem short_holds (h : claimHolds claims c) {length} (short : length < c.games.length) : c.Holds length := by
  simp only [claimHolds, gameHolds, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨symmetric, spare⟩, wins⟩ := h.1 (c.games[length], length) (by simp [List.mem_zipIdx_iff_getElem?])
  have won := Setting.won_iff.mp (FiniteGame.wins_sound wins symmetric (0, 0))
  rwa [spare, Length.value_eq] at won

/-- The step of the induction. -/
theorem long_holds (h : claimHolds claims c) (grows : c.exchanges.isSome) (more : Nat)
    (ih : ∀ t u, t.1 + t.2 = more → isSmaller claims c u → (claim claims u).Holds (u.length.at t)) :
    c.Holds (c.games.length + more) := by
  obtain ⟨exchanges, found⟩ := Option.isSome_iff_exists.mp grows
  simp only [claimHolds, exchangeHolds, found, Option.all_some, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true,
    List.any_eq_true, decide_eq_true_eq, Option.isNone_iff_eq_none] at h
  obtain ⟨-, ⟨⟨symmetric, each⟩, covered⟩, spare⟩ := h
  have renames (t : Steps) (sum : t.1 + t.2 = more) := (long c).renames c.setting t
  have length (t : Steps) (sum : t.1 + t.2 = more) : (long c).at t = c.games.length + more := by
    simp [long, Length.at, Length.stride, sum]
  have hold (e : Exchange) he t sum : AllHold claims e.sum t := fun u hu => ih t u sum ((each e he).1 u hu)
  refine Options.second_iff.mpr ⟨fun u his => ?_, fun _ => ?_⟩
  · obtain ⟨p, rfl⟩ := (long c).unfold_onto u
    have free := Setting.mem_his.mp (((renames (more, 0) rfl).his p).mp (by rwa [length _ rfl]))
    obtain ⟨b, listed, has⟩ := Shape.within_sound covered free.1
    obtain ⟨e, he, swept⟩ := List.mem_filterMap.mp ((List.mem_append.mp listed).resolve_right (free.2 b · has))
    obtain ⟨s, move, swept⟩ := Option.bind_eq_some_iff.mp swept
    obtain ⟨t, sum, rfl⟩ := sweep_sound swept has
    have wins := (each e he).2
    simp only [move] at wins
    have first := winsFirst_sound wins symmetric (hold e he t sum)
    rw [← length t sum, ← ((renames t sum).afterHis _).value]
    refine fun lost => first (Std.le_trans (sum_le (value_mono (fun p hp => ?_) fun p hp => ?_) (Std.le_refl _)) lost)
    · have ⟨free, far⟩ := ((long c).setting c.setting).free_afterHis.1.mp (Setting.mem_hers.mp hp)
      exact hers_afterHis.mpr ⟨Setting.mem_hers.mpr free, mt (Shape.near_symm symmetric _ _) far⟩
    · exact Setting.mem_his.mpr (Setting.free_afterHis.2.mpr (by simpa using hp))
  · obtain ⟨e, he, move⟩ := spare.resolve_left (by omega)
    have wins := (each e he).2
    rw [move] at wins
    have := winsFirst_sound wins symmetric (hold e he (more, 0) rfl)
    rwa [Length.value_eq, length _ rfl] at this

theorem all_hold (h : claims.all (claimHolds claims)) (u : Use) (t : Steps)
    (reaches : hasStrategy claims u ∨ (claim claims u).exchanges.isSome) : (claim claims u).Holds (u.length.at t) := by
  have valid u : claimHolds claims (claim claims u) := by
    rw [claim, Array.getD]; split
    · exact Array.all_eq_true.mp h _ _
    · rfl
  have strategy u t (h : hasStrategy claims u) : (claim claims u).Holds (u.length.at t) := by
    simp only [hasStrategy, Bool.and_eq_true, decide_eq_true_eq] at h
    exact short_holds (valid u) (by simpa [Length.at, h.1] using h.2)
  induction measure : (claim claims u).size + 2 * u.length.at t using Nat.strongRecOn generalizing u t with | _ _ ih
  refine reaches.elim (strategy u t) fun grows => ?_
  by_cases short : u.length.at t < (claim claims u).games.length
  · exact short_holds (valid u) short
  obtain ⟨more, length⟩ := Nat.exists_eq_add_of_le (Nat.not_lt.mp short)
  refine length ▸ long_holds (valid u) grows more fun t' u' sum smaller => ?_
  simp only [isSmaller, Bool.or_eq_true, Bool.and_eq_true] at smaller
  refine smaller.elim (strategy u' t') fun ⟨grows, smaller⟩ => ih _ ?_ u' t' (.inr grows) rfl
  have smaller := Linear.lt_at t' smaller
  have : (long (claim claims u)).at t' = u.length.at t := by rw [length]; simp [long, Length.at, Length.stride, sum]
  simp only [size, Linear.at_add, Linear.at_const, Length.linear_at] at smaller
  omega

end Induction

def Setting.Leaves (Q : Setting) (t : Steps) (p q : Site) : Prop :=
  p ≠ q ∧ (Q.shape.Free t Q.hisBars p → Q.shape.Free t Q.herBars q → ¬ Q.shape.Near t p q)

theorem Setting.leaves_sound {one other p q} (h : Q.leaves one other) (hp : one.Has t p) (hq : other.Has t q) :
    Q.Leaves t p q := by
  have link l (hl : l ∈ Q.shape.reach p.1) (there : q = (l.row, p.2 + l.shift.at t)) :
      l ≠ ⟨p.1, .const 0⟩ ∧ (¬ Q.shape.Free t Q.hisBars p ∨ ¬ Q.shape.Free t Q.herBars q) := by
    subst there
    have h := List.all_eq_true.mp h l (hp.1 ▸ hl)
    simp only [Span.not_apart (hp.2.moved l.shift) hq.2, hq.1, hp.1, bne_self_eq_false, Bool.false_or, Bool.and_eq_true,
      decide_eq_true_eq, Bool.or_eq_true] at h
    exact h.imp_right (.imp (Shape.forbids_sound · hp.2) (Shape.forbids_sound · hq.2))
  exact ⟨fun same => (link _ (.head _) (by simp [same])).1 rfl, fun his hers ⟨l, hl, there⟩ =>
    (link l hl there).2.elim (· his) (· hers)⟩

theorem Handover.wins_sound {h : Handover} {symmetric : Q.shape.symmetric} (wins : h.wins Q (-spare))
    (rest : (Q.without h.handed).Won symmetric t spare) : Q.Won symmetric t 0 := by
  simp only [Handover.wins, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true] at wins
  obtain ⟨⟨⟨⟨claims, uses⟩, made⟩, covered⟩, apart⟩ := wins
  have part : (Q.without h.kept).Won symmetric t (-spare) :=
    Setting.won_iff.mpr (Induction.madeOf_sound made symmetric fun u hu => Induction.all_hold claims u t (uses u hu))
  let In (bars : List Bar) (p : Site) := ∃ b ∈ bars, b.Has t p
  have free {bars barred p} : Q.shape.Free t (bars ++ barred) p ↔ Q.shape.Free t barred p ∧ ¬ In bars p := by
    simp only [Shape.Free, List.forall_mem_append, In]; clear apart uses; grind
  have either {barred p} (free : Q.shape.Free t barred p) : In h.handed p ∨ In h.kept p := by
    obtain ⟨b, listed, has⟩ := Shape.within_sound covered free.1
    exact (List.mem_append.mp listed).imp (⟨b, ·, has⟩) (⟨b, ·, has⟩)
  have leaves {p q} : In h.handed p → In h.kept q → Q.Leaves t p q ∧ Q.Leaves t q p := fun ⟨_, one, hp⟩ ⟨_, other, hq⟩ =>
    (apart _ one _ other).imp (Q.leaves_sound · hp hq) (Q.leaves_sound · hq hp)
  refine Arena.IsSum.won ⟨_, _, _, _, _, _, rest, part, by omega, fun u x hu => ⟨fun hx => ?_, nofun⟩,
    fun u x hu => ⟨fun hx => ?_, nofun⟩, fun x => ?_⟩
  · have ⟨hu, hx⟩ := And.intro (free.mp hu) (free.mp hx)
    exact (leaves ((either hx.1).resolve_right hx.2) ((either hu.1).resolve_left hu.2)).2.2 hu.1 hx.1
  · have ⟨hu, hx⟩ := And.intro (free.mp hu) (free.mp hx)
    exact (leaves ((either hu.1).resolve_right hu.2) ((either hx.1).resolve_left hx.2)).1.2 hu.1 hx.1
  · simp only [Setting.without, free]
    exact ⟨fun hx => ⟨hx.1, fun other => (either hx.1).elim hx.2 other.2⟩, And.left, fun hx =>
      (either hx).symm.imp (fun kept => ⟨hx, fun handed => (leaves handed kept).1.1 rfl⟩)
        fun handed => ⟨hx, fun kept => (leaves handed kept).1.1 rfl⟩⟩

end Snort
