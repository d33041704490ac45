import Kernel.Axioms
import Theorems
/-! # The axioms of each theorem -/
open Snort

run_meta List.forM (f := audit) [``open_case, ``example_1_1, ``proposition_1_4, ``proposition_2_1,
  ``lemma_3_1, ``lemma_3_2, ``lemma_3_3, ``lemma_3_4, ``lemma_3_5, ``lemma_3_6, ``lemma_3_7, ``theorem_3_8,
  ``every_grid, ``square_is_lost, ``small_member, ``exactly_one_wins,
  ``mean_value_theorem, ``walls_follow_scaffolds, ``positive_wall_wins, ``path_of_four, ``open_case_temperature,
  ``checker_is_sound, ``SegmentTable.holds_sound, ``segments_are_sound]
