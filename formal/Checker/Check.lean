import Checker.Layout
/-! # The checker, and the theorem that what it accepts is true -/
namespace Snort

/-- A certificate's win, with all that `check` would otherwise have to search for. Nothing in it is trusted. -/
structure Win where
  firstMove : Option Spot
  layout : Layout
  /-- The start of the finite game. -/
  hers : Mask
  his : Mask
  strategy : Strategy

/-- With no `rightFirst`, the two players must have the same marks. -/
structure Evidence where
  leftFirst : Win
  rightFirst : Option Win

namespace Win
variable (w : Win) (S : Shape)

def beats (his hers : Marks) : Bool :=
  w.layout.fits S && w.layout.starts S (S.barred hers his) (S.barred his hers) w.hers w.his &&
  w.layout.table.wins w.strategy ⟨w.hers, w.his, 0⟩

/-- Whether it shows that the starter wins, or with `starterWins = false` that she loses. -/
def shows (starter other : Marks) (starterWins : Bool) : Bool :=
  match w.firstMove with
  | none => !starterWins && w.beats S starter other
  | some v => starterWins && S.allows (S.barred starter other) v.row (.point v.column) &&
      w.beats S other { starter with stones := v :: starter.stones }

variable {w S} (symmetric : S.symmetric) (t : Steps)
include symmetric

theorem beats_sound {his hers} (h : w.beats S his hers) : Loses (S.board t) (his.at t) (hers.at t) := by
  simp only [beats, Bool.and_eq_true] at h
  obtain ⟨⟨fits, starts⟩, wins⟩ := h
  obtain ⟨A, d, won⟩ := Table.wins_sound wins
  have won := (Layout.isWindow (t := t) fits d).won (Shape.near_symm symmetric) won
    (Layout.standsFor fits d starts)
  refine loses_of_won .site (fun _ _ => Vertex.site.inj) (Shape.near_iff symmetric) won Shape.finite
    (fun _ => (Shape.legal_iff symmetric).mpr) fun v legal => ?_
  obtain ⟨p, -, rfl⟩ := legal.1
  exact ⟨p, (Shape.legal_iff symmetric).mp legal, rfl⟩

theorem shows_sound {starter other starterWins} (h : w.shows S starter other starterWins) :
    (bif starterWins then Wins else Loses) (S.board t) (starter.at t) (other.at t) := by
  unfold shows at h
  split at h <;> simp only [Bool.and_eq_true, Bool.not_eq_true'] at h
  · exact h.1 ▸ beats_sound symmetric t h.2
  · exact h.1.1 ▸ Wins.move _
      ((Shape.legal_iff symmetric).mpr (Shape.allows_sound h.1.2 (Span.has_point.mpr rfl)))
      (beats_sound symmetric t h.2)

end Win

def Outcome.leftWinsFirst (o : Outcome) : Bool := o = .N || o = .L
def Outcome.rightWinsFirst (o : Outcome) : Bool := o = .N || o = .R

def check (c : Claim) (e : Evidence) : Bool :=
  let S := c.shape
  S.symmetric && e.leftFirst.shows S S.left S.right c.outcome.leftWinsFirst &&
  match e.rightFirst with
  | some w => w.shows S S.right S.left c.outcome.rightWinsFirst
  | none => S.left = S.right && c.outcome.leftWinsFirst == c.outcome.rightWinsFirst

def CheckerIsSound := ∀ (c : Claim) (e : Evidence), check c e → c.Holds

theorem checker_is_sound : CheckerIsSound := by
  intro ⟨S, outcome⟩ e h t
  simp only [check, Bool.and_eq_true] at h
  obtain ⟨⟨symmetric, left⟩, right⟩ := h
  replace left := Win.shows_sound symmetric t left
  replace right :
      (bif outcome.rightWinsFirst then Wins else Loses) (S.board t) (S.right.at t) (S.left.at t) := by
    split at right
    · exact Win.shows_sound symmetric t right
    · simp only [Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq] at right
      simpa only [right] using left
  cases outcome <;> exact ⟨left, right⟩

end Snort
