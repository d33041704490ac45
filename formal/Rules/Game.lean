/-!
# The finite game of a window

The terms are those of docs/mathematics/proofs.md. She has the options `L`, he has `R` and is to
move, and `k` is her spare moves less his. With no frontier and `k = 0` this is Snort.
-/
namespace Snort

structure Arena (V : Type) where
  /-- Equal or adjacent. -/
  near : V → V → Prop
  frontier : V → Prop
  copy : V → V
  symm : ∀ u v, near u v → near v u

namespace Arena
variable {V : Type} (A : Arena V) {L R L' R' L₁ R₁ L₂ R₂ : V → Prop} {k k' k₁ k₂ : Int}

def Threatens (u f : V) : Prop := ¬ A.frontier u ∧ A.frontier f ∧ A.near u (A.copy f)

/-- Whatever he does, she has an answer that leads to a position in `W`. -/
structure Answers (W : (V → Prop) → (V → Prop) → Int → Prop) (L R : V → Prop) (k : Int) : Prop where
  copied : ∀ u, R u → A.frontier u →
    W (fun x => L x ∧ ¬ A.near u x) (fun x => R x ∧ x ≠ u ∧ ¬ A.near (A.copy u) x) k
  window : ∀ u, R u → ¬ A.frontier u →
    (∃ a, L a ∧ ¬ A.near u a ∧ (∀ f, R f → A.Threatens u f → A.near a f) ∧
      W (fun x => L x ∧ ¬ A.near u x ∧ x ≠ a) (fun x => R x ∧ x ≠ u ∧ ¬ A.near a x) k) ∨
    (0 < k ∧ (∀ f, R f → ¬ A.Threatens u f) ∧
      W (fun x => L x ∧ ¬ A.near u x) (fun x => R x ∧ x ≠ u) (k - 1))
  spare : k < 0 → ∃ a, L a ∧ W (fun x => L x ∧ x ≠ a) (fun x => R x ∧ ¬ A.near a x) (k + 1)

/-- She can answer for ever. That the real game ends is used once, in `Rules.Stones`. -/
def Won (L R : V → Prop) (k : Int) : Prop :=
  ∃ W : (V → Prop) → (V → Prop) → Int → Prop, W L R k ∧ ∀ L R k, W L R k → A.Answers W L R k

variable {A}

theorem Answers.imp {W W'} (h : A.Answers W L R k) (imp : ∀ L R k, W L R k → W' L R k) :
    A.Answers W' L R k where
  copied u hu hf := imp _ _ _ (h.copied u hu hf)
  window u hu hf := (h.window u hu hf).imp
    (fun ⟨a, p, q, r, w⟩ => ⟨a, p, q, r, imp _ _ _ w⟩) (fun ⟨p, q, w⟩ => ⟨p, q, imp _ _ _ w⟩)
  spare hk := (h.spare hk).imp fun _ ⟨p, w⟩ => ⟨p, imp _ _ _ w⟩

theorem Won.answers (h : A.Won L R k) : A.Answers A.Won L R k :=
  let ⟨W, here, closed⟩ := h
  (closed _ _ _ here).imp fun _ _ _ w => ⟨W, w, closed⟩

theorem Answers.won (h : A.Answers A.Won L R k) : A.Won L R k :=
  ⟨A.Answers A.Won, h, fun _ _ _ w => w.imp fun _ _ _ => Won.answers⟩

/-- His options `R₁` take nothing from `L₂`, and make no threat against `R₂`. -/
def Leaves (A : Arena V) (R₁ L₂ R₂ : V → Prop) : Prop :=
  ∀ u x, R₁ u → (L₂ x → ¬ A.near u x) ∧ (R₂ x → ¬ A.Threatens u x)

/-- The position is at least as good for her as a sum of two that she wins. -/
def IsSum (A : Arena V) (L R : V → Prop) (k : Int) : Prop :=
  ∃ L₁ R₁ k₁ L₂ R₂ k₂, A.Won L₁ R₁ k₁ ∧ A.Won L₂ R₂ k₂ ∧ k₁ + k₂ ≤ k ∧
    A.Leaves R₁ L₂ R₂ ∧ A.Leaves R₂ L₁ R₁ ∧
    (∀ x, (L₁ x → L x ∧ ¬ L₂ x) ∧ (L₂ x → L x) ∧ (R x → R₁ x ∨ R₂ x))

/-- She answers in the part where he moves. If that calls for a spare move that she lacks, he has one
in the other part, and she plays her answer to it. -/
theorem IsSum.won (h : A.IsSum L R k) : A.Won L R k := by
  refine ⟨A.IsSum, h, fun L R k h => ?_⟩
  have ordered (P : (V → Prop) → Int → Prop) (either : ∀ R₁ k₁ R₂ k₂, k₁ + k₂ ≤ k →
      (∀ x, R x → R₁ x ∨ R₂ x) → P R₁ k₁ ∨ P R₂ k₂) :
      ∃ L₁ R₁ k₁ L₂ R₂ k₂, P R₁ k₁ ∧ A.Won L₁ R₁ k₁ ∧ A.Won L₂ R₂ k₂ ∧ k₁ + k₂ ≤ k ∧
        A.Leaves R₁ L₂ R₂ ∧ A.Leaves R₂ L₁ R₁ ∧
        (∀ x, (L₁ x → L x ∧ ¬ L₂ x) ∧ (L₂ x → L x) ∧ (R x → R₁ x ∨ R₂ x)) := by
    obtain ⟨L₁, R₁, k₁, L₂, R₂, k₂, w₁, w₂, hk, l₁, l₂, sets⟩ := h
    rcases either R₁ k₁ R₂ k₂ hk (by grind) with p | p
    · exact ⟨_, _, _, _, _, _, p, w₁, w₂, hk, l₁, l₂, sets⟩
    · exact ⟨_, _, _, _, _, _, p, w₂, w₁, by omega, l₂, l₁, by grind⟩
  refine ⟨fun u hu hf => ?_, fun u hu hf => ?_, fun neg => ?_⟩
  · obtain ⟨L₁, R₁, k₁, L₂, R₂, k₂, p, w₁, w₂, hk, l₁, l₂, sets⟩ := ordered (fun R _ => R u) (by grind)
    exact ⟨_, _, _, _, _, _, w₁.answers.copied u p hf, w₂, hk, fun u x h => l₁ u x h.1,
      fun u x h => by grind [l₂ u x h], fun x => by grind [sets x, l₁ u x p]⟩
  · obtain ⟨L₁, R₁, k₁, L₂, R₂, k₂, p, w₁, w₂, hk, l₁, l₂, sets⟩ := ordered (fun R _ => R u) (by grind)
    rcases w₁.answers.window u p hf with ⟨a, ha, far, meets, w⟩ | ⟨pos, calm, w⟩
    · exact .inl ⟨a, by grind, far, fun f => by grind [l₁ u f p], _, _, _, _, _, _, w, w₂, hk,
        fun u x h => l₁ u x h.1, fun u x h => by grind [l₂ u x h],
        fun x => by grind [sets x, l₁ u x p]⟩
    have calm : ∀ f, R f → ¬ A.Threatens u f := fun f => by grind [l₁ u f p]
    by_cases spare : 0 < k
    · exact .inr ⟨spare, calm, _, _, _, _, _, _, w, w₂, by omega, fun u x h => l₁ u x h.1,
        fun u x h => by grind [l₂ u x h], fun x => by grind [sets x, l₁ u x p]⟩
    obtain ⟨a, ha, w'⟩ := w₂.answers.spare (by omega)
    exact .inl ⟨a, by grind, (l₁ u a p).1 ha, by grind, _, _, _, _, _, _, w, w', by omega,
      fun u x h => by grind [l₁ u x h.1], fun u x h => by grind [l₂ u x h.1],
      fun x => by grind [sets x, l₁ u x p]⟩
  · obtain ⟨L₁, R₁, k₁, L₂, R₂, k₂, p, w₁, w₂, hk, l₁, l₂, sets⟩ :=
      ordered (fun _ k => k < 0) (by grind)
    obtain ⟨a, ha, w⟩ := w₁.answers.spare p
    exact ⟨a, by grind, _, _, _, _, _, _, w, w₂, by omega, fun u x h => l₁ u x h.1,
      fun u x h => by grind [l₂ u x h], fun x => by grind [sets x]⟩

/-- She meets each of his options `X` in the window with a spare move, if none makes a threat. -/
theorem won_by_count (X : List V) (calm : ∀ u f, R u → R f → ¬ A.Threatens u f)
    (listed : ∀ u, R u → ¬ A.frontier u → u ∈ X) (enough : X.length ≤ k) : A.Won L R k := by
  classical
  refine ⟨fun _ R k => (∀ u f, R u → R f → ¬ A.Threatens u f) ∧
    ∃ X : List V, (∀ u, R u → ¬ A.frontier u → u ∈ X) ∧ X.length ≤ k, ⟨calm, X, listed, enough⟩, ?_⟩
  intro L R k ⟨calm, X, listed, enough⟩
  refine ⟨fun u _ _ => ⟨by grind, X, by grind, enough⟩, fun u hu hf => ?_, by omega⟩
  have := List.length_pos_of_mem (listed u hu hf)
  exact .inr ⟨by omega, by grind, by grind, X.erase u, by grind, by grind⟩

/-- One hand tied. -/
theorem Won.mono (h : A.Won L' R' k') (hers : ∀ x, L' x → L x) (his : ∀ x, R x → R' x)
    (spare : k' ≤ k) : A.Won L R k :=
  have empty : A.Won (fun _ => False) (fun _ => False) 0 := won_by_count [] (by simp) (by simp) (by simp)
  IsSum.won ⟨_, _, _, _, _, _, h, empty, by omega, by simp [Leaves], by simp [Leaves], by grind⟩

/-- Options `Y` that he cannot touch serve as spare moves. -/
theorem Won.absorb (Y : List V) (h : A.Won L' R (k + Y.length)) (distinct : Y.Nodup)
    (hers : ∀ x, L' x → L x) (free : ∀ y ∈ Y, L y ∧ ¬ L' y ∧ ∀ u, R u → ¬ A.near u y) :
    A.Won L R k := by
  have alone (Y : List V) (distinct : Y.Nodup) : A.Won (· ∈ Y) (fun _ => False) (-Y.length) := by
    induction Y with
    | nil => exact won_by_count [] (by simp) (by simp) (by simp)
    | cons y Y ih =>
      exact Answers.won ⟨by simp, by simp, fun _ =>
        ⟨y, by simp, (ih (by grind)).mono (by grind) (by simp) (by grind)⟩⟩
  exact IsSum.won ⟨_, _, _, _, _, _, h, alone Y distinct, by omega, by grind [Leaves],
    by simp [Leaves], by grind⟩

/-- She wins a position that covers a true node. -/
theorem Won.cover (h : A.Won L' R' k') (X Y : List V) (hers : ∀ x, L' x → L x) (his : ∀ x, R' x → R x)
    (idle : ∀ u, R u → ¬ R' u → (∀ x, L' x → ¬ A.near u x) ∧
      (∀ x, R x → ¬ A.Threatens u x ∧ ¬ A.Threatens x u) ∧ (¬ A.frontier u → u ∈ X))
    (distinct : Y.Nodup) (free : ∀ y ∈ Y, L y ∧ ¬ L' y ∧ ∀ u, R u → ¬ A.near u y)
    (enough : k' + X.length ≤ k + Y.length) : A.Won L R k := by
  have extra : A.Won (fun _ => False) (fun u => R u ∧ ¬ R' u) X.length :=
    won_by_count X (by grind) (by grind) (by omega)
  refine Won.absorb Y (IsSum.won ?_) distinct hers free
  exact ⟨_, _, _, _, _, _, h, extra, enough, by grind [Leaves], by grind [Leaves], by grind⟩

/-- Lemma 1, in a window. -/
theorem won_by_pairing (p : V → V) (spare : 0 ≤ k)
    (answer : ∀ u, R u → (A.frontier u → p u = A.copy u) ∧ (¬ A.frontier u → L (p u) ∧ ¬ A.near u (p u)))
    (paired : ∀ u v, R u → R v → (p u = p v → u = v) ∧ (A.near u (p v) → A.near (p u) v)) :
    A.Won L R k := by
  refine ⟨fun L R' k => 0 ≤ k ∧ ∀ u, R' u → R u ∧ (¬ A.frontier u → L (p u)), by grind, ?_⟩
  intro L R' k ⟨spare, kept⟩
  refine ⟨fun u hu hf => ⟨spare, fun v => ?_⟩, fun u hu hf => .inl ⟨p u, ?_, ?_, fun v => ?_, spare,
    fun v => ?_⟩, by omega⟩
  all_goals grind [Threatens]

end Arena
end Snort
