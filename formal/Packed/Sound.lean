import Packed.Positions
/-! # Lemma 7 for packed tables: each fact holds for each of its lengths -/
namespace Snort.Packed
open Options Value

/-! ## Walls -/

def Wall.worth (w : Wall) : Int := w.gain - w.loss

/-- The Left wall plus the tax if `first`, or else the Right wall, is at least the worth. -/
def Wall.Holds (switches : List Nat) (w : Wall) (first : Bool) (v : Value) : Prop :=
  Choice.Holds switches v ⟨first, w.switches, w.tax, w.worth⟩

variable {switches : List Nat} {c w : Wall} {x y : Value} {first : Bool}

theorem inMoves_nonneg (n : Nat) : 0 ≤ inMoves n := inMoves_zero ▸ inMoves_le.mpr (by omega)

theorem heat_eq (falling : switches.Pairwise (· ≥ ·)) (tax : Nat) (set) : leftOver tax switches set = heat switches tax set := by
  suffices _ ∧ ∀ x, (∀ y ∈ switches, y ≤ x) → heat switches tax set ≤ x - tax from this.1
  induction switches generalizing set with
  | nil => exact ⟨rfl, fun _ _ => Nat.zero_le _⟩
  | cons y rest ih =>
    obtain ⟨same, low⟩ := ih falling.of_cons (set / 2)
    replace low := low y fun _ => List.rel_of_pairwise_cons falling
    rw [leftOver, show heat (y :: rest) tax set =
      pick (Nat.beq (set % 2) 1) (y - tax - heat rest tax (set / 2)) (heat rest tax (set / 2)) from rfl]
    simp only [pick_eq, Nat.beq_eq, same]
    split <;> exact ⟨by omega, fun x h => by have := h y (.head _); omega⟩

theorem leftOver_zero (tax) : leftOver tax switches 0 = 0 := by induction switches <;> simp [leftOver, *]

theorem Wall.reaches_sound (falling : switches.Pairwise (· ≥ ·)) (h : c.reaches switches w first)
    (holds : c.Holds switches c.first x) : w.Holds switches first x := by
  obtain ⟨right, left⟩ := Choice.Holds.walls holds falling w.switches w.tax
  have over : leftOver (max (w.tax : Int) c.tax) switches (w.switches ^^^ c.switches) =
      (if w.switches ^^^ c.switches = 0 then 0
        else heat switches (w.tax + (c.tax - w.tax)) (w.switches ^^^ c.switches) : Nat) := by
    split
    · rw [‹w.switches ^^^ c.switches = 0›, leftOver_zero]; rfl
    · rw [← heat_eq falling]; congr 1; omega
  simp only [reaches, pick_eq, both_eq, Faster.withValue_eq, Nat.beq_eq, Nat.add_eq, Nat.sub_eq, Nat.xor_eq] at h
  simp only [Choice.movingFirst, Choice.movingSecond, over, worth] at left right
  generalize (if w.switches ^^^ c.switches = 0 then 0 else _ : Nat) = d at h left right
  clear over holds
  refine ⟨inMoves_nonneg _, ?_⟩
  cases own : c.first <;> cases first <;> simp [own] at h
  · exact Rat.le_trans (inMoves_le.mpr (by simp only [worth]; omega)) (right own)
  all_goals exact Rat.le_trans (inMoves_le.mpr (by simp only [worth, own, cond_true, cond_false]; omega)) left

theorem Wall.add_holds (one : c.Holds switches c.first x) (other : w.Holds switches w.first y)
    (single : (c.first && w.first) = false) : (c.add w).Holds switches (c.add w).first (x + y) := by
  have same : Choice.add ⟨c.first, c.switches, c.tax, c.worth⟩ ⟨w.first, w.switches, w.tax, w.worth⟩ =
      ⟨(c.add w).first, (c.add w).switches, (c.add w).tax, (c.add w).worth⟩ := by
    simp [Choice.add, add, worth]; omega
  rw [Holds, ← same]; exact Choice.Holds.add one other single

theorem Wall.int_holds (switches) (gain loss : Nat) (k : Int) (same : (gain - loss : Int) = 65536 * k) :
    Holds switches ⟨false, 0, 0, gain, loss⟩ false (int k) := by
  simpa only [Holds, worth, same] using! Choice.ofInt_holds switches k

/-- She has a move that leaves the Right wall. -/
def Wall.Reached (switches : List Nat) (w : Wall) (G : Game) : Prop := ∃ Y ∈ G.left, w.Holds switches false Y.value

