import Checker.Check
/-!
# The same checker, in the terms that the kernel evaluates fastest

The kernel spends most of its time unfolding type classes and structural recursion. Each lemma here
rewrites one operation by bare recursors, and `fasterCheck` is what they make of `check`.
-/
namespace Snort.Faster
noncomputable section
variable {α β : Type}

theorem and_rec (a b : Bool) : (a && b) = a.rec false b := by cases a <;> rfl
theorem or_rec (a b : Bool) : (a || b) = a.rec b true := by cases a <;> rfl
theorem not_rec (a : Bool) : (!a) = a.rec true false := by cases a <;> rfl
theorem cond_rec (a : Bool) (x y : α) : cond a x y = a.rec y x := by cases a <;> rfl

/-! ## Lists -/

theorem all_rec (l : List α) (f) : l.all f = l.rec true fun x _ rest => (f x).rec false rest := by
  induction l <;> simp only [List.all, and_rec, *]
theorem any_rec (l : List α) (f) : l.any f = l.rec false fun x _ rest => (f x).rec rest true := by
  induction l <;> simp only [List.any, or_rec, *]
theorem contains_any [DecidableEq α] (l : List α) (x) : l.contains x = l.any (x = ·) := by
  rw [Bool.eq_iff_iff]; simp
theorem map_rec (l : List α) (f : α → β) : l.map f = l.rec [] fun x _ rest => f x :: rest := by
  induction l <;> simp only [List.map, *]
theorem filter_rec (l : List α) (f) : l.filter f = l.rec [] fun x _ rest => (f x).rec rest (x :: rest) := by
  induction l <;> simp only [List.filter_nil, List.filter_cons, ← Bool.cond_eq_ite, cond_rec, *]
theorem filterMap_rec (l : List α) (f : α → Option β) :
    l.filterMap f = l.rec [] fun x _ rest => (f x).rec rest (· :: rest) := by
  induction l with
  | nil => rfl
  | cons x _ ih => rw [List.filterMap_cons, ih]; dsimp only; cases f x <;> rfl
theorem append_rec (l m : List α) : l ++ m = l.rec m fun x _ rest => x :: rest := by
  induction l <;> simp only [List.nil_append, List.cons_append, *]
theorem flatMap_rec (l : List α) (f : α → List β) : l.flatMap f = l.rec [] fun x _ rest => f x ++ rest := by
  induction l <;> simp only [List.flatMap_nil, List.flatMap_cons, *]
theorem length_rec (l : List α) : l.length = l.rec 0 fun _ _ rest => rest.succ := by
  induction l <;> simp only [List.length, *]
theorem pairwise_rec (l : List α) (f) : pairwise f l = l.rec true fun x l rest => l.all (f x) && rest := by
  induction l <;> simp only [pairwise, *]
theorem maskOf_rec (l) : maskOf l = l.rec 0 fun i _ rest => Nat.lor (single i) rest := by
  induction l with
  | nil => rfl
  | cons _ _ ih => exact congrArg _ ih

/-- `f` gets `n` as a literal, so that the kernel's cache knows a repeated call. -/
def withValue (n : Nat) (f : Nat → α) : α := n.rec (f 0) fun m _ => f m.succ

theorem withValue_eq (n) (f : Nat → α) : withValue n f = f n := by cases n <;> rfl

def nth (l : List α) (d : α) : Nat → α := l.rec (fun _ => d) fun x _ rest n => n.rec x fun m _ => rest m

theorem getD_rec (a : Array α) (i d) : a.getD i d = withValue i (nth a.toList d) := by
  obtain ⟨l⟩ := a
  rw [withValue_eq, show Array.getD ⟨l⟩ i d = l.getD i d by simp]
  induction l generalizing i with
  | nil => rfl
  | cons _ _ ih => cases i; rfl; exact ih _

def members (a : Mask) : Nat → List Nat := a.rec (fun _ => []) fun _ rest i =>
  withValue i fun i => (Nat.beq (Nat.shiftRight a i) 0).rec ((has a i).rec (rest i.succ) (i :: rest i.succ)) []

theorem bits_rec (a) : bits a = withValue a (members · 0) := by
  suffices ∀ fuel i, bitsFrom a fuel i = fuel.rec (motive := fun _ => Nat → List Nat) _ _ i by
    rw [withValue_eq]; exact this a 0
  intro fuel
  induction fuel with
  | zero => exact fun _ => rfl
  | succ _ ih => intro i; simp only [bitsFrom, withValue_eq, cond_rec, ih]

/-! ## Integers and columns -/

def add (a b : Int) : Int :=
  let difference (m n : Nat) : Int := (Nat.ble m n).rec (.ofNat (m.sub n.succ)) (.negSucc (n.sub m))
  a.rec (fun m => b.rec (fun n => .ofNat (m.add n)) (difference m))
    fun m => b.rec (difference · m) fun n => .negSucc (m.add n).succ

