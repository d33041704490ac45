import Theorems
/-! # Prints each theorem with its axioms, and fails on any but Lean's own three -/
open Lean Meta Snort

def audit (name : Name) : MetaM Unit := do
  let axioms := (← collectAxioms name).qsort Name.lt
  unless axioms.all [``propext, ``Classical.choice, ``Quot.sound].contains do
    throwError "{name} rests on {axioms}"
  let claim := (← getConstInfo name).type
  IO.println s!"{name.getString!}\n  {(← ppExpr ((← unfoldDefinition? claim).getD claim)).pretty 100 2 2}"
  IO.println s!"  axioms: {", ".intercalate (axioms.toList.map toString)}"

run_meta List.forM (f := audit) [``open_case, ``example_1_1, ``proposition_1_4, ``proposition_2_1,
  ``lemma_3_1, ``lemma_3_2, ``lemma_3_3, ``lemma_3_4, ``lemma_3_5, ``lemma_3_6, ``lemma_3_7, ``theorem_3_8,
  ``every_grid, ``square_is_lost, ``small_member, ``exactly_one_wins,
  ``mean_value_theorem, ``walls_follow_scaffolds, ``positive_wall_wins, ``path_of_four, ``checker_is_sound,
  ``SegmentTable.holds_sound, ``segments_are_sound]
