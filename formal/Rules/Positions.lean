import Games.Walls
/-! # The value of a position, from each player's options. She is Left -/
namespace Snort
open Classical Game Value

structure Options (V : Type) where
  hers : List V
  his : List V

namespace Options
noncomputable section

-- `near y u` says that her option `y` and his option `u` take each other away.
variable {V W : Type} (near : V → V → Prop) (P : Options V)

def afterHers (y : V) : Options V := ⟨P.hers.filter (· ≠ y), P.his.filter (¬ near y ·)⟩
def afterHis (u : V) : Options V := ⟨P.hers.filter (¬ near · u), P.his.filter (· ≠ u)⟩
def size : Nat := P.hers.length + P.his.length
def swap : Options V := ⟨P.his, P.hers⟩

variable {near P} {x y u : V}

@[simp, grind =] theorem hers_afterHers : x ∈ (P.afterHers near y).hers ↔ x ∈ P.hers ∧ x ≠ y := by simp [afterHers]
@[simp, grind =] theorem his_afterHers : x ∈ (P.afterHers near y).his ↔ x ∈ P.his ∧ ¬ near y x := by simp [afterHers]
@[simp, grind =] theorem hers_afterHis : x ∈ (P.afterHis near u).hers ↔ x ∈ P.hers ∧ ¬ near x u := by simp [afterHis]
@[simp, grind =] theorem his_afterHis : x ∈ (P.afterHis near u).his ↔ x ∈ P.his ∧ x ≠ u := by simp [afterHis]

theorem afterHers_smaller (h : y ∈ P.hers) : (P.afterHers near y).size < P.size :=
  Nat.add_lt_add_of_lt_of_le (List.length_filter_lt_length_iff_exists.mpr ⟨y, h, by simp⟩) (List.length_filter_le ..)
theorem afterHis_smaller (h : u ∈ P.his) : (P.afterHis near u).size < P.size :=
  Nat.add_lt_add_of_le_of_lt (List.length_filter_le ..) (List.length_filter_lt_length_iff_exists.mpr ⟨u, h, by simp⟩)

def game (near : V → V → Prop) (P : Options V) : Game :=
  ⟨P.hers.map fun y => game near (P.afterHers near y), P.his.map fun u => game near (P.afterHis near u)⟩
termination_by P.size
decreasing_by
  · exact afterHers_smaller ‹_›
  · exact afterHis_smaller ‹_›

abbrev value (near : V → V → Prop) (P : Options V) : Value := (P.game near).value

@[elab_as_elim] theorem induction (near : V → V → Prop) {motive : Options V → Prop} (P)
    (step : ∀ P : Options V, (∀ y ∈ P.hers, motive (P.afterHers near y)) →
      (∀ u ∈ P.his, motive (P.afterHis near u)) → motive P) : motive P :=
  step P (fun _ _ => induction near _ step) fun _ _ => induction near _ step
termination_by P.size
decreasing_by
  · exact afterHers_smaller ‹_›
  · exact afterHis_smaller ‹_›

theorem game_left : (P.game near).left = P.hers.map fun y => (P.afterHers near y).game near := by rw [game]
theorem game_right : (P.game near).right = P.his.map fun u => (P.afterHis near u).game near := by rw [game]

theorem her_move (h : y ∈ P.hers) : (P.afterHers near y).game near ∈ (P.game near).left :=
  game_left ▸ List.mem_map.mpr ⟨y, h, rfl⟩
theorem his_move (h : u ∈ P.his) : (P.afterHis near u).game near ∈ (P.game near).right :=
  game_right ▸ List.mem_map.mpr ⟨u, h, rfl⟩

theorem forall_left {Q : Game → Prop} :
    (∀ X ∈ (P.game near).left, Q X) ↔ ∀ y ∈ P.hers, Q ((P.afterHers near y).game near) := by
  rw [game_left, List.forall_mem_map]
theorem forall_right {Q : Game → Prop} :
    (∀ X ∈ (P.game near).right, Q X) ↔ ∀ u ∈ P.his, Q ((P.afterHis near u).game near) := by
  rw [game_right, List.forall_mem_map]

theorem value_swap (near) (P : Options V) : P.swap.value (fun y u => near u y) = -P.value near := by
  refine congrArg Game.value (show _ = -P.game near from ?_)
  induction P using induction near with | _ P hers his
  apply Game.ext
  · rw [neg_left, game_left, game_right, List.map_map]; exact List.map_congr_left his
  · rw [neg_right, game_left, game_right, List.map_map]; exact List.map_congr_left hers

