import Games.Walls
/-! # The walls of a number, of a switch, and of two switches -/
namespace Snort
open Game Value

variable {t : Rat}

theorem Game.IsNumber.rightWall {N} (number : IsNumber N) (tax : 0 ≤ t) : N.value.rightWall t = N.mean := by
  have ⟨_, _, above, _, _⟩ := number
  rw [rightWall_value]
  exact Rat.le_antisymm (N.rightWall_le_mean t) (Game.le_rightWall.mpr ⟨Rat.le_refl, fun X option => by
    grind [Game.mean_mono (above X option), X.mean_le_leftWall t]⟩)

/-- {high | low}, for two numbers. -/
structure Switch where
  high : Game
  low : Game
  numbers : IsNumber high ∧ IsNumber low
  hot : low.mean ≤ high.mean

namespace Switch
noncomputable section
variable (s : Switch)

def game : Game := ⟨[s.high], [s.low]⟩
def centre : Rat := (s.high.mean + s.low.mean) / 2
def temperature : Rat := (s.high.mean - s.low.mean) / 2

/-- How far its walls lie from its centre. -/
def heat (t : Rat) : Rat := max 0 (s.temperature - t)

theorem after_low : s.low.mean ≤ s.low.value.leftWall t := mean_value ▸ Value.mean_le_leftWall ..

theorem le_mean : s.centre ≤ s.game.value.mean := by
  have tax : 0 ≤ s.temperature := by grind [temperature, s.hot]
  refine Rat.le_trans (le_of_scaffolds (G := s.game) tax (.head _) ?_ (List.forall_mem_singleton.mpr ?_))
    (Value.rightWall_le_mean ..)
  · rw [s.numbers.1.rightWall tax]; grind [centre, temperature]
  · exact Rat.le_trans (by grind [centre, temperature]) s.after_low

theorem le_leftWall (tax : 0 ≤ t) : s.centre + s.heat t ≤ s.game.value.leftWall t := by
  have move := Value.left_move (G := s.game) t (.head _)
  rw [s.numbers.1.rightWall tax] at move
  grind [heat, centre, temperature, s.le_mean, s.game.value.mean_le_leftWall t]

theorem le_rightWall : s.centre - s.heat t ≤ s.game.value.rightWall t :=
  Value.le_rightWall (by grind [heat, s.le_mean])
    (List.forall_mem_singleton.mpr (Rat.le_trans (by grind [heat, centre, temperature]) s.after_low))

/-- He takes one of the two, and she the other. -/
theorem pair (s s' : Switch) (tax : 0 ≤ t) (hotter : s'.temperature ≤ s.temperature) :
    s.centre + s'.centre - s.heat t + s'.heat t ≤ (s.game.value + s'.game.value).rightWall t := by
  have rest (s s' : Switch) : s.centre + s.heat t + s'.low.mean ≤ (s.game.value + s'.low.value).leftWall t := by
    have := leftWall_add t s.game.value s'.low.value
    rw [s'.numbers.2.rightWall tax] at this; grind [s.le_leftWall tax]
  refine Value.le_rightWall (G := s.game + s'.game) ?_
    (forall_add_right.mpr ⟨List.forall_mem_singleton.mpr ?_, List.forall_mem_singleton.mpr ?_⟩)
  · rw [value_add, Value.mean_add]; clear rest; grind [heat, s.le_mean, s'.le_mean]
  · rw [value_add, Lean.Grind.AddCommMonoid.add_comm s.low.value]
    refine Rat.le_trans ?_ (rest s' s); clear rest; grind [heat, centre, temperature]
  · refine Rat.le_trans ?_ (rest s s'); clear rest; grind [heat, centre, temperature]

end
end Switch
end Snort
