import Games.Mean
/-! # What follows from the definition of the walls alone -/
namespace Snort.Game

variable {G X : Game} {s t x : Rat}

theorem le_leftWall : x ≤ G.leftWall t ↔ x ≤ G.mean ∨ ∃ X ∈ G.left, x + t ≤ X.rightWall t := by
  obtain ⟨l, r⟩ := G
  rw [leftWall]; generalize mean _ = m; dsimp only
  induction l <;> simp only [List.map, List.foldr] <;> grind

theorem leftWall_le : G.leftWall t ≤ x ↔ G.mean ≤ x ∧ ∀ X ∈ G.left, X.rightWall t ≤ x + t := by
  obtain ⟨l, r⟩ := G
  rw [leftWall]; generalize mean _ = m; dsimp only
  induction l <;> simp only [List.map, List.foldr, List.forall_mem_cons] <;> grind

theorem le_rightWall : x ≤ G.rightWall t ↔ x ≤ G.mean ∧ ∀ X ∈ G.right, x - t ≤ X.leftWall t := by
  obtain ⟨l, r⟩ := G
  rw [rightWall]; generalize mean _ = m; dsimp only
  induction r <;> simp only [List.map, List.foldr, List.forall_mem_cons] <;> grind

theorem rightWall_le : G.rightWall t ≤ x ↔ G.mean ≤ x ∨ ∃ X ∈ G.right, X.leftWall t ≤ x - t := by
  obtain ⟨l, r⟩ := G
  rw [rightWall]; generalize mean _ = m; dsimp only
  induction r <;> simp only [List.map, List.foldr] <;> grind

theorem mean_le_leftWall (G : Game) (t) : G.mean ≤ G.leftWall t := (leftWall_le.mp Rat.le_refl).1
theorem rightWall_le_mean (G : Game) (t) : G.rightWall t ≤ G.mean := (le_rightWall.mp Rat.le_refl).1
theorem left_move (h : X ∈ G.left) (t) : X.rightWall t ≤ G.leftWall t + t := (leftWall_le.mp Rat.le_refl).2 X h
theorem right_move (h : X ∈ G.right) (t) : G.rightWall t - t ≤ X.leftWall t := (le_rightWall.mp Rat.le_refl).2 X h

theorem leftWall_cases (G : Game) (t) :
    G.leftWall t = G.mean ∨ ∃ X ∈ G.left, G.leftWall t = X.rightWall t - t :=
  (le_leftWall.mp Rat.le_refl).imp (Rat.le_antisymm · (mean_le_leftWall G t))
    fun ⟨X, h, _⟩ => ⟨X, h, by grind [left_move h t]⟩

theorem rightWall_cases (G : Game) (t) :
    G.rightWall t = G.mean ∨ ∃ X ∈ G.right, G.rightWall t = X.leftWall t + t :=
  (rightWall_le.mp Rat.le_refl).imp (Rat.le_antisymm (rightWall_le_mean G t))
    fun ⟨X, h, _⟩ => ⟨X, h, by grind [right_move h t]⟩

theorem walls_neg (G : Game) (t) : (-G).leftWall t = -G.rightWall t ∧ (-G).rightWall t = -G.leftWall t := by
  induction G using induction with | _ G left right
  have one x : (-G).leftWall t ≤ x ↔ -x ≤ G.rightWall t := by
    rw [leftWall_le, le_rightWall, neg_left, List.forall_mem_map, mean_neg]
    exact and_congr (by grind) (forall_congr' fun X => forall_congr' fun h => by grind [right X h])
  have other x : x ≤ (-G).rightWall t ↔ G.leftWall t ≤ -x := by
    rw [leftWall_le, le_rightWall, neg_right, List.forall_mem_map, mean_neg]
    exact and_congr (by grind) (forall_congr' fun X => forall_congr' fun h => by grind [left X h])
  exact ⟨by grind [one (-G.rightWall t), (one _).mp Rat.le_refl],
    by grind [other (-G.leftWall t), (other _).mp Rat.le_refl]⟩

theorem leftWall_neg : (-G).leftWall t = -G.rightWall t := (walls_neg G t).1
theorem rightWall_neg : (-G).rightWall t = -G.leftWall t := (walls_neg G t).2

/-- As the tax grows, each wall moves inwards, and no faster than the tax. -/
theorem slopes (G : Game) (h : s ≤ t) :
    (G.leftWall t ≤ G.leftWall s ∧ G.leftWall s ≤ G.leftWall t + (t - s)) ∧
    G.rightWall s ≤ G.rightWall t ∧ G.rightWall t - (t - s) ≤ G.rightWall s := by
  induction G using induction with | _ G left right
  refine ⟨⟨leftWall_le.mpr ⟨mean_le_leftWall .., fun X option => ?_⟩,
      leftWall_le.mpr ⟨by grind [mean_le_leftWall G t], fun X option => ?_⟩⟩,
    le_rightWall.mpr ⟨rightWall_le_mean .., fun X option => ?_⟩,
    le_rightWall.mpr ⟨by grind [rightWall_le_mean G t], fun X option => ?_⟩⟩
  · grind [left X option, left_move option s]
  · grind [left X option, left_move option t]
  · grind [right X option, right_move option s]
  · grind [right X option, right_move option t]

end Snort.Game
