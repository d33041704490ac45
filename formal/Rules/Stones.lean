import Statement
import Rules.Window
/-! # From options back to stones and the rule -/
namespace Snort
open Arena

variable {V P : Type} {G : Board V}

theorem legal_after_own {mine theirs v w} :
    Legal G (v :: mine) theirs w ↔ Legal G mine theirs w ∧ w ≠ v := by
  grind [Legal]

theorem legal_after_other {mine theirs v w} :
    Legal G mine (v :: theirs) w ↔ Legal G mine theirs w ∧ ¬ (v = w ∨ G.adj v w) := by
  grind [Legal, G.symm]

/-- If she can always answer, he loses, since his options run out. The vertices are the points `e p`. -/
theorem loses_of_won {near : P → P → Prop} {symm} (e : P → V) (one : ∀ p q, e p = e q → p = q)
    (edges : ∀ p q, near p q ↔ e p = e q ∨ G.adj (e p) (e q)) {L R : P → Prop} {his hers}
    (won : (plain near symm).Won L R 0) (finite : G.Finite) (left : ∀ p, L p → Legal G hers his (e p))
    (right : ∀ v, Legal G his hers v → ∃ p, R p ∧ e p = v) : Loses G his hers := by
  classical
  obtain ⟨free, h⟩ := finite
  replace h : ∀ v, Legal G his hers v → v ∈ free := fun v legal => h v legal.1
  induction size : free.length using Nat.strongRecOn generalizing free L R his hers with | _ _ ih
  refine .all fun v legal => ?_
  obtain ⟨u, hu, rfl⟩ := right v legal
  obtain ⟨a, ha, far, -, won⟩ := (won.answers.window u hu id).resolve_right (by omega)
  simp only [plain, edges] at far
  refine .move (e a) (legal_after_other.mpr ⟨left a ha, far⟩)
    (ih _ (by grind) won ?_ ?_ (free.erase (e u)) ?_ rfl)
  all_goals simp only [plain, edges, legal_after_own, legal_after_other]; grind

/-- `f` is an isomorphism from the vertices of `H` onto those of `G`. -/
structure Isomorphism (H : Board P) (G : Board V) (f : P → V) : Prop where
  onto : ∀ v, G.mem v ↔ ∃ p, H.mem p ∧ f p = v
  keeps : ∀ p q, H.mem p → H.mem q → (f p = f q → p = q) ∧ (p ≠ q → (G.adj (f p) (f q) ↔ H.adj p q))

namespace Isomorphism
variable {H : Board P} {f : P → V} (iso : Isomorphism H G f)
include iso

theorem legal {mine theirs : List P} (on : ∀ p, p ∈ mine ∨ p ∈ theirs → H.mem p) (v : V) :
    Legal G (mine.map f) (theirs.map f) v ↔ ∃ p, Legal H mine theirs p ∧ f p = v := by
  have keeps := iso.keeps
  simp only [Legal, iso.onto, List.forall_mem_map]
  simp only [List.mem_map]
  constructor
  · rintro ⟨⟨p, hp, rfl⟩, rest⟩
    exact ⟨p, by grind, rfl⟩
  · rintro ⟨p, hp, rfl⟩
    grind

theorem wins_loses {mine theirs} : (Wins G mine theirs → ∀ m t : List P, mine = m.map f →
      theirs = t.map f → (∀ p, p ∈ m ∨ p ∈ t → H.mem p) → Wins H m t) ∧
    (Loses G mine theirs → ∀ m t : List P, mine = m.map f →
      theirs = t.map f → (∀ p, p ∈ m ∨ p ∈ t → H.mem p) → Loses H m t) := by
  let Carried (Result : List P → List P → Prop) (mine theirs : List V) := ∀ m t : List P,
    mine = m.map f → theirs = t.map f → (∀ p, p ∈ m ∨ p ∈ t → H.mem p) → Result m t
  have move {mine theirs} v (legal : Legal G mine theirs v) (_ : Loses G theirs (v :: mine))
      (ih : Carried (Loses H) theirs (v :: mine)) : Carried (Wins H) mine theirs := by
    rintro m t rfl rfl on
    obtain ⟨p, own, rfl⟩ := (iso.legal on v).mp legal
    exact .move p own (ih _ _ rfl rfl (by grind [own.1]))
  have all {mine theirs} (_ : ∀ v, Legal G mine theirs v → Wins G theirs (v :: mine))
      (ih : ∀ v, Legal G mine theirs v → Carried (Wins H) theirs (v :: mine)) :
      Carried (Loses H) mine theirs := by
    rintro m t rfl rfl on
    exact .all fun p legal => ih _ ((iso.legal on _).mpr ⟨p, legal, rfl⟩) _ _ rfl rfl (by grind [legal.1])
  exact ⟨Wins.rec (motive_1 := fun m t _ => Carried (Wins H) m t)
      (motive_2 := fun m t _ => Carried (Loses H) m t) move all,
    Loses.rec (motive_1 := fun m t _ => Carried (Wins H) m t)
      (motive_2 := fun m t _ => Carried (Loses H) m t) move all⟩

theorem wins (h : Wins G [] []) : Wins H [] [] := iso.wins_loses.1 h [] [] rfl rfl (by simp)
theorem loses (h : Loses G [] []) : Loses H [] [] := iso.wins_loses.2 h [] [] rfl rfl (by simp)

end Isomorphism

/-- Lemma 1: the player to move loses to a pairing. -/
theorem loses_to_pairing (finite : G.Finite) {his hers} (p : V → V)
    (answer : ∀ u, Legal G his hers u → Legal G hers his (p u) ∧ ¬ (u = p u ∨ G.adj u (p u)))
    (paired : ∀ u v, Legal G his hers u → Legal G his hers v →
      (p u = p v → u = v) ∧ (u = p v ∨ G.adj u (p v) → p u = v ∨ G.adj (p u) v)) : Loses G his hers :=
  loses_of_won (near := fun u v => u = v ∨ G.adj u v) (symm := by grind [G.symm]) id (fun _ _ => id)
    (fun _ _ => .rfl) (won_by_pairing p (by omega) (fun u hu => ⟨nofun, fun _ => answer u hu⟩) paired)
    finite (fun _ => id) fun v legal => ⟨v, legal, rfl⟩

end Snort
