import Rules.Stones
/-! # The claims that need no certificate -/
namespace Snort

def points (n m : Nat) (ends : List Point) : List Point :=
  ((List.range n).flatMap fun i : Nat => (List.range m).map fun j : Nat => ((i + 1, j + 1) : Point)) ++ ends

theorem mem_points {steps n m ends} (v) : v ∈ points n m ends ↔ (lattice steps n m ends).mem v := by
  simp only [points, lattice, List.mem_append, List.mem_flatMap, List.mem_map, List.mem_range]
  exact or_congr_left ⟨by grind, fun _ => ⟨(v.1 - 1).toNat, by omega, (v.2 - 1).toNat, by omega, by grind⟩⟩

theorem lattice_finite {steps n m ends} : (lattice steps n m ends).Finite :=
  ⟨points n m ends, fun v => (mem_points v).mpr⟩

theorem small_member : SmallMember := by
  let all := points 3 3 [(4, 2), (4, 3)]
  let steps : List Point := [(1, 0), (0, 1), (1, 1)]
  refine ⟨⟨all, by decide +kernel, by decide +kernel, mem_points⟩,
    (all.flatMap fun v => all.map (v, ·)).filter fun (v, w) =>
      (w.1 - v.1, w.2 - v.2) ∈ steps ∨ (v.1 - w.1, v.2 - w.2) ∈ steps,
    by decide +kernel, by decide +kernel, fun v w => ?_⟩
  simp only [tri, ← mem_points, List.mem_filter, List.mem_flatMap, List.mem_map, decide_eq_true_eq, ← and_assoc]
  exact and_congr_left' (by grind)

theorem proposition_1_4 : Proposition_1_4 := by
  intro V G mine theirs half s free finite swaps keeps safe
  have own u (h : Legal G mine theirs u) : free u ∧ free (s u) := ⟨.inl h, .inr (safe u h)⟩
  refine loses_to_pairing finite s (fun u hu => ⟨safe u hu, ?_⟩) fun u v hu hv => ?_
  · have := swaps u (own u hu).1
    have := keeps u (s u) (own u hu).1 (own u hu).2
    grind
  · have := swaps u (own u hu).1
    have := swaps v (own v hv).1
    have := keeps u (s v) (own u hu).1 (own v hv).2
    grind

/-- She starts at the centre, or next to it, and then answers by the half-turn. -/
theorem every_grid : EveryGrid := by
  intro n m _ _
  refine .move ((n + 1) / 2, (m + 1) / 2) (by simp [Legal, tri, lattice]; omega)
    (loses_to_pairing lattice_finite (fun p => (n + 1 - p.1, m + 1 - p.2)) ?_ ?_)
  · intro (i, j)
    simp [Legal, lattice]; grind (splits := 40)
  · intro (i, j) (i', j') _ _
    simp [lattice]; grind

end Snort
