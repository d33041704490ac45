import Kernel.Embed
import Kernel.ByHand
import Kernel.Path
import Kernel.Temperature
/-! # The proof of each claim in `Statement.lean`, but for the one in `Chain.lean` -/
namespace Snort
open Strips Tip

/-- The first player wins every length of these strips, by the certificates in these files. -/
local macro "certified" height:num tips:term:max files:str+ : term =>
  `(first_player_wins ⟨[(1, 0), (0, 1), (1, 1)], $height, $tips⟩ (lengths% $files*) (by check_each) (by decide +kernel))

theorem open_case : OpenCase :=
  certified 3 [right 2, right 3] "../docs/mathematics/open-case.json" "certificates/lemma-3-7.json"

theorem example_1_1 : Example_1_1 :=
  (has_class ⟨_, 1, []⟩ 6 .N (lengths% "certificates/example-1-1.json") (by decide +kernel)).1

theorem proposition_2_1 : Proposition_2_1 := fun n h =>
  ⟨(certified 2 [] "certificates/proposition-2-1a.json") n h,
    (certified 2 [right 2] "certificates/proposition-2-1b.json") n h⟩

theorem lemma_3_1 : Lemma_3_1 := certified 3 [] "certificates/lemma-3-1.json"
theorem lemma_3_2 : Lemma_3_2 := certified 3 [left 1, right 2, right 3] "certificates/lemma-3-2.json"
theorem lemma_3_3 : Lemma_3_3 := certified 3 [left 1, right 3] "certificates/lemma-3-3.json"
theorem lemma_3_4 : Lemma_3_4 := certified 3 [left 1, left 2, right 2, right 3] "certificates/lemma-3-4.json"
theorem lemma_3_5 : Lemma_3_5 := certified 3 [right 2, right 3, right 3 (out := 2)] "certificates/lemma-3-5.json"
theorem lemma_3_6 : Lemma_3_6 := certified 3 [right 3] "certificates/lemma-3-6.json"
theorem lemma_3_7 : Lemma_3_7 := fun n h _ => open_case n h

theorem theorem_3_8 : Theorem_3_8 :=
  ⟨lemma_3_1, lemma_3_2, lemma_3_3, lemma_3_4, lemma_3_5, lemma_3_6, lemma_3_7⟩

theorem square_is_lost : SquareIsLost :=
  have lost : Loses (grid 2 2 []) [] [] :=
    (has_class ⟨_, 2, []⟩ 2 .P (lengths% "certificates/square.json") (by decide +kernel)).1
  ⟨lost, fun won => (exactly_one_wins _ lattice_finite [] []).mp won lost⟩

end Snort
