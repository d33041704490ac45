import Games.Slopes
/-! # Scaffolds that do not start apart meet at a rational tax, since their corners lie on a grid -/
namespace Snort

/-- It holds for all multiples of some positive number. -/
def ForFine (P : Nat → Prop) : Prop := ∃ N > 0, ∀ K > 0, N ∣ K → P K

theorem ForFine.imp {P Q : Nat → Prop} (h : ForFine P) (imp : ∀ K, P K → Q K) : ForFine Q :=
  Exists.imp (fun _ h => ⟨h.1, fun K a b => imp K (h.2 K a b)⟩) h

theorem ForFine.and {P Q : Nat → Prop} : ForFine P → ForFine Q → ForFine fun K => P K ∧ Q K
  | ⟨M, m, p⟩, ⟨N, n, q⟩ => ⟨M * N, Nat.mul_pos m n, fun K a b =>
    ⟨p K a (Nat.dvd_trans (Nat.dvd_mul_right ..) b), q K a (Nat.dvd_trans (Nat.dvd_mul_left ..) b)⟩⟩

theorem ForFine.all {α} {P : α → Nat → Prop} {l : List α} (h : ∀ a ∈ l, ForFine (P a)) :
    ForFine fun K => ∀ a ∈ l, P a K := by
  induction l with
  | nil => exact ⟨1, by simp⟩
  | cons a l ih => exact ((h a (.head _)).and (ih fun a m => h a (.tail _ m))).imp (by simp)

def OnGrid (K : Nat) (x : Rat) : Prop := ∃ a : Int, K * x = a

theorem OnGrid.add {K x y} : OnGrid K x → OnGrid K y → OnGrid K (x + y)
  | ⟨a, _⟩, ⟨b, _⟩ => ⟨a + b, by rw [Rat.intCast_add]; grind⟩
theorem OnGrid.sub {K x y} : OnGrid K x → OnGrid K y → OnGrid K (x - y)
  | ⟨a, _⟩, ⟨b, _⟩ => ⟨a - b, by rw [Rat.intCast_sub]; grind⟩

theorem on_some_grid (x : Rat) : ForFine (OnGrid · x) := by
  refine ⟨x.den, x.den_pos, fun K _ ⟨q, multiple⟩ => ⟨q * x.num, ?_⟩⟩
  have whole : (x.num : Rat) / x.den = x := by rw [← Rat.mkRat_eq_div, Rat.mkRat_self]
  have : (x.den : Rat) ≠ 0 := by simpa using x.den_nz
  rw [multiple, Rat.natCast_mul, Rat.intCast_mul, Rat.intCast_natCast]; grind

