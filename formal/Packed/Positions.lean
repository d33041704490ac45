import Packed.Check
/-! # What a packed position with variables stands for, and that moves and parts carry over to it -/
namespace Snort.Packed
open Options Value
variable {α β : Type}

@[simp] theorem both_eq (a b) : both a b = (a && b) := by cases a <;> rfl
@[simp] theorem either_eq (a b) : either a b = (a || b) := by cases a <;> rfl
@[simp] theorem pick_eq (a) (x y : α) : pick a x y = if a then x else y := by cases a <;> rfl
@[simp] theorem every_eq (l : List α) (test) : every l test = l.all test := (Faster.all_rec ..).symm
@[simp] theorem those_eq (l : List α) (test) : those l test = l.filter test := (Faster.filter_rec ..).symm
attribute [simp] Faster.withValue_eq

@[simp] theorem upTo_iff {n test} : upTo n test ↔ ∀ i < n, test i := by
  induction n with
  | zero => exact ⟨nofun, fun _ => rfl⟩
  | succ n ih => rw [show upTo (n + 1) test = both (test n) (upTo n test) from rfl, both_eq]; grind

@[simp] theorem has_union {l : List α} {set i} : has (union l set) i ↔ ∃ x ∈ l, has (set x) i := by
  induction l with
  | nil => simp [union]
  | cons x l ih => rw [show union (x :: l) set = set x ||| union l set from rfl]; simp [ih]

theorem everyWith_cons {x : α} {l test} {hints : List β} (h : everyWith (x :: l) test hints) :
    ∃ hint more, test x l hint ∧ everyWith l test more := by
  obtain _ | ⟨hint, more⟩ := hints
  · cases h
  · exact ⟨hint, more, by simpa using show both (test x l hint) (everyWith l test more) from h⟩

theorem everyWith_sound {l : List α} {test} {hints : List β} (h : everyWith l test hints) :
    ∀ x ∈ l, ∃ later hint, test x later hint := by
  induction l generalizing hints with
  | nil => nofun
  | cons x l ih =>
    obtain ⟨_, _, own, rest⟩ := everyWith_cons h
    exact List.forall_mem_cons.mpr ⟨⟨_, _, own⟩, ih rest⟩

theorem nth_mem (l : List α) (d i) : Faster.nth l d i = d ∨ Faster.nth l d i ∈ l := by
  induction l generalizing i with
  | nil => exact .inl rfl
  | cons x l ih => cases i; exact .inr (.head _); exact (ih _).imp_right (.tail _)

@[simp] theorem has_lowest (a n i) : has (lowest a n) i = (decide (i < n) && has a i) := by
  show has (a % (1 <<< n)) i = _; simp [has_eq, Nat.one_shiftLeft]
@[simp] theorem has_up (a n i) : has (a <<< n) i = (decide (n ≤ i) && has a (i - n)) := by simp [has_eq]
@[simp] theorem has_down (a n i) : has (a >>> n) i = has a (n + i) := by simp [has_eq]
@[simp] theorem has_one (i) : has 1 i = decide (0 = i) := has_single 0 i

theorem below_of_down {a n i : Nat} (h : a >>> n = 0) (member : has a i) : i < n := Nat.lt_of_not_le fun high => by
  have := has_down a n (i - n); simp [h, high, member] at this

def Near (u v : Nat) : Prop := u = v ∨ u + 1 = v ∨ u + 4 = v ∨ u + 5 = v ∨ v + 1 = u ∨ v + 4 = u ∨ v + 5 = u

theorem Near.symm {u v} (h : Near u v) : Near v u := by unfold Near at *; omega