/-- `f` finds each option of hers in `P` again in `Q`, and each of his in `Q` comes by `f` from one in `P`. -/
theorem value_le_image {near' : W → W → Prop} {Q : Options W} (f : V → W)
    (hers : ∀ y ∈ P.hers, f y ∈ Q.hers) (his : ∀ w ∈ Q.his, ∃ u ∈ P.his, f u = w)
    (distinct : ∀ y ∈ P.hers, ∀ x ∈ P.hers, f x = f y → x = y)
    (edges : ∀ y ∈ P.hers, ∀ u ∈ P.his, f u ∈ Q.his → (near' (f y) (f u) ↔ near y u)) :
    P.value near ≤ Q.value near' := by
  induction P using induction near generalizing Q with | _ P afterHers afterHis
  refine le_iff.mpr ⟨forall_left.mpr fun y hy => ?_, forall_right.mpr fun w hw => ?_⟩
  · refine not_le_of_left (her_move (hers y hy)) (afterHers y hy ?_ (fun w hw => ?_) ?_ ?_)
    case refine_2 => obtain ⟨u, _, rfl⟩ := his w (by grind); exact ⟨u, by grind, rfl⟩
    all_goals clear afterHers afterHis his; grind
  · obtain ⟨u, hu, rfl⟩ := his w hw
    refine not_le_of_right (his_move hu) (afterHis u hu ?_ (fun w hw => ?_) ?_ ?_)
    case refine_2 => obtain ⟨u, _, rfl⟩ := his w (by grind); exact ⟨u, by grind, rfl⟩
    all_goals clear afterHers afterHis his; grind

/-- One hand tied. -/
theorem value_mono {Q : Options V} (hers : ∀ y ∈ P.hers, y ∈ Q.hers) (his : ∀ u ∈ Q.his, u ∈ P.his) :
    P.value near ≤ Q.value near :=
  value_le_image id hers (fun u h => ⟨u, his u h, rfl⟩) (by simp) (by simp)

/-- She has the options of two parts, and each option of his lies in one and leaves the other alone. -/
theorem sum_le_value {A B : Options V} (hers : ∀ y, (y ∈ A.hers → y ∈ P.hers ∧ y ∉ B.hers) ∧ (y ∈ B.hers → y ∈ P.hers))
    (his : ∀ u ∈ P.his, (u ∈ A.his ∧ ∀ y ∈ B.hers, ¬ near y u) ∨ (u ∈ B.his ∧ ∀ y ∈ A.hers, ¬ near y u)) :
    A.value near + B.value near ≤ P.value near := by
  induction P using induction near generalizing A B with | _ P afterHers afterHis
  refine le_iff.mpr ⟨forall_add_left.mpr ⟨forall_left.mpr fun y hy => ?_, forall_left.mpr fun y hy => ?_⟩,
    forall_right.mpr fun u hu => (his u hu).elim (fun h => ?_) fun h => ?_⟩
  · refine not_le_of_left (her_move ((hers y).1 hy).1) (afterHers y ((hers y).1 hy).1 ?_ ?_)
    all_goals clear afterHers afterHis; grind
  · refine not_le_of_left (her_move ((hers y).2 hy)) (afterHers y ((hers y).2 hy) ?_ ?_)
    all_goals clear afterHers afterHis; grind
  · refine not_le_of_right (right_add (his_move h.1) _) (afterHis u hu ?_ ?_)
    all_goals clear afterHers afterHis; grind
  · refine not_le_of_right (add_right_mem _ (his_move h.1)) (afterHis u hu ?_ ?_)
    all_goals clear afterHers afterHis; grind

/-- At worst, his options are spare moves. -/
theorem count_his (near) (P : Options V) {k : Int} (h : k ≤ -P.his.length) : int k ≤ P.value near := by
  induction P using induction near generalizing k with | _ P _ afterHis
  refine le_iff.mpr ⟨by simp; omega, forall_right.mpr fun u hu => ?_⟩
  have : (P.afterHis near u).his.length < P.his.length :=
    List.length_filter_lt_length_iff_exists.mpr ⟨u, hu, by simp⟩
  exact not_le_of_right (mem_integer_right.mpr ⟨by omega, rfl⟩) (afterHis u hu (by omega))

theorem count_hers (near) {Y : List V} (distinct : Y.Nodup) : int Y.length ≤ value near ⟨Y, []⟩ := by
  induction Y with
  | nil => exact count_his near _ (by simp)
  | cons y Y ih =>
    refine le_iff.mpr ⟨fun X option => ?_, forall_right.mpr nofun⟩
    obtain ⟨-, rfl⟩ := mem_integer_left.mp option
    exact not_le_of_left (her_move (.head _)) (value_le.mpr <| Std.le_trans (int_le.mpr (by simp))
      (Std.le_trans (ih (by grind)) (value_mono (by grind) (by simp))))

/-- The position is `Q`, with more options for her and with spare moves: `X` are his and `Y` hers. -/
theorem cover {Q : Options V} (X Y : List V) (hers : ∀ y ∈ Q.hers, y ∈ P.hers)
    (his : ∀ u ∈ P.his, u ∈ Q.his ∨ u ∈ X ∧ ∀ y ∈ Q.hers, ¬ near y u) (distinct : Y.Nodup)
    (free : ∀ y ∈ Y, y ∈ P.hers ∧ y ∉ Q.hers ∧ ∀ u ∈ P.his, ¬ near y u) :
    Q.value near + int (Y.length - X.length) ≤ P.value near := by
  have one : Q.value near + value near ⟨[], X⟩ ≤ value near ⟨Q.hers, P.his⟩ := sum_le_value (by simp) (by grind)
  have other : value near ⟨Q.hers, P.his⟩ + value near ⟨Y, []⟩ ≤ P.value near := sum_le_value (by grind) (by grind)
  rw [Int.sub_eq_add_neg, int_add]
  add_up [one, other, count_hers near distinct, count_his near ⟨[], X⟩ (Int.le_refl _)]

/-- Lemma 1, for him: he answers `y` with `p y`. -/
theorem value_le_zero (p : V → V) (answer : ∀ y ∈ P.hers, p y ∈ P.his ∧ ¬ near y (p y))
    (paired : ∀ x ∈ P.hers, ∀ y ∈ P.hers, (p x = p y → x = y) ∧ (near x (p y) → near y (p x))) :
    P.value near ≤ 0 := by
  induction size : P.size using Nat.strongRecOn generalizing P with | _ _ ih
  refine le_iff.mpr ⟨forall_left.mpr fun y hy => ?_, by simp⟩
  have legal : p y ∈ (P.afterHers near y).his := his_afterHers.mpr (answer y hy)
  refine not_le_of_right (his_move legal)
    (ih _ (size ▸ Nat.lt_trans (afterHis_smaller legal) (afterHers_smaller hy)) (fun x hx => ?_) (fun x hx z hz =>
      ?_) rfl)
  all_goals simp only [hers_afterHis, hers_afterHers, his_afterHis, his_afterHers] at *
  · have := answer x hx.1.1
    have := paired y hy x hx.1.1
    clear ih answer paired; grind
  · exact paired x hx.1.1 z hz.1.1

theorem value_eq_image {near' : W → W → Prop} {Q : Options W} (f : V → W) (distinct : ∀ x y, f x = f y → x = y)
    (hers : ∀ w, w ∈ Q.hers ↔ ∃ y ∈ P.hers, f y = w) (his : ∀ w, w ∈ Q.his ↔ ∃ u ∈ P.his, f u = w)
    (edges : ∀ y ∈ P.hers, ∀ u ∈ P.his, near' (f y) (f u) ↔ near y u) : P.value near = Q.value near' := by
  have back : P.swap.value (fun y u => near u y) ≤ Q.swap.value fun y u => near' u y :=
    value_le_image f (fun u h => (his _).mpr ⟨u, h, rfl⟩) (fun w => (hers w).mp) (fun y _ x _ => distinct x y)
      fun u hu y hy _ => edges y hy u hu
  rw [value_swap, value_swap] at back
  exact Std.le_antisymm (value_le_image f (fun y h => (hers _).mpr ⟨y, h, rfl⟩) (fun w => (his w).mp)
    (fun y _ x _ => distinct x y) fun y hy u hu _ => edges y hy u hu) (by add_up [back])

theorem value_swap_of_symm (symm : ∀ y u, near y u → near u y) (P : Options V) : P.swap.value near = -P.value near := by
  rw [← value_swap]
  exact congrArg (value · _) (by funext y u; exact propext ⟨symm y u, symm u y⟩)

/-- Dominance: he does no worse by a move that kills all that another does. -/
theorem afterHis_le {u u'} (hu : u ∈ P.his) (self : near u u) (more : ∀ y ∈ P.hers, near y u → near y u') :
    (P.afterHis near u').value near ≤ (P.afterHis near u).value near := by
  refine value_le_image (fun x => if x = u then u' else x) (by grind) (fun w _ => ?_) (by grind) (by grind)
  exact ⟨if w = u' then u else w, by grind, by grind⟩

/-- `f` renames the vertices. -/
structure Renames (f : V → W) (near : V → V → Prop) (P : Options V) (near' : W → W → Prop) (Q : Options W) : Prop where
  distinct : ∀ x y, f x = f y → x = y
  onto : ∀ w, ∃ x, f x = w
  edges : ∀ x y, near' (f x) (f y) ↔ near x y
  hers : ∀ x, f x ∈ Q.hers ↔ x ∈ P.hers
  his : ∀ x, f x ∈ Q.his ↔ x ∈ P.his

variable {f : V → W} {near' : W → W → Prop} {Q : Options W}

theorem Renames.afterHis (h : Renames f near P near' Q) (u) :
    Renames f near (P.afterHis near u) near' (Q.afterHis near' (f u)) :=
  { h with hers := by simp [h.hers, h.edges], his := by grind [h.his, h.distinct] }

theorem Renames.value (h : Renames f near P near' Q) : P.value near = Q.value near' := by
  refine value_eq_image f h.distinct (fun w => ?_) (fun w => ?_) fun y _ u _ => h.edges y u
  all_goals obtain ⟨x, rfl⟩ := h.onto w; grind [h.hers, h.his]

end
end Options
end Snort