/-- Of some functions that fall with slope at most 2 and end negative, the greatest starts negative or has a zero. -/
theorem exists_zero {α} (P : α → Prop) (d : α → Rat → Rat) {K : Nat} (fine : 0 < K)
    (grid : ∀ p t, P p → OnGrid K t → OnGrid K (d p t))
    (slope : ∀ p s t, s ≤ t → d p s ≤ d p t + 2 * (t - s)) (n : Nat) (ends : ∀ p, P p → d p (n / K) < 0) :
    (∀ p, P p → d p 0 < 0) ∨ ∃ T ≥ 0, (∀ p, P p → d p T ≤ 0) ∧ ∃ p, P p ∧ 0 ≤ d p T := by
  have positive : (0 : Rat) < K := Rat.natCast_pos.mpr fine
  obtain ⟨δ, unit, rfl'⟩ : ∃ δ : Rat, K * δ = 1 ∧ δ = (K : Rat)⁻¹ := ⟨_, Rat.mul_inv_cancel _ (by grind), rfl⟩
  have small : 0 < δ := rfl' ▸ Rat.inv_pos.mpr positive
  rw [Rat.div_def, ← rfl'] at ends; clear rfl'
  have gap {x} (h : OnGrid K x) (_ : 0 < x) : δ ≤ x := by
    obtain ⟨a, h⟩ := h
    have : 0 < a := Rat.intCast_pos.mp (h ▸ Rat.mul_pos positive ‹_›)
    exact Rat.le_of_mul_le_mul_left (by rw [unit, h]; exact Rat.intCast_le_intCast (a := 1).mpr this) positive
  have on (n : Nat) : OnGrid K (n * δ) := ⟨n, by rw [Rat.intCast_natCast]; grind⟩
  induction n with
  | zero => exact .inl (by simpa using ends)
  | succ n ih =>
    have start : 0 ≤ n * δ := Rat.mul_nonneg Rat.natCast_nonneg (Rat.le_of_lt small)
    have next : (n + 1 : Nat) * δ = n * δ + δ := by simp [Rat.natCast_add]; grind
    have after p (h : P p) := gap ((on 0).sub (grid p _ h (on (n + 1))))
    rw [next] at ends after
    simp only [Rat.natCast_ofNat, Rat.zero_mul] at after
    by_cases above : ∃ p, P p ∧ 0 < d p (n * δ)
    · obtain ⟨p, h, above⟩ := above
      refine .inr ⟨n * δ + δ / 2, by clear slope; grind, fun q h => ?_, p, h, ?_⟩
      · have := And.intro (slope q (n * δ + δ / 2) (n * δ + δ)) (And.intro (after q h) (ends q h))
        clear grid slope ih after on gap; grind
      · have := And.intro (slope p (n * δ) (n * δ + δ / 2)) (gap (grid p _ h (on n)) above)
        clear grid slope ih after on gap; grind
    by_cases zero : ∃ p, P p ∧ 0 ≤ d p (n * δ)
    · exact .inr ⟨n * δ, start, fun p h => Rat.not_lt.mp fun lt => above ⟨p, h, lt⟩, zero⟩
    · exact ih fun p h => Rat.not_le.mp fun le => zero ⟨p, h, le⟩

namespace Game

theorem walls_on_grid (G : Game) :
    ForFine fun K => ∀ t, OnGrid K t → OnGrid K (G.leftWall t) ∧ OnGrid K (G.rightWall t) := by
  induction G using induction with | _ G left right
  refine (((ForFine.all left).and (.all right)).and (on_some_grid G.mean)).imp
    fun K ⟨⟨left, right⟩, mean⟩ t tax => ⟨?_, ?_⟩
  · rcases leftWall_cases G t with h | ⟨X, option, h⟩
    · exact h ▸ mean
    · exact h ▸ (left X option t tax).2.sub tax
  · rcases rightWall_cases G t with h | ⟨X, option, h⟩
    · exact h ▸ mean
    · exact h ▸ (right X option t tax).1.add tax

theorem scaffolds_meet (G : Game) : (∀ a ∈ G.left, ∀ b ∈ G.right, a.rightWall 0 < b.leftWall 0) ∨
    ∃ T ≥ 0, ∃ x, (∀ a ∈ G.left, a.rightWall T ≤ x + T) ∧ (∀ b ∈ G.right, x - T ≤ b.leftWall T) ∧
      (∃ a ∈ G.left, x + T ≤ a.rightWall T) ∧ ∃ b ∈ G.right, b.leftWall T ≤ x - T := by
  have high (a b : Game) : ForFine fun K => a.mean - b.mean < 2 * K := by
    obtain ⟨n, _⟩ := exists_nat_above ((a.mean - b.mean) / 2)
    refine ⟨n + 1, by omega, fun K a b => ?_⟩
    have := Rat.natCast_le_natCast.mpr (Nat.le_of_succ_le (Nat.le_of_dvd a b))
    grind
  obtain ⟨K, fine, h⟩ := ((ForFine.all (l := G.left) fun X _ => walls_on_grid X).and
    (.all (l := G.right) fun X _ => walls_on_grid X)).and
    (.all (l := G.left) fun a _ => .all (l := G.right) fun b _ => high a b)
  obtain ⟨⟨left, right⟩, high⟩ := h K fine (Nat.dvd_refl K)
  refine (exists_zero (fun p : Game × Game => p.1 ∈ G.left ∧ p.2 ∈ G.right)
    (fun p t => p.1.rightWall t - p.2.leftWall t - t - t) fine
    (fun p t h tax => (((left _ h.1 t tax).2.sub (right _ h.2 t tax).1).sub tax).sub tax)
    (fun p s t h => by grind [slopes p.1 h, slopes p.2 h]) (K * K) fun p h => ?_).imp
    (fun apart a ha b hb => by grind [apart (a, b) ⟨ha, hb⟩]) ?_
  · rw [Rat.natCast_mul, Rat.mul_div_cancel (by simp; omega)]
    grind [high _ h.1 _ h.2, rightWall_le_mean p.1 K, mean_le_leftWall p.2 K]
  · intro ⟨T, tax, all, (a, b), ⟨ha, hb⟩, _⟩
    exact ⟨T, tax, b.leftWall T + T, fun a h => by grind [all (a, b) ⟨h, hb⟩],
      fun b h => by grind [all (a, b) ⟨ha, h⟩], ⟨a, ha, by grind⟩, b, hb, by grind⟩

end Game
end Snort