@[simp] theorem has_around {a v} : has (around a) v ↔ ∃ u, has a u ∧ Near u v := by
  simp only [around, Nat.lor_eq, Nat.shiftLeft_eq', Nat.shiftRight_eq', has_or, has_up, has_down, Bool.or_eq_true,
    Bool.and_eq_true, decide_eq_true_eq]
  constructor
  · rintro ((((((h | ⟨_, h⟩) | ⟨_, h⟩) | ⟨_, h⟩) | h) | h) | h) <;> exact ⟨_, h, by unfold Near; omega⟩
  · rintro ⟨u, h, rfl | rfl | rfl | rfl | rfl | rfl | rfl⟩ <;> simp [h, Nat.add_comm 1, Nat.add_comm 4, Nat.add_comm 5]

theorem has_mirrored {a top v} : has (mirrored a top) v ↔ v ≤ top ∧ has a (top - v) := by
  suffices ∀ n, has (Nat.rec (motive := fun _ => Mask) 0
      (fun i rest => pick (has a i) (Nat.lor (single (Nat.sub top i)) rest) rest) n) v ↔ ∃ i < n, has a i ∧ top - i = v from
    (this (top + 1)).trans ⟨fun ⟨i, _, h, same⟩ => ⟨by omega, by rwa [show top - v = i by omega]⟩,
      fun h => ⟨_, by omega, h.2, by omega⟩⟩
  intro n
  induction n with
  | zero => exact ⟨fun (h : has 0 v) => by simp at h, nofun⟩
  | succ n ih =>
    dsimp only; rw [pick_eq, Nat.exists_lt_succ_right, ← ih]
    by_cases h : has a n <;> simp [h, or_comm]

/-! ## Repeated columns -/

/-- From a member with `n` more columns at `cut`, back to the member without them. -/
def fold (cut n v : Nat) : Nat := if v < cut + 4 then v else if v < cut + 4 + 4 * n then cut + (v - cut) % 4 else v - 4 * n

@[simp] theorem fold_zero (cut v) : fold cut 0 v = v := by grind [fold]

theorem fold_spec (cut n v) : v < cut + 4 ∧ fold cut n v = v ∨
    cut + 4 ≤ v ∧ v < cut + 4 + 4 * n ∧ fold cut n v = cut + (v - cut) % 4 ∨
    cut + 4 + 4 * n ≤ v ∧ fold cut n v + 4 * n = v := by
  unfold fold; split; omega; split <;> omega

