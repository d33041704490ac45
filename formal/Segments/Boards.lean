import Segments.Findings
/-! # Lemma 8: the findings are true -/
namespace Snort
open Value

/-- Who wins when the player with the marks `starter` begins. -/
def Shape.Starts (S : Shape) (starter other : Marks) (starterWins : Bool) : Prop :=
  ∀ t, (bif starterWins then Wins else Loses) (S.board t) (starter.at t) (other.at t)

theorem Claim.holds_of_starts {c : Claim} (left : c.shape.Starts c.shape.left c.shape.right c.outcome.leftWinsFirst)
    (right : c.shape.Starts c.shape.right c.shape.left c.outcome.rightWinsFirst) : c.Holds := by
  obtain ⟨S, outcome⟩ := c
  cases outcome <;> exact fun t => ⟨left t, right t⟩

structure Findings.Hold (f : Findings) (S : Shape) : Prop where
  left : ∀ wins ∈ f.leftWins, S.Starts S.left S.right wins
  right : ∀ wins ∈ f.rightWins, S.Starts S.right S.left wins
  estimate : f.estimate.Holds S

def Shape.marks (S : Shape) (ofLeft : Bool) : Marks := bif ofLeft then S.left else S.right
def Shape.StartsAs (S : Shape) (left : Bool) : Bool → Prop := S.Starts (S.marks left) (S.marks !left)
def Findings.wins (f : Findings) (left : Bool) : Option Bool := bif left then f.leftWins else f.rightWins

theorem Findings.Hold.starts {f : Findings} {S left wins} (hold : f.Hold S) (h : f.wins left = some wins) :
    S.StartsAs left wins := by
  cases left; exact hold.right _ h; exact hold.left _ h

theorem Shape.starts_alike {S : Shape} {wins} (alike : S.left = S.right) (h : S.StartsAs true wins) : S.StartsAs false wins := by
  simpa [StartsAs, marks, alike] using h

/-- With one more stone, of Left's or of Right's. -/
def Shape.after (S : Shape) (left : Bool) (v : Spot) : Shape :=
  let more (m : Marks) := { m with stones := v :: m.stones }
  bif left then { S with left := more S.left } else { S with right := more S.right }

def Shape.canMove (S : Shape) (left : Bool) (v : Spot) : Bool :=
  S.symmetric && S.allows (S.barred (S.marks left) (S.marks !left)) v.row (.point v.column)

theorem Shape.wins_by_move {S : Shape} {left v} (h : S.canMove left v) (lost : (S.after left v).StartsAs (!left) false) :
    S.StartsAs left true := fun t => by
  rw [canMove, Bool.and_eq_true] at h
  refine Wins.move _ ((legal_iff h.1).mpr (allows_sound h.2 (Span.has_point.mpr rfl))) ?_
  cases left <;> exact lost t

theorem Shape.game_value {S : Shape} (symmetric : S.symmetric) (mine theirs : Marks) (t) :
    ((S.board t).game (mine.at t) (theirs.at t)).value =
      Setting.value ⟨S, S.barred mine theirs, S.barred theirs mine⟩ t := by
  let P := Setting.options ⟨S, S.barred mine theirs, S.barred theirs mine⟩ t
  have legal {mine theirs : Marks} v : (∃ p, S.Free t (S.barred mine theirs) p ∧ .site p = v) ↔
      Legal (S.board t) (mine.at t) (theirs.at t) v :=
    ⟨fun ⟨_, free, same⟩ => same ▸ (legal_iff symmetric).mpr free, fun legal => by
      obtain ⟨p, -, rfl⟩ := legal.1; exact ⟨p, (legal_iff symmetric).mp legal, rfl⟩⟩
  rw [Board.game_value (P := ⟨P.hers.map .site, P.his.map .site⟩) finite
      (by simpa only [List.mem_map, P, Setting.mem_hers] using legal)
    (by simpa only [List.mem_map, P, Setting.mem_his] using legal)]
  exact (Options.value_eq_image Vertex.site (fun _ _ => Vertex.site.inj) (fun _ => List.mem_map) (fun _ => List.mem_map)
    fun y _ u _ => (near_iff symmetric y u).symm).symm

variable {tables : List SegmentTable} {t : Steps} {v w : Value} {choices : List (List Nat × Choice)}

noncomputable def Component.sum (t : Steps) (parts : List Component) (start : Value) : Value :=
  parts.foldr (fun part sum => sum + part.segment.value t) start

