import Games.Switches
import Rules.Positions
import Rules.Stars
/-!
# The walls of stars

Lemma 6 is about walls: a taxed node with the cost c and the tax t says that Rₜ ≥ −c. Its rule of replies
is `Value.le_of_scaffolds`. For its rule of stars, each star is at least a switch.
-/
namespace Snort
open Classical Game Value

/-- {g − 1 | 1}, for the gain g. -/
def switch (gain : Nat) : Game := ⟨[integer (gain - 1)], [integer 1]⟩

/-- How far its walls lie from its mean. -/
def heat (t : Rat) (gain : Nat) : Rat := max 0 (gain / 2 - 1 - t)

variable {V : Type} {t : Rat} {g : Nat}

theorem switch_eq (hot : 2 ≤ g) : ∃ s : Switch, s.game = switch g ∧ s.centre = g / 2 ∧ s.temperature = g / 2 - 1 ∧
    ∀ t, s.heat t = heat t g := by
  have mean (k : Int) : (integer k).mean = k := mean_eq (int_hasMean k)
  refine ⟨⟨_, _, ⟨integer_isNumber (g - 1), integer_isNumber 1⟩, Game.mean_mono (integer_le.mpr (by omega))⟩, rfl, ?_⟩
  simp [Switch.centre, Switch.heat, Switch.temperature, heat, mean, Rat.intCast_sub, Rat.intCast_natCast]; grind

def switches : List (Star V) → Value
  | [] => 0
  | s :: rest => (switch s.gain).value + switches rest

/-- The Right wall of a sum of switches, in falling order. -/
def worth (t : Rat) : List (Star V) → Rat
  | [] => 0
  | [s] => s.gain / 2 - heat t s.gain
  | s :: s' :: rest => s.gain / 2 + s'.gain / 2 - heat t s.gain + heat t s'.gain + worth t rest

theorem worth_le (tax : 0 ≤ t) (stars : List (Star V)) (hot : ∀ s ∈ stars, 2 ≤ s.gain)
    (falling : stars.Pairwise fun s s' => s'.gain ≤ s.gain) : worth t stars ≤ (switches stars).rightWall t := by
  fun_induction worth t stars with
  | case1 => rw [switches, ← int_zero, rightWall_int tax]; simp
  | case2 s =>
    obtain ⟨x, same, centre, -, heat⟩ := switch_eq (hot s (.head _))
    rw [switches, switches, Lean.Grind.AddCommMonoid.add_zero, ← same, ← centre, ← heat]
    exact x.le_rightWall
  | case3 s s' rest ih =>
    rw [switches, switches, ← Lean.Grind.AddCommMonoid.add_assoc]
    refine Rat.le_trans ?_ (rightWall_add _ ..)
    obtain ⟨x, same, centre, temperature, heat⟩ := switch_eq (hot s (.head _))
    obtain ⟨x', same', centre', temperature', heat'⟩ := switch_eq (hot s' (by simp))
    have order := Rat.natCast_le_natCast.mpr (List.rel_of_pairwise_cons falling (.head _))
    have pair := x.pair x' tax (by grind only)
    have := ih (fun s h => hot s (by simp [h])) falling.of_cons.of_cons
    rw [same, same', centre, centre', heat, heat'] at pair
    grind only

namespace Arena
open Options
variable {A : Arena V} {L R : List V} {stars : List (Star V)}

/-- Her move at the centre takes all of his options, and after any move of his she gives up hers. -/
theorem star_value {centre g} (distinct : L.Nodup) (hers : centre ∈ L) (kills : ∀ u ∈ R, A.near centre u)
    (gain : g ≤ R.length + L.length) : (switch g).value + int (-R.length) ≤ Options.value A.near ⟨L, R⟩ := by
  suffices (switch g).value ≤ Options.value A.near ⟨L, R⟩ + int R.length by rw [int_neg]; add_up [this]
  refine le_iff.mpr ⟨List.forall_mem_singleton.mpr ?_,
    forall_add_right.mpr ⟨forall_right.mpr fun u hu => ?_, by simp; omega⟩⟩
  · refine not_le_of_left (left_add (her_move hers) _) (value_le.mpr ?_)
    have rest : int (L.erase centre).length ≤ (afterHers A.near ⟨L, R⟩ centre).value A.near :=
      Std.le_trans (count_hers A.near (distinct.erase _))
        (value_mono (by simp [distinct.mem_erase_iff, and_comm]) (by grind))
    exact Std.le_trans (int_add .. ▸ int_le.mpr (by grind)) (sum_le rest (Std.le_refl (int R.length)))
  · refine not_le_of_right (H := switch g) (.head _) (value_le.mpr ?_)
    have : (afterHis A.near ⟨L, R⟩ u).his.length < R.length :=
      List.length_filter_lt_length_iff_exists.mpr ⟨u, hu, by simp⟩
    exact Std.le_trans (int_add .. ▸ int_le.mpr (by omega))
      (sum_le (count_his A.near _ (Int.le_refl _)) (Std.le_refl (int R.length)))

theorem Stars.value (h : A.Stars L R stars) : switches stars + int (-R.length) ≤ Options.value A.near ⟨L, R⟩ := by
  induction stars generalizing L R with
  | nil => rw [switches]; add_up [count_his A.near ⟨L, R⟩ (Int.le_refl _)]
  | cons s stars ih =>
    obtain ⟨hers, kills, gain⟩ := h.whole s (by simp)
    have apart := (List.pairwise_cons.mp h.apart).1
    have rest := ih <| h.filter (List.sublist_cons_self ..)
      (fun y => ∀ u ∈ R, A.near y u → ¬ A.near s.centre u) (¬ A.near s.centre ·)
      fun t ht => by grind [apart t ht, Protects]
    have first := star_value (A := A) (L := L.filter (A.Protects R s.centre ·)) (R := R.filter (A.near s.centre ·))
      (centre := s.centre) (g := s.gain) (h.distinct.filter _) (by simpa [hers, Protects] using kills) (by simp)
      (by simpa only [List.countP_eq_length_filter] using gain)
    refine Std.le_trans (le_of_eq ?_) (Std.le_trans (sum_le first rest) (sum_le_value ?_ ?_))
    · rw [List.length_eq_countP_add_countP (l := R) (A.near s.centre ·), switches]
      simp only [List.countP_eq_length_filter, decide_eq_true_eq, Int.natCast_add, Int.neg_add, int_add]
      clear ih; grind only
    all_goals clear ih first rest gain apart; simp only [List.mem_filter, decide_eq_true_eq]; grind [Protects]

theorem Stars.rightWall (h : A.Stars L R stars) (hot : ∀ s ∈ stars, 2 ≤ s.gain) (tax : 0 ≤ t) :
    worth t stars - R.length ≤ (Options.value A.near ⟨L, R⟩).rightWall t := by
  refine Rat.le_trans ?_ (Rat.le_trans (rightWall_add _ ..) (rightWall_mono _ h.value))
  rw [rightWall_int tax, Rat.intCast_neg, Rat.intCast_natCast]
  grind [worth_le tax stars hot (h.apart.imp And.left)]

end Arena
end Snort