theorem fold_fold {cut cut' n a v} (low : cut ≤ cut') (high : cut' ≤ cut + 4 * n) :
    fold cut n (fold cut' a v) = fold cut (n + a) v := by
  have := fold_spec cut' a v; have := fold_spec cut n (fold cut' a v); have := fold_spec cut (n + a) v; omega

theorem fold_onto (cut n u) : ∃ v, fold cut n v = u :=
  if low : u < cut + 4 then ⟨u, if_pos low⟩ else ⟨u + 4 * n, by have := fold_spec cut n (u + 4 * n); omega⟩

theorem fold_near {cut n v w} (one : fold cut n v ≠ cut + 3) (other : fold cut n w ≠ cut + 3) (h : Near v w) :
    Near (fold cut n v) (fold cut n w) := by
  have := fold_spec cut n v; have := fold_spec cut n w
  unfold Near at *; omega

theorem fold_clear {cut n v w} (clear : fold cut n v + 6 ≤ cut ∨ cut + 8 ≤ fold cut n v) (guard : fold cut n w ≠ cut + 3) :
    (Near (fold cut n v) (fold cut n w) → Near v w) ∧ (fold cut n w = fold cut n v → w = v) := by
  have := fold_spec cut n v; have := fold_spec cut n w
  unfold Near; omega

theorem has_longer (a cut n v) : has (longer a cut n) v = has a (fold cut n v) := by
  induction n generalizing v with
  | zero => rw [fold_zero]; rfl
  | succ n ih =>
    show has (lowest (longer a cut n) (cut + 4) ||| (longer a cut n >>> cut) <<< (cut + 4)) v = _
    rw [← fold_fold (Nat.le_refl _) (Nat.le_add_right ..), ← ih]
    have := fold_spec cut 1 v
    by_cases low : v < cut + 4
    · simp [low, Nat.not_le.mpr low, show fold cut 1 v = v by omega]
    · simp [low, Nat.not_lt.mp low, show fold cut 1 v = cut + (v - (cut + 4)) by omega]

/-! ## Positions -/

def Strip.side (Q : Strip) (isHers : Bool) : Mask := bif isHers then Q.hers else Q.his
def side (G : Options Nat) (isHers : Bool) : List Nat := bif isHers then G.hers else G.his

/-- The options of `G` are just these. -/
def Is (G : Options Nat) (options : Bool → Nat → Prop) : Prop := ∀ p v, v ∈ side G p ↔ options p v

def Run.At (r : Run) (n : Nat) (p : Bool) (v : Nat) : Prop := has (r.strip.side p) (fold r.cut n v)

/-- The same, so many bits up. -/
def Run.Placed (r : Run) (n shift : Nat) (p : Bool) (v : Nat) : Prop := shift ≤ v ∧ r.At n p (v - shift)

variable {G : Options Nat} {r : Run} {P Q : Strip} {p : Bool} {n v : Nat}

theorem Run.has_member : has ((r.member n).side p) v ↔ r.At n p v := by
  cases p <;> simp [member, Strip.side, At, has_longer]

theorem Strip.has_points (h : has (Q.side p) v) : has Q.points v := by cases p <;> simp_all [side, points]
@[simp] theorem Strip.same_iff : P.same Q ↔ P = Q := by cases P; cases Q; simp [same]

theorem Strip.turnsTo_sound {top} (h : P.turnsTo Q top) :
    (has (Q.side p) v ↔ v ≤ top ∧ has (P.side p) (top - v)) ∧ (has (P.side p) v → v ≤ top) := by
  simp only [turnsTo, both_eq, Bool.and_eq_true, Nat.beq_eq, same_iff] at h
  exact ⟨by rw [h.2]; cases p <;> exact has_mirrored, fun own => Nat.le_of_lt_succ (below_of_down h.1 (has_points own))⟩

theorem Run.placed_inside {cut a shift} (low : r.cut + shift ≤ cut) (high : cut ≤ r.cut + shift + 4 * n) :
    r.Placed n shift p (fold cut a v) ↔ r.Placed (n + a) shift p v := by
  have := fold_spec cut a v
  refine (and_congr_right fun _ => ?_).trans (and_congr_left' (by omega))
  have := fold_spec (cut - shift) a (v - shift)
  rw [At, At, show fold cut a v - shift = fold (cut - shift) a (v - shift) by omega, fold_fold (by omega) (by omega)]

theorem Run.placed_after {cut a shift} (after : cut + 4 ≤ shift) :
    r.Placed n shift p (fold cut a v) ↔ r.Placed n (shift + 4 * a) p v := by
  have := fold_spec cut a v
  refine (and_congr_right fun _ => ?_).trans (and_congr_left' (by omega))
  rw [show fold cut a v - shift = v - (shift + 4 * a) by omega]

theorem fold_before {cut a} {X : Nat → Prop} (before : ∀ v, X v → v < cut) : X (fold cut a v) ↔ X v := by
  have := fold_spec cut a v
  constructor <;> intro h <;> have := before _ h
  · rwa [← show fold cut a v = v by omega]
  · rwa [show fold cut a v = v by omega]

/-- `f` and `g` move a position to another place and back. -/
theorem Is.moved {X Y : Bool → Nat → Prop} (is : Is G X) (f g : Nat → Nat) (there : ∀ p v, X p v → Y p (f v) ∧ g (f v) = v)
    (back : ∀ p w, Y p w → X p (g w) ∧ f (g w) = w) (near : ∀ y u, Y true y → Y false u → (Near (g y) (g u) ↔ Near y u)) :
    ∃ H, Is H Y ∧ H.size = G.size ∧ H.value Near ≤ G.value Near := by
  have is' : Is ⟨G.hers.map f, G.his.map f⟩ Y := fun p w => by
    rw [show side _ p = (side G p).map f by cases p <;> rfl, List.mem_map]
    exact ⟨fun ⟨v, h, same⟩ => same ▸ (there p v ((is ..).mp h)).1, fun h => ⟨_, (is ..).mpr (back p w h).1, (back p w h).2⟩⟩
  refine ⟨_, is', by simp [size], value_le_image g (fun y h => (is true _).mpr (back _ _ ((is' true y).mp h)).1)
    (fun v h => ⟨f v, List.mem_map_of_mem h, (there _ _ ((is false v).mp h)).2⟩) (fun y hy x hx same => ?_)
    fun y hy u hu _ => near y u ((is' true y).mp hy) ((is' false u).mp hu)⟩
  rw [← (back _ _ ((is' true y).mp hy)).2, ← same, (back _ _ ((is' true x).mp hx)).2]

