import Checker.Induction
import Checker.Pairing
/-! # The checker, and the theorem that what it accepts is true -/
namespace Snort

/-- How she wins when he is to move. -/
inductive Defence
  | window (game : FiniteGame)
  | induction (game : FiniteGame) (handover : Handover)
  | pairing (pairing : Pairing)

/-- A certificate's win, with all that `check` would otherwise have to search for. Nothing in it is trusted. -/
structure Win where
  firstMove : Option Spot
  defence : Defence

/-- With no `rightFirst`, the two players must have the same marks. -/
structure Evidence where
  leftFirst : Win
  rightFirst : Option Win

namespace Win
variable (w : Win) (S : Shape)

def beats (his hers : Marks) : Bool :=
  let Q : Setting := ⟨S, S.barred hers his, S.barred his hers⟩
  match w.defence with
  | .window game => game.start.spare = 0 && game.wins Q
  | .induction game handover => game.wins (Q.without handover.handed) && handover.wins Q (-game.start.spare)
  | .pairing pairing => Q.isPairing pairing

/-- Whether it shows that the starter wins, or with `starterWins = false` that she loses. -/
def shows (starter other : Marks) (starterWins : Bool) : Bool :=
  match w.firstMove with
  | none => !starterWins && w.beats S starter other
  | some v => starterWins && S.allows (S.barred starter other) v.row (.point v.column) &&
      w.beats S other { starter with stones := v :: starter.stones }

variable {w S} (symmetric : S.symmetric) (t : Steps)
include symmetric

theorem beats_sound {his hers} (h : w.beats S his hers) : Loses (S.board t) (his.at t) (hers.at t) := by
  have won : Setting.Won ⟨S, S.barred hers his, S.barred his hers⟩ symmetric t 0 := by
    unfold beats at h
    split at h <;> try simp only [Bool.and_eq_true, decide_eq_true_eq] at h
    · exact h.1 ▸ FiniteGame.wins_sound h.2 symmetric t
    · exact Handover.wins_sound h.2 (FiniteGame.wins_sound h.1 symmetric t)
    · exact Setting.isPairing_sound h symmetric t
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