theorem View.fits_sound {view : View} {Q pairs} (h : view.fits Q pairs) (symmetric : Q.shape.symmetric) (t) :
    Component.sum t view.parts (int view.spare) ≤ Q.value t := by
  simp only [fits, Bool.and_eq_true, List.all_eq_true] at h
  have paired := Copying.isPairing_sound h.2 t
  rw [List.map_cons, List.sum_cons, Q.value_swap symmetric] at paired
  suffices Component.sum t view.parts (int view.spare) ≤
    (((view.parts.map Component.segment ++ view.spares.map Segment.spare).map Segment.setting).map
      (·.value t)).sum by add_up [this, paired]
  obtain ⟨parts, spares⟩ := view
  replace h := h.1; clear paired
  induction parts with
  | nil =>
    clear h
    induction spares with
    | nil => exact Std.le_refl _
    | cons isHers spares ih =>
      refine Std.le_trans (le_of_eq (int_add ..)) (sum_le ?_ ih)
      exact Std.le_trans (Segment.spare_value isHers t)
        (le_of_eq (Segment.value_eq (by cases isHers <;> decide +kernel) t))
  | cons part parts ih =>
    exact Std.le_trans (le_of_eq (Lean.Grind.AddCommMonoid.add_comm ..))
      (sum_le (le_of_eq (Segment.value_eq (h _ (.head _)) t)) (ih fun _ listed => h _ (.tail _ listed)))

def ChoicesHold (choices : List (List Nat × Choice)) (v : Value) : Prop :=
  ∀ c ∈ choices, c.1.Pairwise (· ≥ ·) ∧ c.2.Holds c.1 v

theorem View.choices_hold (view : View) (hold : ∀ T ∈ tables, T.Holds) (h :
    Component.sum t view.parts (int view.spare) ≤ v) :
    ChoicesHold (view.choices tables) v := by
  simp only [ChoicesHold, View.choices, List.forall_mem_flatMap, List.forall_mem_map]
  intro (T, i) listed c chosen
  have holds := hold T (List.fst_mem_of_mem_zipIdx listed)
  refine ⟨holds.1, Choice.Holds.mono ?_ h⟩
  clear h; revert c
  induction view.parts with
  | nil => exact List.forall_mem_singleton.mpr (Choice.ofInt_holds ..)
  | cons part parts ih => exact Choice.withPart_holds ih fun b listed => (Segment.bounds_hold holds _ t b listed).choice