/-! ## Sites -/

/-- Values for the two variables of a site. -/
structure Member where
  one : Variable
  two : Variable
  a : Nat
  b : Nat

namespace Member
variable (m : Member)

def back (v : Nat) : Nat := fold m.two.cut m.b (fold m.one.cut m.a v)

structure Shows (G : Options Nat) (Q : Strip) : Prop where
  is : Is G fun p v => has (Q.side p) (m.back v)
  order : m.one.cut ≤ m.two.cut
  guard : ∀ p u, has (Q.side p) u → u ≠ m.one.cut + 3 ∧ u ≠ m.two.cut + 3

theorem onto (u) : ∃ v, m.back v = u :=
  have ⟨w, one⟩ := fold_onto m.two.cut m.b u; have ⟨v, other⟩ := fold_onto m.one.cut m.a w; ⟨v, by rw [back, other, one]⟩

variable {m} {q : Bool} {w : Nat}

theorem shows (guarded : Site.isGuarded ⟨Q, m.one, m.two⟩) (is : Is G fun p v => has (Q.side p) (m.back v)) : m.Shows G Q := by
  simp only [Site.isGuarded, both_eq, Bool.and_eq_true, Nat.ble_eq, disjoint_iff] at guarded
  exact ⟨is, guarded.1, fun p u h => by have := guarded.2 u (Strip.has_points h); simp at this; omega⟩

namespace Shows
variable (h : m.Shows G Q)
include h

theorem hers : v ∈ G.hers ↔ has Q.hers (m.back v) := h.is true v
theorem his : v ∈ G.his ↔ has Q.his (m.back v) := h.is false v

theorem guards (own : v ∈ side G p) : fold m.one.cut m.a v ≠ m.one.cut + 3 ∧ m.back v ≠ m.two.cut + 3 := by
  have := h.guard p _ ((h.is ..).mp own); have := h.order
  have := fold_spec m.two.cut m.b (fold m.one.cut m.a v)
  unfold back at *; omega

theorem near (p q) (one : v ∈ side G p) (other : w ∈ side G q) (near : Near v w) : Near (m.back v) (m.back w) :=
  fold_near (h.guards one).2 (h.guards other).2 (fold_near (h.guards one).1 (h.guards other).1 near)

theorem clear (p q) (own : v ∈ side G p) (clear : isClear m.one m.two (m.back v)) (other : w ∈ side G q) :
    (Near (m.back v) (m.back w) ↔ Near v w) ∧ (m.back w = m.back v ↔ w = v) := by
  simp only [isClear, both_eq, either_eq, Bool.and_eq_true, Bool.or_eq_true, Nat.ble_eq, Nat.add_eq] at clear
  have outer := fold_clear clear.2 (h.guards other).2
  have inner := fold_clear (v := v) (by
    have := fold_spec m.two.cut m.b (fold m.one.cut m.a v); have := h.order
    clear outer; unfold back at clear; omega) (h.guards other).1
  exact ⟨⟨inner.1 ∘ outer.1, h.near p q own other⟩, inner.2 ∘ outer.2, congrArg _⟩