theorem Wall.Reached.holds {G} (h : w.Reached switches G) : w.Holds switches true G.value :=
  have ⟨_, option, tax, wall⟩ := h
  ⟨tax, Rat.le_trans wall (Rat.le_add_iff_sub_le.mpr (left_move _ (Game.left_add option (switchSum switches w.switches))))⟩

theorem Wall.holds_second {G : Game} (his : ∀ Y ∈ G.right, w.Holds switches true Y.value)
    (switched : ∀ move ∈ switchMoves switches w.switches,
      Holds switches ⟨true, move.2, w.tax, w.gain + move.1, w.loss⟩ true G.value)
    (mean : inMoves w.worth ≤ G.value.mean ∨ Reached switches { w with gain := w.gain + w.tax } G) :
    w.Holds switches false G.value := by
  refine ⟨inMoves_nonneg _, rightWall_of_moves (inMoves_nonneg _) (fun Y option => (his Y option).2)
    (fun move listed => Rat.le_trans ?_ (switched move listed).2) (mean.imp_right fun ⟨Y, option, _, wall⟩ =>
      ⟨Y, option, Rat.le_trans ?_ wall⟩)⟩
  all_goals rw [← inMoves_add, inMoves_le]; simp only [worth]; omega

/-! ## Lengths -/

/-- The length `n` is looked up as `k` is. -/
def Stands (r : Repeat) (k n : Nat) : Prop := n = k ∨ r.start ≤ k ∧ ∃ d, n = k + r.period * d

variable {r : Repeat} {k n : Nat}

theorem Stands.add {k' n'} (h : Stands r k n) (other : Stands r k' n') : Stands r (k + k') (n + n') := by
  obtain rfl | ⟨_, d, rfl⟩ := h <;> obtain rfl | ⟨_, e, rfl⟩ := other
  · exact .inl rfl
  · exact .inr ⟨by omega, e, by omega⟩
  · exact .inr ⟨by omega, d, by omega⟩
  · exact .inr ⟨by omega, d + e, by rw [Nat.mul_add]; omega⟩

/-- There is one below the period that begins at `start`. -/
theorem exists_stands (period : 1 ≤ r.period) (start) (late : r.start ≤ start) (n) :
    ∃ k < start + r.period, Stands r k n ∧ (n = k ∨ start ≤ k) :=
  have spec := Repeat.shorten_spec ⟨start, r.period⟩ n
  ⟨_, Repeat.shorten_lt (r := ⟨start, r.period⟩) (n := n) (Nat.ne_of_gt period),
    spec.imp Eq.symm (And.imp_left (Nat.le_trans late)), spec.imp Eq.symm And.left⟩

def Fact.Has (fact : Fact) (r : Repeat) (n : Nat) : Prop := ∃ k, has fact.lengths k ∧ Stands r k n