theorem View.untinted_mean {view : View} (untinted : view.isUntinted) (h :
    Component.sum t view.parts (int view.spare) ≤ v) : 0 ≤ v.mean := by
  simp only [isUntinted, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at untinted
  obtain ⟨spare, parts⟩ := untinted
  refine Rat.le_trans ?_ (mean_mono h)
  rw [spare]; clear h; revert parts
  induction view.parts with
  | nil => simp [Component.sum, mean_int]
  | cons part rest ih =>
    intro parts
    have own : (part.segment.value t).mean = 0 := Word.untinted_mean _ fun c listed => by
      obtain ⟨block, own, rfl⟩ := Segment.mem_word listed
      exact parts _ (.head _) block own
    rw [Component.sum, List.foldr_cons, mean_add, own, Rat.add_zero]
    exact ih fun _ listed => parts _ (.tail _ listed)

namespace ChoicesHold
variable (h : ChoicesHold choices v) {tax x : Int}
include h

theorem left (best : bestLeft choices tax = some x) : inMoves x ≤ v.leftWall (inMoves tax) := by
  obtain ⟨c, listed, rfl⟩ := List.mem_map.mp (List.max?_mem best)
  have wall := ((h c listed).2.walls (h c listed).1 0 tax).2
  simp only [switchSum_zero, Lean.Grind.AddCommMonoid.add_zero] at wall
  simp only [inMoves_sub]; clear h; grind only

theorem right (best : bestRight choices tax = some x) : inMoves x ≤ v.rightWall (inMoves tax) := by
  obtain ⟨c, listed, rfl⟩ := List.mem_map.mp (List.max?_mem best)
  obtain ⟨listed, second⟩ := List.mem_filter.mp listed
  simpa only [switchSum_zero, Lean.Grind.AddCommMonoid.add_zero]
    using ((h c listed).2.walls (h c listed).1 0 tax).1 (by simpa using second)

theorem mean {untinted : Bool} (zero : untinted → 0 ≤ v.mean) (best : bestMean choices untinted = some x) :
    inMoves x ≤ v.mean := by
  cases untinted
  · obtain ⟨c, listed, rfl⟩ := List.mem_map.mp (List.max?_mem best)
    exact (h c (List.mem_filter.mp listed).1).2.mean (by simpa using (List.mem_filter.mp listed).2)
  · cases best; exact inMoves_zero ▸ zero rfl

end ChoicesHold

theorem Survey.starts {S : Shape} {mine theirs : Marks} {own other wins} (h : starterWins own other = some wins)
    (one : ∀ t, ChoicesHold own ((S.board t).game (mine.at t) (theirs.at t)).value)
    (two : ∀ t, ChoicesHold other ((S.board t).game (theirs.at t) (mine.at t)).value) : S.Starts mine theirs wins := by
  intro t
  simp only [starterWins, Bool.cond_eq_ite, Option.any_eq_true, decide_eq_true_eq] at h
  have positive {x : Int} (h : 0 < x) : inMoves 0 < inMoves x := Rat.not_le.mp (mt inMoves_le.mp (by omega))
  split at h
  · obtain ⟨⟨⟩, x, best, h⟩ := And.intro h ‹∃ _, _›
    exact Board.wins_of_value Shape.finite
      ((Value.wins (inMoves 0) _).1 (inMoves_zero ▸ Std.lt_of_lt_of_le (positive h) ((one t).left best)))
  obtain ⟨⟨x, best, above⟩, ⟨⟩⟩ := Option.ite_none_right_eq_some.mp h
  exact Board.loses_of_value Shape.finite ((Value.wins _ _).2 (Std.lt_of_lt_of_le (positive above) ((two t).right best)))

theorem Value.IsCold.later {s t : Rat} (h : v.IsCold s) (high : s ≤ t) : v.IsCold t :=
  Rat.le_trans (v.leftWall_slope high).1 (Rat.le_trans h (v.rightWall_slope high).1)

theorem Bound.coldFrom_sound {one other : Bound} {switches switches' tax} (h : one.coldFrom other = some tax)
    (left : one.Holds switches v) (right : other.Holds switches' (-v)) : v.IsCold (inMoves tax) := by
  simp only [Bound.coldFrom, Option.ite_none_right_eq_some, Bool.and_eq_true, Bool.not_eq_true', decide_eq_true_eq,
    Option.some.injEq] at h
  obtain ⟨⟨⟨⟨⟨second, second'⟩, none⟩, none'⟩, room⟩, same⟩ := h
  have ⟨positive, enough⟩ : 0 ≤ tax ∧
      0 ≤ one.value - max 0 (one.tax - tax) + (other.value - max 0 (other.tax - tax)) := by
    clear none none'; split at same <;> omega
  rw [← inMoves_le] at positive enough
  simp only [inMoves_zero, inMoves_add, inMoves_sub, inMoves_max] at positive enough
  have left := left.scaffold second none _ positive
  have right := right.scaffold second' none' _ positive
  simp only [IsCold, leftWall_neg, rightWall_neg] at left right ⊢
  generalize max 0 (inMoves one.tax - _) = a, max 0 (inMoves other.tax - _) = b at left right enough
  clear same room none none'; grind only

/-- Each part and its twin add up to at least 0. So if all of them add up to at most 0, each twin is the negative. -/
theorem coldFrom_sound {parts : List Twins} {tax} {k : Int} (hold : ∀ T ∈ tables, T.Holds) (h :
    coldFrom tables parts = some tax)
    (cancel : ∀ twins ∈ parts, 0 ≤ twins.left.segment.value t + twins.right.segment.value t) :
    let (left, right) := (Component.sum t (parts.map (·.left)) (int k), Component.sum t (parts.map (·.right)) (int (-k)))
    0 ≤ left + right ∧ (left + right ≤ 0 → left.IsCold (inMoves tax)) := by
  induction parts generalizing tax with
  | nil =>
    cases h
    refine ⟨show 0 ≤ int k + int (-k) by rw [int_neg]; add_up [], fun _ => ?_⟩
    show (int k).leftWall _ ≤ (int k).rightWall _
    have := rightWall_neg 0 (int k)
    rw [← int_neg, rightWall_int Rat.le_refl, Rat.intCast_neg] at this
    rw [inMoves_zero, rightWall_int Rat.le_refl]; generalize (k : Rat) = k at this; clear cancel hold; grind only
  | cons twins parts ih =>
    simp only [coldFrom, Option.bind_eq_bind, Option.bind_eq_some_iff, Option.pure_def, Option.some.injEq] at h
    obtain ⟨own, first, rest, later, rfl⟩ := h
    obtain ⟨others, cold⟩ := ih later fun _ listed => cancel _ (.tail _ listed)
    have pair := cancel _ (.head _)
    simp only [Component.sum, List.map_cons, List.foldr_cons, inMoves_max] at others cold ⊢
    clear ih cancel
    refine ⟨by add_up [others, pair], fun total =>
      .add ((cold (by add_up [total, pair])).later (right_le_max ..)) (.later ?_ (left_le_max ..))⟩
    have negative : twins.right.segment.value t = -twins.left.segment.value t :=
      Std.le_antisymm (by add_up [total, others]) (by add_up [pair])
    have found := List.min?_mem first
    simp only [List.mem_flatMap, List.mem_filterMap] at found
    obtain ⟨one, ⟨⟨T, i⟩, listed, left⟩, other, ⟨⟨T', i'⟩, listed', right⟩, h⟩ := found
    exact Bound.coldFrom_sound h (Segment.bounds_hold (hold T (List.fst_mem_of_mem_zipIdx listed)) _ t _ left)
      (negative ▸ Segment.bounds_hold (hold T' (List.fst_mem_of_mem_zipIdx listed')) _ t _ right)

theorem Survey.hotUntil_sound {tax x : Int} {left right mean mean' : Option Int} (h :
    x ∈ hotUntil tax left right mean mean')
    (hl : ∀ y ∈ left, inMoves y ≤ v.leftWall (inMoves tax)) (hr : ∀ y ∈ right, inMoves y ≤ (-v).leftWall (inMoves tax))
    (hm : ∀ y ∈ mean, inMoves y ≤ v.mean) (hm' : ∀ y ∈ mean', inMoves y ≤ (-v).mean) {s} (low : s < inMoves x) :
    v.rightWall s < v.leftWall s := by
  obtain ⟨beyond, listed, rfl⟩ := List.mem_map.mp h
  clear h
  obtain ⟨h, positive⟩ := List.mem_filter.mp listed
  clear listed
  replace positive : inMoves 0 < inMoves beyond := Rat.not_le.mp (mt inMoves_le.mp (by simpa using positive))
  have far : v.mean + inMoves beyond ≤ v.leftWall (inMoves tax) ∨ v.rightWall (inMoves tax) + inMoves beyond ≤ v.mean ∨
      v.rightWall (inMoves tax) + inMoves beyond + inMoves beyond ≤ v.leftWall (inMoves tax) := by
    simp only [List.mem_filterMap, List.mem_cons, List.not_mem_nil, or_false, id, exists_eq_right] at h
    replace h := h.imp Eq.symm (Or.imp Eq.symm Eq.symm)
    simp only [Option.bind_eq_bind, Option.bind_eq_some_iff, Option.pure_def, Option.some.injEq] at h
    simp only [leftWall_neg, mean_neg] at hr hm'
    obtain ⟨a, ha, b, hb, rfl⟩ | ⟨a, ha, b, hb, rfl⟩ | ⟨a, ha, b, hb, half⟩ := h
    · have := And.intro (hl a ha) (hm' b hb); clear hl hr hm hm' low; rw [inMoves_add]; grind only
    · have := And.intro (hr a ha) (hm b hb); clear hl hr hm hm' low; rw [inMoves_add]; grind only
    · have twice := inMoves_le.mpr (show beyond + beyond ≤ a + b by omega)
      have := And.intro (hl a ha) (hr b hb); clear hl hr hm hm' low half; simp only [inMoves_add] at twice; grind only
  have := And.intro (v.rightWall_le_mean s) (v.mean_le_leftWall s)
  simp only [inMoves_add, inMoves_zero] at low positive
  clear hl hr hm hm' h
  rcases Rat.le_total (a := s) (b := inMoves tax) with h | h <;>
    have := And.intro (v.leftWall_slope h) (v.rightWall_slope h) <;> grind only

def SegmentsAreSound := ∀ (tables : List SegmentTable) (s : Survey) (S : Shape),
  (∀ T ∈ tables, T.Holds) → s.fits S → (s.findings tables).Hold S

theorem segments_are_sound : SegmentsAreSound := by
  intro tables s S hold h
  simp only [Survey.fits, Bool.and_eq_true, List.all_eq_true] at h
  obtain ⟨⟨⟨symmetric, leftFits⟩, rightFits⟩, cancel⟩ := h
  have left t := View.fits_sound leftFits symmetric t
  have right t := View.fits_sound rightFits symmetric t
  have one t : ChoicesHold (s.left.choices tables) ((S.board t).game (S.left.at t) (S.right.at t)).value :=
    Shape.game_value symmetric .. ▸ s.left.choices_hold hold (left t)
  have other t : ChoicesHold (s.right.choices tables) ((S.board t).game (S.right.at t) (S.left.at t)).value :=
    Shape.game_value symmetric .. ▸ s.right.choices_hold hold (right t)
  refine ⟨fun _ h => Survey.starts h one other, fun _ h => Survey.starts h other one, fun t => ?_⟩
  replace ⟨left, right⟩ := And.intro (left t) (right t)
  rw [S.setting.value_swap symmetric] at right
  replace ⟨one, other⟩ := And.intro (s.left.choices_hold hold left) (s.right.choices_hold hold right)
  have mean y := one.mean (x := y) (View.untinted_mean · left)
  have mean' y := other.mean (x := y) (View.untinted_mean · right)
  simp only [← leftWall_value, ← rightWall_value, ← mean_value, Shape.game_value symmetric]
  rw [← Shape.setting]
  generalize S.setting.value t = v at *
  refine ⟨fun tax positive low => ?_, fun _ found tax high => ?_, fun _ found => ?_, fun _ found => ?_⟩
  · simp only [Survey.findings] at low
    generalize best : List.max? (α := Int) _ = x at low
    obtain _ | x := x
    · exact absurd positive (Rat.not_le.mpr (by simpa using low))
    obtain ⟨_, -, hot⟩ := List.mem_flatMap.mp (List.max?_mem best)
    exact Rat.ne_of_gt (Survey.hotUntil_sound hot (fun _ => one.left) (fun _ => other.left) mean mean' low)
  · obtain ⟨x, best, rfl⟩ := Option.map_eq_some_iff.mp found
    refine Rat.le_antisymm (IsCold.later ?_ high) (Rat.le_trans (v.rightWall_le_mean _) (v.mean_le_leftWall _))
    obtain parts | walls := List.mem_append.mp (List.min?_mem best)
    · have spare : s.right.spare = -s.left.spare := by
        simp only [View.spare, Survey.left, Survey.right]
        induction s.spares with
        | nil => rfl
        | cons isHers _ ih => cases isHers <;> simp only [List.map_cons, List.sum_cons, ih] <;> simp <;> omega
      have ⟨total, cold⟩ := coldFrom_sound (t := t) (k := s.left.spare) hold (Option.mem_toList.mp parts)
          fun twins listed => by
        have h := cancel twins listed
        simp only [Twins.cancel, Bool.and_eq_true] at h
        simp only [View.fits, Survey.left, Survey.right, Bool.and_eq_true, List.all_map, List.all_eq_true]
          at leftFits rightFits
        have paired := Copying.isPairing_sound h.2 t
        simp only [List.map, List.sum_cons, List.sum_nil, Setting.value_swap _ h.1.1, Setting.value_swap _ h.1.2]
          at paired
        rw [Segment.value_eq (leftFits.1 _ listed), Segment.value_eq (rightFits.1 _ listed)]
        add_up [paired]
      rw [spare] at right
      change Component.sum t (s.parts.map (·.left)) _ ≤ _ at left
      change Component.sum t (s.parts.map (·.right)) _ ≤ _ at right
      exact Std.le_antisymm left (by add_up [total, right]) ▸ cold (by add_up [left, right])
    · have walls := (List.mem_filter.mp walls).2
      simp only [Option.any_eq_true, decide_eq_true_eq] at walls
      obtain ⟨a, ha, b, hb, sum⟩ := walls
      have walls := And.intro (one.right ha) (other.right hb)
      rw [← inMoves_le] at sum
      simp only [rightWall_neg, inMoves_add, inMoves_zero, IsCold] at walls sum ⊢
      exact (by grind only : ∀ a b l r : Rat, a ≤ r ∧ b ≤ -l → 0 ≤ a + b → l ≤ r) _ _ _ _ walls sum
  · obtain ⟨x, best, rfl⟩ := Option.map_eq_some_iff.mp found
    exact mean x best
  · obtain ⟨x, best, rfl⟩ := Option.map_eq_some_iff.mp found
    exact Rat.le_neg_iff.mp (mean_neg v ▸ mean' x best)

end Snort