theorem within {H} (hers : ∀ v, v ∈ H.hers ↔ has P.hers (m.back v)) (his : ∀ v, v ∈ H.his ↔ has P.his (m.back v))
    (fewer : ∀ u, (has P.hers u → has Q.hers u) ∧ (has P.his u → has Q.his u)) : m.Shows H P :=
  ⟨fun | true => hers | false => his, h.order,
    fun | true, u, own => h.guard true u ((fewer u).1 own) | false, u, own => h.guard false u ((fewer u).2 own)⟩

theorem afterHis (own : v ∈ G.his) (clear : isClear m.one m.two (m.back v)) :
    m.Shows (G.afterHis Near v) (Q.afterHis (m.back v)) := by
  refine h.within (fun w => ?_) (fun w => ?_) (by simp +contextual [Strip.afterHis])
  · simp only [hers_afterHis, Strip.afterHis, has_without, Bool.and_eq_true, ← h.hers]
    refine and_congr_right fun other => ?_
    simp [← Bool.not_eq_true, (h.clear false true own clear other).1]; exact ⟨mt .symm, mt .symm⟩
  · simp only [his_afterHis, Strip.afterHis, has_without, Bool.and_eq_true, ← h.his]
    exact and_congr_right fun other => by simp [eq_comm (a := m.back v), (h.clear false false own clear other).2]

theorem afterHers (own : v ∈ G.hers) (clear : isClear m.one m.two (m.back v)) :
    m.Shows (G.afterHers Near v) (Q.afterHers (m.back v)) := by
  refine h.within (fun w => ?_) (fun w => ?_) (by simp +contextual [Strip.afterHers])
  · simp only [hers_afterHers, Strip.afterHers, has_without, Bool.and_eq_true, ← h.hers]
    exact and_congr_right fun other => by simp [eq_comm (a := m.back v), (h.clear true true own clear other).2]
  · simp only [his_afterHers, Strip.afterHers, has_without, Bool.and_eq_true, ← h.his]
    exact and_congr_right fun other => by simp [← Bool.not_eq_true, (h.clear true false own clear other).1]

theorem split {A} (part : Q.hasPart A) : ∃ X Y, m.Shows X A ∧ m.Shows Y (Q.beside A) ∧ X.size ≤ G.size ∧ Y.size ≤ G.size ∧
    Y.value Near + X.value Near ≤ G.value Near := by
  simp only [Strip.hasPart, both_eq, Bool.and_eq_true, within_iff, disjoint_iff, has_around, has_without] at part
  obtain ⟨⟨hers, his⟩, apart⟩ := part
  let sub (P : Strip) : Options Nat := ⟨G.hers.filter (has P.hers <| m.back ·), G.his.filter (has P.his <| m.back ·)⟩
  have shows P (fewer : ∀ u, (has P.hers u → has Q.hers u) ∧ (has P.his u → has Q.his u)) : m.Shows (sub P) P :=
    h.within (by simpa [sub, h.hers] using fun v => (fewer _).1) (by simpa [sub, h.his] using fun v => (fewer _).2) fewer
  have smaller P : (sub P).size ≤ G.size := Nat.add_le_add (List.length_filter_le ..) (List.length_filter_le ..)
  refine ⟨_, _, shows A fun u => ⟨hers u, his u⟩, shows _ (by simp +contextual [Strip.beside]), smaller _, smaller _,
    sum_le_value (by simp +contextual [sub, Strip.beside]) fun u hu => ?_⟩
  have near y (hy : y ∈ G.hers) := h.near true false hy hu
  have own := h.his.mp hu
  simp only [sub, List.mem_filter, Strip.beside, has_without, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true,
    has_around] at apart ⊢
  by_cases inside : has A.his (m.back u)
  · exact .inr ⟨⟨hu, inside⟩, fun y hy close => hy.2.2 ⟨_, inside, (near y hy.1 close).symm⟩⟩
  · exact .inl ⟨⟨hu, own, inside⟩, fun y hy close => apart _ ⟨_, hy.2, near y hy.1 close⟩ ⟨own, inside⟩⟩

end Shows
end Member
end Snort.Packed