theorem Fact.Has.spelt {fact : Fact} {more} (h : fact.Has r n)
    (periodic : fact.lengths >>> range r = lowest (fact.lengths >>> r.start) more) (stands : Stands r k n)
    (low : k < more + range r) : has fact.lengths k := by
  have range_eq : range r = r.start + r.period := rfl
  have step i (long : r.start ≤ i) : has fact.lengths (i + r.period) ↔ i < r.start + more ∧ has fact.lengths i := by
    have := congrArg (has · (i - r.start)) periodic
    simp only [has_down, has_lowest, range_eq, Nat.add_sub_cancel' long] at this
    rw [show i + r.period = r.start + r.period + (i - r.start) by omega, this]; simp; omega
  have steps i (long : r.start ≤ i) d : (has fact.lengths (i + r.period * d) → has fact.lengths i) ∧
      (has fact.lengths i → i + r.period * d < more + range r → has fact.lengths (i + r.period * d)) := by
    induction d with
    | zero => simp +contextual
    | succ d ih =>
      rw [Nat.mul_succ, ← Nat.add_assoc, step _ (by omega)]
      exact ⟨fun h => ih.1 h.2, fun h _ => ⟨by omega, ih.2 h (by omega)⟩⟩
  have same {k} (h : Stands r k n) : r.shorten n = r.shorten k := by
    obtain rfl | ⟨long, d, rfl⟩ := h; rfl; exact Repeat.shorten_periods long d
  obtain ⟨j, own, other⟩ := h
  have short : has fact.lengths (r.shorten k) := by
    rw [← same stands, same other]
    obtain same | ⟨long, d, split⟩ := r.shorten_spec j
    · rwa [same]
    · exact (steps _ long d).1 (split ▸ own)
  obtain same | ⟨long, d, split⟩ := r.shorten_spec k
  · rwa [← same]
  · rw [split]; exact (steps _ long d).2 short (split ▸ low)

theorem Variable.liesIn_iff {v : Variable} {cut length shift} :
    v.liesIn cut length shift r ↔ cut + shift ≤ v.cut ∧ v.cut ≤ cut + shift + 4 * length ∧ v.cycle = r := by
  obtain ⟨_, _, _⟩ := v; cases r; simp [liesIn, and_assoc]

namespace Table
variable {T : Table} {m : Member} {G : Options Nat} {Q : Strip} {size a b : Nat}

/-- The facts of a line hold for a position that is its member of length `n`. -/
def Gives (T : Table) (line : Line) (n : Nat) (G : Options Nat) : Prop :=
  ∀ fact ∈ line.facts, fact.Has line.cycle n → fact.wall.Holds T.switches fact.wall.first (G.value Near)

/-- The table holds for all positions with fewer options than this. -/
structure Below (T : Table) (size : Nat) : Prop where
  falling : T.switches.Pairwise (· ≥ ·)
  gives : ∀ part n shift G, G.size < size → Is G ((T.run part).Placed n shift) → T.Gives (T.line part) n G

/-! ## Results -/

theorem placed {part} (h : T.keepsShape m.one m.two part) : ∃ shift, ∀ p v, has ((T.strip part).side p) (m.back v) ↔
    (T.run part).Placed (part.length + if T.grows part m.two then m.b else if T.grows part m.one then m.a else 0) shift p v := by
  have own p v : has ((T.strip part).side p) v ↔ (T.run part).Placed part.length part.shift p v := by
    rw [Run.Placed, ← Run.has_member]; cases p <;> simp [strip, Strip.side]
  have before {cut} (h : (T.strip part).points >>> cut = 0) p a v :=
    fold_before (a := a) (v := v) fun v placed => below_of_down h (Strip.has_points ((own p v).mpr placed))
  simp only [own, Member.back]
  simp only [keepsShape, pick_eq, both_eq, either_eq] at h
  split at h <;> (try split at h) <;> simp only [*, if_true, if_false, Bool.false_eq_true, Nat.add_zero] <;> simp at h
  · obtain ⟨low, high, -⟩ := Variable.liesIn_iff.mp ‹T.grows part m.two›
    exact ⟨_, fun _ _ => (Run.placed_inside low high).trans (Run.placed_after h)⟩
  · obtain ⟨low, high, -⟩ := Variable.liesIn_iff.mp ‹T.grows part m.one›
    exact ⟨_, fun _ _ => (before h ..).trans (Run.placed_inside low high)⟩
  obtain ⟨two, one | one⟩ | ⟨two, one⟩ := h
  · exact ⟨_, fun _ _ => (before two ..).trans (before one ..)⟩
  · exact ⟨_, fun _ _ => (before two ..).trans (Run.placed_after one)⟩
  · exact ⟨_, fun _ _ => (Run.placed_after two).trans (Run.placed_after (by omega))⟩

section
variable (below : T.Below size) (one : Stands m.one.cycle a m.a) (two : Stands m.two.cycle b m.b)
include below one two

theorem splits_sound {parts places} (shows : m.Shows G Q) (small : G.size < size) (h : T.splits m.one m.two parts Q) :
    let sum := T.sum m.one m.two parts places
    has sum.one a → has sum.two b → sum.wall.Holds T.switches sum.wall.first (G.value Near) := by
  induction parts generalizing G Q places with
  | nil =>
    have none : G.his = [] := List.eq_nil_iff_forall_not_mem.mpr fun v => by simp [shows.his, Nat.eq_of_beq_eq_true h]
    exact fun _ _ => (Wall.int_holds _ 0 0 0 rfl).mono (count_his Near G (by simp [none]))
  | cons part parts ih =>
    obtain _ | ⟨place, places⟩ := places
    · exact fun (h : has 0 a) => by simp at h
    obtain ⟨⟨isPart, shape⟩, rest⟩ : (Q.hasPart (T.strip part) ∧ T.keepsShape m.one m.two part) ∧
      T.splits m.one m.two parts (Q.beside (T.strip part)) := by simpa [splits] using h
    obtain ⟨X, Y, own, others, _, _, sum⟩ := shows.split isPart
    replace ih := ih (places := places) others (by omega) rest
    obtain ⟨shift, placed⟩ := placed shape
    have gives := below.gives part _ shift X (by omega) fun p v => (own.is p v).trans (placed p v)
    rw [show T.sum m.one m.two (part :: parts) (place :: places) =
      T.withPart m.one m.two part place (T.sum m.one m.two parts places) from rfl]
    have listed := nth_mem (T.line part).facts ⟨.zero, 0⟩ place
    simp only [withPart, pick_eq, both_eq]
    generalize T.sum m.one m.two parts places = s, Faster.nth _ _ place = fact at ih listed ⊢
    split
    · simp
    have finish k (ha : has s.one a) (hb : has s.two b) (found : has fact.lengths (part.length + k))
        (stands : Stands (T.line part).cycle k (if T.grows part m.two then m.b else if T.grows part m.one then m.a else 0)) :=
      (Wall.add_holds (ih ha hb) (gives fact (listed.resolve_left (by rintro rfl; simp at found))
        ⟨_, found, .add (.inl rfl) stands⟩) (Bool.eq_false_iff.mpr ‹_›)).mono sum
    split <;> (try split) <;> (try split) <;>
      simp only [Nat.land_eq, Nat.shiftRight_eq', has_and, has_down, Bool.and_eq_true] at *
    · exact fun ha hb => finish b ha hb.1 hb.2 (by rwa [if_pos ‹_›, ← (Variable.liesIn_iff.mp ‹T.grows part m.two›).2.2])
    · exact fun ha hb => finish a ha.1 hb ha.2
        (by rwa [if_neg ‹_›, if_pos ‹_›, ← (Variable.liesIn_iff.mp ‹T.grows part m.one›).2.2])
    · exact fun ha hb => finish 0 ha hb ‹_› (by rw [if_neg ‹_›, if_neg ‹_›]; exact .inl rfl)
    · simp

theorem shown_sound {reason} (shows : m.Shows G Q) (h : has (T.shown ⟨Q, m.one, m.two⟩ w reason b) a) :
    if reason.result.answer.isSome then G.size ≤ size → w.Reached T.switches (G.game Near)
    else G.size < size → w.Holds T.switches true (G.value Near) := by
  obtain ⟨⟨answer, parts⟩, facts⟩ := reason
  simp only [shown, pick_eq, both_eq, Bool.and_eq_true] at h
  split at h
  case isFalse => simp at h
  obtain ⟨⟨hb, result⟩, reaches⟩ := ‹_ ∧ _›
  obtain _ | y := answer
  · exact fun small => Wall.reaches_sound below.falling reaches (splits_sound below one two shows small result h hb)
  simp only [isResult, both_eq, Bool.and_eq_true] at result
  obtain ⟨v, rfl⟩ := m.onto y
  have legal := shows.hers.mpr result.1.1
  exact fun small => ⟨_, her_move legal, Wall.reaches_sound below.falling reaches (splits_sound below one two
    (shows.afterHers legal result.1.2) (Nat.lt_of_lt_of_le (afterHers_smaller legal) small) result.2 h hb)⟩

variable (ranges : a < range m.one.cycle ∧ b < range m.two.cycle)
include ranges

theorem covers_sound {sums reasons} (shows : m.Shows G Q) (small : G.size < size)
    (h : T.covers ⟨Q, m.one, m.two⟩ w sums reasons) (wanted : has sums (b + a)) : w.Holds T.switches true (G.value Near) := by
  obtain ⟨reason, -, shown⟩ := has_union.mp (within_iff.mp (upTo_iff.mp h b ranges.2) a (by simp [ranges.1, wanted]))
  have := shown_sound below one two shows shown
  split at this
  · exact (this (Nat.le_of_lt small)).holds
  · exact this small

theorem meets_sound {length region wanted moves fact v} (h : T.meets ⟨Q, m.one, m.two⟩ length region wanted moves)
    (is : Is G fun p v => has (Q.side p) (m.back v)) (small : G.size ≤ size) (listed : fact ∈ wanted)
    (found : has fact.lengths (length + (b + a))) (legal : v ∈ G.his) (inside : has region (m.back v)) :
    fact.wall.Holds T.switches true ((G.afterHis Near v).value Near) := by
  obtain _ | ⟨_, _⟩ := wanted
  · cases listed
  simp only [meets, both_eq, every_eq, Bool.and_eq_true, within_iff, has_union, List.all_eq_true] at h
  have shows := Member.shows h.1.1 is
  obtain ⟨⟨u, reasons⟩, chosen, noWorse⟩ := h.1.2 _ inside
  obtain ⟨u, rfl⟩ := m.onto u
  have met := h.2 _ chosen
  have strong := shows.his.mpr met.1.1
  have after := shows.afterHis strong met.1.2
  obtain ⟨_, _, covers⟩ := everyWith_sound met.2 fact listed
  refine (covers_sound below one two ranges after (Nat.lt_of_lt_of_le (afterHis_smaller strong) small) covers
    (by simpa using found)).mono (afterHis_le legal (.inl rfl) fun y hy near => Classical.byContradiction fun far => ?_)
  simp only [has_without, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, has_around] at noWorse
  exact noWorse.2 ⟨_, after.hers.mp (hers_afterHis.mpr ⟨hy, far⟩), shows.near true false hy legal near⟩

end

/-! ## Lines -/

variable {line : Line} {fact : Fact}

theorem hisMoves_sound {hints} (below : T.Below G.size) (h : T.hisMovesHold line hints) (is : Is G (line.ahead.At n))
    (period : 1 ≤ line.cycle.period) (listed : fact ∈ line.facts) (second : fact.wall.first = false)
    (spelt : ∀ k, Stands line.cycle k n → k < T.longest line + range line.cycle → has fact.lengths k) :
    ∀ Y ∈ (G.game Near).right, fact.wall.Holds T.switches true Y.value := by
  refine forall_right.mpr fun v legal => ?_
  simp only [hisMovesHold, Faster.withValue_eq, both_eq, Bool.and_eq_true, upTo_iff, Nat.mul_eq, Nat.add_eq] at h
  obtain ⟨⟨⟨short, before⟩, middle⟩, after⟩ := h
  have ranges : T.longest line = 2 * T.margin + range line.cycle ∧ range line.cycle = line.cycle.start + line.cycle.period :=
    ⟨rfl, rfl⟩
  have none : 0 < range Variable.none.cycle := by decide
  by_cases low : n < 2 * T.margin
  · have found := spelt n (.inl rfl) (by omega)
    have is' : Is G fun p v => has ((line.ahead.member n).side p) (Member.back ⟨.none, .none, 0, 0⟩ v) := by
      simpa only [Member.back, fold_zero, Run.has_member] using is
    exact meets_sound (m := ⟨.none, .none, 0, 0⟩) below (.inl rfl) (.inl rfl) ⟨none, none⟩ (short n low) is' (Nat.le_refl _)
      (by simp [listed, second, found]) found legal ((is' false v).mp legal)
  have site {one two region moves} x y (length : n = 2 * T.margin + y + x)
      (first : one.cycle = line.cycle ∧ line.ahead.cut ≤ one.cut ∧ one.cut ≤ line.ahead.cut + 4 * (2 * T.margin))
      (last : y = 0 ∧ two = .none ∨ two = ⟨line.ahead.cut + 4 * (2 * T.margin), line.cycle⟩)
      (h : T.meets ⟨line.ahead.member (2 * T.margin), one, two⟩ (2 * T.margin) region (those line.facts fun fact =>
        pick fact.wall.first false (Nat.ble 1 (Nat.shiftRight fact.lengths (2 * T.margin)))) moves)
      (inside : ∀ u, u = fold two.cut y (fold one.cut x v) → has (line.ahead.member (2 * T.margin)).his u → has region u) :
      fact.wall.Holds T.switches true ((G.afterHis Near v).value Near) := by
    obtain ⟨a, _, ha, -⟩ := exists_stands period _ (Nat.le_refl _) x
    obtain ⟨b, _, own, hb, _⟩ : ∃ b < range two.cycle, Stands two.cycle b y ∧ Stands line.cycle b y ∧ b < range line.cycle := by
      obtain ⟨rfl, rfl⟩ | rfl := last
      · exact ⟨0, none, .inl rfl, .inl rfl, by omega⟩
      · exact (exists_stands period _ (Nat.le_refl _) y).imp fun _ h => ⟨h.1, h.2.1, h.2.1, h.1⟩
    have found := spelt (2 * T.margin + (b + a)) (by rw [length, Nat.add_assoc]; exact .add (.inl rfl) (hb.add ha)) (by omega)
    have is' : Is G fun p v => has ((line.ahead.member (2 * T.margin)).side p) (Member.back ⟨one, two, x, y⟩ v) := fun p v => by
      rw [is p v, length]
      simp only [Run.has_member, Run.At, Member.back]
      rw [← fold_fold first.2.1 (by omega)]
      obtain ⟨rfl, -⟩ | rfl := last
      · rw [fold_zero]; rfl
      · rw [fold_fold (n := 2 * T.margin) (Nat.le_add_right ..) (Nat.le_refl _)]
    refine meets_sound (m := ⟨one, two, x, y⟩) below (first.1 ▸ ha) own ⟨by rw [first.1]; omega, ‹_›⟩ h is'
      (Nat.le_refl _) ?_ found legal (inside _ rfl ((is' false v).mp legal))
    simpa [listed, second, Nat.one_le_iff_ne_zero] using fun none => by have := below_of_down none found; omega
  by_cases early : v < line.ahead.cut + 4 * T.margin
  · refine site (n - 2 * T.margin) 0 (by omega) ⟨rfl, Nat.le_add_right .., Nat.le_refl _⟩ (.inl ⟨rfl, rfl⟩)
      before fun u same his => ?_
    have := fold_spec (line.ahead.cut + 4 * (2 * T.margin)) (n - 2 * T.margin) v
    simp [his] at same ⊢; omega
  by_cases late : line.ahead.cut + 4 * (n - T.margin) + 4 ≤ v
  · refine site (n - 2 * T.margin) 0 (by omega) ⟨rfl, Nat.le_refl _, Nat.le_add_right ..⟩ (.inl ⟨rfl, rfl⟩)
      after fun u same his => ?_
    have := fold_spec line.ahead.cut (n - 2 * T.margin) v
    simp [his] at same ⊢; omega
  obtain ⟨x, _, _⟩ : ∃ x, line.ahead.cut + 4 * (T.margin + x) ≤ v ∧ v < line.ahead.cut + 4 * (T.margin + x) + 4 :=
    ⟨(v - line.ahead.cut) / 4 - T.margin, by omega⟩
  refine site x (n - 2 * T.margin - x) (by omega) ⟨rfl, Nat.le_refl _, Nat.le_add_right ..⟩ (.inr rfl) middle fun u same his => ?_
  have := fold_spec line.ahead.cut x v
  have := fold_spec (line.ahead.cut + 4 * (2 * T.margin)) (n - 2 * T.margin - x) (fold line.ahead.cut x v)
  simp [his] at same ⊢; omega

theorem won_sound {moves} (below : T.Below G.size) (h : has (union moves (T.won line w)) k) (is : Is G (line.ahead.At n))
    (start : 1 ≤ line.cycle.start) (stands : Stands line.cycle k n) (late : n = k ∨ T.longest line + line.cycle.start ≤ k) :
    w.Reached T.switches (G.game Near) := by
  obtain ⟨⟨length, more, reason⟩, -, h⟩ := has_union.mp h
  simp only [won, pick_eq, both_eq, Bool.and_eq_true, Nat.ble_eq] at h
  split at h
  case isFalse => simp at h
  obtain ⟨⟨answers, guarded⟩, _⟩ := ‹_ ∧ _›
  simp only [Nat.shiftLeft_eq', has_up, Bool.and_eq_true, decide_eq_true_eq] at h
  obtain ⟨_, h⟩ := h
  obtain ⟨shown, own, folded⟩ : has (T.shown ⟨line.ahead.member length, more, .none⟩ w reason 0) (k - length) ∧
      Stands more.cycle (k - length) (n - length) ∧
      ∀ v, fold line.ahead.cut length (fold more.cut (n - length) v) = fold line.ahead.cut n v := by
    split at h
    · obtain ⟨low, high, cycle⟩ := Variable.liesIn_iff.mp ‹_›
      refine ⟨h, ?_, fun v => by
        rw [fold_fold (cut := line.ahead.cut) low high, Nat.add_sub_cancel' (by obtain _ | ⟨_, _, _⟩ := stands <;> omega)]⟩
      obtain rfl | _ := late
      · exact .inl rfl
      exact cycle ▸ stands.imp (by omega) fun ⟨_, d, _⟩ => ⟨by omega, d, by omega⟩
    · simp only [has_lowest, Bool.and_eq_true, decide_eq_true_eq] at h
      obtain rfl : n = length := by omega
      exact ⟨h.2, .inl (by omega), by simp⟩
  have := shown_sound (m := ⟨more, .none, n - length, 0⟩) (G := G) below own (.inl rfl)
    (Member.shows guarded (by simpa only [Member.back, fold_zero, Run.has_member, Run.At, folded] using! is)) shown
  rw [if_pos (by revert answers; cases reason.result.answer <;> simp)] at this
  exact this (Nat.le_refl _)

theorem facts_sound {hints} (below : T.Below G.size) (is : Is G (line.ahead.At n)) (start : 1 ≤ line.cycle.start)
    (period : 1 ≤ line.cycle.period) (hers : everyWith line.facts (T.factHolds line) hints.hers)
    (his : T.hisMovesHold line hints) : T.Gives line n G := by
  suffices ∀ facts moves, facts ⊆ line.facts → everyWith facts (T.factHolds line) moves → T.Gives { line with facts } n G from
    this _ _ (List.Subset.refl _) hers
  intro facts
  induction facts with
  | nil => nofun
  | cons fact earlier ih =>
    intro _ listed h
    obtain ⟨moves, _, h, rest⟩ := everyWith_cons h
    replace ih := ih _ (List.subset_of_cons_subset listed) rest
    refine List.forall_mem_cons.mpr ⟨fun found => ?_, ih⟩
    obtain ⟨w, lengths⟩ := fact
    simp only [factHolds, both_eq, Bool.and_eq_true, Nat.beq_eq] at h
    have spelt k := found.spelt (k := k) h.1
    obtain ⟨k, low, stands, late⟩ := exists_stands period (T.longest line + line.cycle.start) (Nat.le_add_left ..) n
    have own := spelt k stands (by rwa [Nat.add_assoc] at low)
    have given {test : Wall → Bool} (h : has (union earlier fun e => pick (test e.wall) e.lengths 0) k) :
        ∃ c, test c ∧ c.Holds T.switches c.first (G.value Near) := by
      obtain ⟨e, listed, h⟩ := has_union.mp h
      cases passes : test e.wall <;> simp [passes] at h
      exact ⟨_, passes, ih e listed ⟨k, h, stands⟩⟩
    replace h := h.2
    rw [pick_eq] at h
    cases first : w.first <;>
      simp only [first, if_true, Bool.false_eq_true, if_false, Bool.and_eq_true, within_iff, every_eq, List.all_eq_true,
        Faster.withValue_eq] at h
    case true => exact (won_sound below (h k own) is start stands late).holds
    refine Wall.holds_second (hisMoves_sound below his is period (listed (.head _)) first spelt) (fun move listed => ?_) ?_
    · obtain ⟨c, reaches, holds⟩ := given (test := (·.reaches T.switches _ true)) (h.2 move listed k own)
      exact Wall.reaches_sound below.falling reaches holds
    obtain capped | won := Bool.or_eq_true .. ▸ has_or .. ▸ h.1 k own
    · obtain ⟨c, low, holds⟩ :=
        given (test := fun e => pick e.first false (Nat.ble (w.gain.add e.loss) (e.gain.add w.loss))) capped
      simp at low
      exact .inl (Rat.le_trans (inMoves_le.mpr (by simp only [Wall.worth]; omega)) (Choice.Holds.mean holds low.1))
    · exact .inr (won_sound below won is start stands late :)

theorem spare_sound (falling : T.switches.Pairwise (· ≥ ·)) (h : T.isSpare line) (is : Is G (line.ahead.At n)) :
    T.Gives line n G := by
  simp only [isSpare, both_eq, either_eq, every_eq, Bool.and_eq_true, Bool.or_eq_true, Strip.same_iff, List.all_eq_true,
    Nat.ble_eq] at h
  have lone v : 0 = fold line.ahead.cut n v ↔ v = 0 := by have := fold_spec line.ahead.cut n v; omega
  have ⟨hers, his⟩ := And.intro (is true) (is false)
  intro fact listed _
  obtain ⟨same, h⟩ | ⟨same, h⟩ := h.2 <;> simp [Run.At, same, Strip.side, side, lone] at hers his <;>
    refine Wall.reaches_sound falling (h fact listed) ?_
  · exact (Wall.int_holds _ _ _ 1 rfl).mono
      (Std.le_trans (count_hers Near (Y := [0]) (by simp)) (value_mono (by simp [hers]) (by simp [his])))
  · exact (Wall.int_holds _ _ _ (-1) rfl).mono
      (Std.le_trans (count_his Near ⟨[], [0]⟩ (by simp)) (value_mono (by simp) (by simp [his])))

theorem turned_back (h : line.turnsWell) (is : Is G (line.back.At n)) :
    ∃ H, Is H (line.ahead.At n) ∧ H.size = G.size ∧ H.value Near ≤ G.value Near := by
  simp only [Line.turnsWell, both_eq, either_eq, Bool.and_eq_true, Bool.or_eq_true, Strip.same_iff, Nat.beq_eq, Nat.ble_eq,
    Nat.add_eq] at h
  obtain ⟨strip, cut⟩ | ⟨⟨⟨zero, one⟩, _⟩, _⟩ := h
  · exact ⟨G, by simpa only [Is, Run.At, strip, cut] using is, rfl, Std.le_refl _⟩
  let top := line.top + 4 * n
  have turns p v : (line.back.At n p v ↔ v ≤ top ∧ line.ahead.At n p (top - v)) ∧ (line.ahead.At n p v → v ≤ top) := by
    obtain _ | n := n
    · simpa only [Run.At, fold_zero] using! Strip.turnsTo_sound zero
    let cut := line.top + 1 - line.back.cut
    have longer (r : Run) cut (low : r.cut ≤ cut) (high : cut ≤ r.cut + 4 * 1) v :
        r.At (n + 1) p v ↔ has ((r.member 1).side p) (fold cut n v) := by
      rw [Run.has_member, Run.At, Run.At, fold_fold low high, Nat.add_comm]
    simp only [longer line.back _ (Nat.le_refl _) (Nat.le_add_right ..), longer line.ahead cut (by omega) (by omega),
      (Strip.turnsTo_sound one).1]
    have := fold_spec line.back.cut n v; have := fold_spec cut n v; have := fold_spec cut n (top - v)
    refine ⟨(and_congr_right fun _ => ?_).trans (and_congr_left' (by omega)), fun h => ?_⟩
    · rw [show line.top + 4 - fold line.back.cut n v = fold cut n (top - v) by omega]
    · have := (Strip.turnsTo_sound one).2 h; omega
  refine is.moved (top - ·) (top - ·) (fun p v h => ?_) (fun p v h => ?_) fun y u hy hu => ?_
  · have := (turns p v).1.mp h; exact ⟨this.2, by omega⟩
  · have low := (turns p v).2 h
    exact ⟨(turns p _).1.mpr ⟨by omega, by rwa [Nat.sub_sub_self low]⟩, by omega⟩
  · have := (turns _ _).2 hy; have := (turns _ _).2 hu
    unfold Near; omega

theorem Passes.get {lines} (h : T.Passes lines) (place) :
    (lines.get place).facts = [] ∨ ∃ hints, T.lineHolds (lines.get place) hints := by
  induction h generalizing place with
  | none => exact .inl rfl
  | node line odd even hints own _ _ one other =>
    obtain _ | i := place
    · exact .inr ⟨hints, own⟩
    rw [show (Lines.node line odd even).get (i + 1) =
      Faster.withValue (i / 2) (pick (Nat.beq (i % 2) 0) odd.get even.get) from rfl]
    simp only [Faster.withValue_eq, pick_eq]
    split; exact one _; exact other _

theorem Passes.sound (h : T.Passes T.lines) (falling : T.switches.Pairwise (· ≥ ·)) (size) : T.Below size := by
  induction size using Nat.strongRecOn with | _ size ih
  refine ⟨falling, fun part n shift G small is fact listed found => ?_⟩
  obtain none | ⟨hints, h⟩ : (T.line part).facts = [] ∨ ∃ hints, T.lineHolds (T.line part) hints := by
    simpa only [Table.line, Faster.withValue_eq] using h.get part.place
  · simp [none] at listed
  simp only [lineHolds, both_eq, either_eq, Bool.and_eq_true, Bool.or_eq_true, Nat.ble_eq] at h
  obtain ⟨H, lowered, _, same⟩ := is.moved (Y := (T.run part).At n) (· - shift) (· + shift)
    (fun _ _ h => ⟨h.2, Nat.sub_add_cancel h.1⟩) (by simp [Run.Placed]) (by intros; unfold Near; omega)
  obtain ⟨K, ahead, _, same'⟩ : ∃ K, Is K ((T.line part).ahead.At n) ∧ K.size = H.size ∧ K.value Near ≤ H.value Near := by
    rw [run, pick_eq] at lowered
    split at lowered
    · exact turned_back h.1 lowered
    · exact ⟨H, lowered, rfl, Std.le_refl _⟩
  have gives : T.Gives (T.line part) n K := h.2.elim (spare_sound falling · ahead) fun h =>
    facts_sound (ih _ (by omega)) ahead h.1.1.1 h.1.1.2 h.1.2 h.2
  exact (gives fact listed found).mono (Std.le_trans same' same)

end Table
end Snort.Packed
