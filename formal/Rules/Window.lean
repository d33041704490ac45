import Rules.Game
/-! # Lemma 2: who wins the finite game of a window wins the real one -/
namespace Snort
open Arena

variable {V C : Type}

/-- Snort itself, in options. -/
def Arena.plain (near : V → V → Prop) (symm : ∀ u v, near u v → near v u) : Arena V :=
  ⟨near, fun _ => False, id, symm⟩

/-- The arena `A`, whose vertices are called cells, is a window with its frontier. `At i p` says that
the cell `i` is the point `p`, and `Copy` matches the points of the stretches. -/
structure IsWindow (near : V → V → Prop) (A : Arena C) (At : C → V → Prop) (Copy : V → V → Prop) :
    Prop where
  same : ∀ {i p j q}, At i p → At j q → (i = j ↔ p = q)
  edges : ∀ {i p j q}, At i p → At j q → (A.near i j ↔ near p q)
  frontier : ∀ {i p}, At i p → (A.frontier i ↔ ∃ p', Copy p p')
  copies : ∀ {i p p'}, At i p → Copy p p' → At (A.copy i) p'
  back : ∀ {p p'}, Copy p p' → Copy p' p
  unique : ∀ {p q p'}, Copy p p' → Copy q p' → p = q
  far : ∀ {p p'}, Copy p p' → ¬ near p p'
  keeps : ∀ {p p' q q'}, Copy p p' → Copy q q' → near p q → near p' q'
  border : ∀ {p p' j q}, Copy p p' → At j q → ¬ A.frontier j → near p q → ∃ i, At i p

/-- The position `L'`, `R'` of the finite game may stand for the real one, `L`, `R`. -/
structure StandsFor (A : Arena C) (At : C → V → Prop) (Copy : V → V → Prop) (L' R' : C → Prop)
    (L R : V → Prop) : Prop where
  hers : ∀ i, L' i → ¬ A.frontier i ∧ ∃ p, At i p ∧ L p
  his : ∀ i p, At i p → R p → R' i
  safe : ∀ p, R p → (∃ i, At i p ∧ ¬ A.frontier i) ∨ ∃ p', Copy p p' ∧ L p'

namespace IsWindow
variable {near : V → V → Prop} {A : Arena C} {At : C → V → Prop} {Copy : V → V → Prop}
  {L' R' : C → Prop} {L R : V → Prop} {k : Int} (w : IsWindow near A At Copy)
include w

/-- He plays `p` in a stretch, and she copies it. -/
theorem after_copy {p p'} (won : A.Won L' R' k) (h : StandsFor A At Copy L' R' L R) (hp : R p)
    (copy : Copy p p') : ∃ L' R', A.Won L' R' k ∧ StandsFor A At Copy L' R'
      (fun x => L x ∧ ¬ near p x ∧ x ≠ p') (fun x => R x ∧ x ≠ p ∧ ¬ near p' x) := by
  have safe q (hq : R q ∧ q ≠ p ∧ ¬ near p' q) := (h.safe q hq.1).imp_right
    fun ⟨q', c, l⟩ => (⟨q', c, l, fun n => hq.2.2 (w.keeps copy (w.back c) n),
      fun e => hq.2.1 (w.unique (e ▸ c) copy)⟩ : ∃ q', Copy q q' ∧ L q' ∧ ¬ near p q' ∧ q' ≠ p')
  have other {j q} (hj : ¬ A.frontier j) (hq : At j q) : q ≠ p' :=
    fun e => hj ((w.frontier hq).mpr ⟨p, e ▸ w.back copy⟩)
  by_cases cell : ∃ i, At i p
  · obtain ⟨i, hi⟩ := cell
    refine ⟨_, _, won.answers.copied i (h.his i p hi hp) ((w.frontier hi).mpr ⟨_, copy⟩), ?_, ?_, safe⟩
    · intro j hj
      obtain ⟨window, q, hq, l⟩ := h.hers j hj.1
      exact ⟨window, q, hq, l, mt (w.edges hi hq).mpr hj.2, other window hq⟩
    · exact fun j q hq r => ⟨h.his j q hq r.1, mt (w.same hq hi).mp r.2.1,
        mt (w.edges (w.copies hi copy) hq).mp r.2.2⟩
  · refine ⟨_, _, won, fun j hj => ?_, fun j q hq r => h.his j q hq r.1, safe⟩
    obtain ⟨window, q, hq, l⟩ := h.hers j hj
    exact ⟨window, q, hq, l, fun n => cell (w.border copy hq window n), other window hq⟩

/-- She plays the cell `a`. -/
theorem after_answer {a} (h : StandsFor A At Copy L' R' L R) (ha : L' a) :
    ∃ b, At a b ∧ L b ∧ StandsFor A At Copy (fun x => L' x ∧ x ≠ a) (fun x => R' x ∧ ¬ A.near a x)
      (fun x => L x ∧ x ≠ b) (fun x => R x ∧ ¬ near b x) := by
  obtain ⟨inside, b, hb, l⟩ := h.hers a ha
  refine ⟨b, hb, l, fun j hj => ?_, fun j q hq r => ⟨h.his j q hq r.1, mt (w.edges hb hq).mp r.2⟩, fun q r => ?_⟩
  · obtain ⟨window, q, hq, l⟩ := h.hers j hj.1
    exact ⟨window, q, hq, l, mt (w.same hq hb).mpr hj.2⟩
  exact (h.safe q r.1).imp_right fun ⟨q', copy, l⟩ =>
    ⟨q', copy, l, fun e => inside ((w.frontier hb).mpr ⟨q, e ▸ w.back copy⟩)⟩

/-- He plays `p` in the window. If that would take the copy of an option of his, it threatens that option. -/
theorem after_move {i p} (symm : ∀ u v, near u v → near v u) (h : StandsFor A At Copy L' R' L R) (hi : At i p)
    (window : ¬ A.frontier i) (calm : ∀ f, R' f → ¬ A.Threatens i f) :
    StandsFor A At Copy (fun x => L' x ∧ ¬ A.near i x) (fun x => R' x ∧ x ≠ i)
      (fun x => L x ∧ ¬ near p x) (fun x => R x ∧ x ≠ p) := by
  refine ⟨fun j hj => ?_, fun j q hq r => ⟨h.his j q hq r.1, mt (w.same hq hi).mp r.2⟩, fun q r => ?_⟩
  · obtain ⟨window, q, hq, l⟩ := h.hers j hj.1
    exact ⟨window, q, hq, l, mt (w.edges hi hq).mpr hj.2⟩
  refine (h.safe q r.1).imp_right fun ⟨q', copy, l⟩ => ⟨q', copy, l, fun n => ?_⟩
  obtain ⟨f', hf'⟩ := w.border (w.back copy) hi window (symm _ _ n)
  have hf := w.copies hf' (w.back copy)
  exact calm _ (h.his _ _ hf r.1) ⟨window, (w.frontier hf).mpr ⟨_, copy⟩, (w.edges hi (w.copies hf copy)).mpr n⟩

theorem won (symm : ∀ u v, near u v → near v u) (won : A.Won L' R' k) (h : StandsFor A At Copy L' R' L R) :
    (plain near symm).Won L R k := by
  refine ⟨fun L R k => ∃ L' R', A.Won L' R' k ∧ StandsFor A At Copy L' R' L R, ⟨_, _, won, h⟩, ?_⟩
  clear won h
  rintro L R k ⟨L', R', won, h⟩
  refine ⟨nofun, fun p hp _ => ?_, fun neg => ?_⟩
  case refine_2 =>
    obtain ⟨a, ha, won⟩ := won.answers.spare neg
    obtain ⟨b, -, l, h⟩ := w.after_answer h ha
    exact ⟨b, l, _, _, won, h⟩
  rcases h.safe p hp with ⟨i, hi, window⟩ | ⟨p', copy, l⟩
  case inr => exact .inl ⟨p', l, w.far copy, nofun, w.after_copy won h hp copy⟩
  rcases won.answers.window i (h.his i p hi hp) window with ⟨a, ha, far, meets, won⟩ | ⟨spare, calm, won⟩
  case inr => exact .inr ⟨spare, nofun, _, _, won, w.after_move symm h hi window calm⟩
  -- The two moves commute, and hers takes all that his threatens.
  obtain ⟨b, hb, l, h⟩ := w.after_answer h ha
  have h := w.after_move symm h hi window fun f r threat => r.2 (meets f r.1 threat)
  simp only [and_assoc] at h
  exact .inl ⟨b, l, mt (w.edges hi hb).mpr far, nofun, _, _, won, by simpa only [plain, and_comm (a := _ ≠ _)] using h⟩

end IsWindow
end Snort