def le (a b : Int) : Bool :=
  a.rec (fun m => b.rec (Nat.ble m) fun _ => false) fun m => b.rec (fun _ => true) (Nat.ble · m)

def same (a b : Int) : Bool :=
  a.rec (fun m => b.rec (Nat.beq m) fun _ => false) fun m => b.rec (fun _ => false) (Nat.beq m)

theorem add_eq (a b : Int) : add a b = a + b := by
  cases a <;> cases b <;> simp only [add, ← cond_rec, Bool.cond_eq_ite, Nat.ble_eq] <;> simp <;> omega
theorem le_eq (a b : Int) : le a b = decide (a ≤ b) := by
  rw [Bool.eq_iff_iff]; cases a <;> cases b <;> simp [le] <;> omega
theorem same_eq (a b : Int) : same a b = decide (a = b) := by
  rw [Bool.eq_iff_iff]; cases a <;> cases b <;> simp [same] <;> omega

def plus (x y : Linear) : Linear := x.rec fun a b c => y.rec fun a' b' c' => ⟨add a a', add b b', add c c'⟩

def staysLeft (x y : Linear) : Bool := x.rec fun a b c => y.rec fun a' b' c' =>
  (le a' a).rec ((le b b').rec false (le c c')) false

def equal (x y : Linear) : Bool := x.rec fun a b c => y.rec fun a' b' c' =>
  (same a a').rec false ((same b b').rec false (same c c'))

theorem plus_eq (x y : Linear) : x + y = plus x y := by simp only [plus, add_eq]; rfl
theorem minus_eq (x y : Linear) : x - y = x + -y := rfl
theorem lt_eq (x y : Linear) : x.lt y = staysLeft x y := by
  simp only [staysLeft, ← cond_rec, le_eq]; grind [Linear.lt]
theorem le_eq' (x y : Linear) : x.le y = (le x.base y.base && (le x.n y.n && le x.k y.k)) := by
  simp only [Linear.le, le_eq, Bool.and_assoc]
theorem linear_eq (x y : Linear) : decide (x = y) = equal x y := by
  cases x; cases y; simp only [equal, ← cond_rec, same_eq]; grind

theorem nat_eq (a b : Nat) : decide (a = b) = Nat.beq a b := by rw [Bool.eq_iff_iff]; simp
theorem link_eq (x y : Link) : decide (x = y) = (x.row = y.row && x.shift = y.shift) := by
  cases x; cases y; simp
theorem span_eq (x y : Span) : decide (x = y) = (x.first = y.first && x.last = y.last) := by
  cases x; cases y; simp
theorem piece_eq (x y : Piece) : decide (x = y) = (x.span = y.span && (x.cell = y.cell && x.copy = y.copy)) := by
  cases x; cases y; simp

theorem chain_rec (spans last fuel first) : Span.chain spans last fuel first =
    fuel.rec (motive := fun _ => Linear → Bool) last.lt (fun _ rest first => last.lt first ||
      spans.rec false fun s _ others => cond (!s.last.lt first && s.first.le first)
        (rest (s.last + .const 1)) others) first := by
  have found (test : Span → Bool) (f : Span → Bool) :
      (spans.find? test).any f = spans.rec false fun s _ others => cond (test s) (f s) others := by
    induction spans with
    | nil => rfl
    | cons s _ ih => dsimp only [List.find?]; cases test s; exact ih; rfl
  induction fuel generalizing first <;> simp only [Span.chain, *] <;> rfl

open Layout Table Shape in
def fasterCheck : {f : Claim → Evidence → Bool // ∀ c e, check c e = f c e} := by
  refine ⟨?f, fun c e => ?same⟩
  case same =>
    conv =>
      lhs
      simp only [check, Win.shows, Win.beats, FiniteGame.wins, symmetric, Shape.row, reach, around, Spot.bar, barred,
          allows, forbids,
        Span.coveredBy, Span.apart, Span.moved, Span.point, Copy.of, Copy.span,
        fits, pieces, spot, image, touching, cellFits, keepsLink, copyFits, pieceFits, pieceStarts, starts,
        earlier, near, Table.copy, clash, wellFormed, covers, answers, meetsMove, meetsSpare, isPairing,
        leaves, isSum, gain, areStars, meetsRule, nodeHolds, Table.wins,
        and_rec, or_rec, not_rec, cond_rec, all_rec, any_rec, contains_any, map_rec, filter_rec,
        filterMap_rec, append_rec, flatMap_rec, length_rec, List.countP_eq_length_filter, pairwise_rec,
        maskOf_rec, getD_rec, bits_rec, plus_eq, minus_eq, lt_eq, le_eq',  linear_eq, nat_eq, link_eq, span_eq,
        piece_eq, chain_rec, ne_eq, decide_not]

end
end Snort.Faster
