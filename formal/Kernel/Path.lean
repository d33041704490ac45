import Checker.Taxes
import Kernel.ByHand
/-! # The temperature of `path:4`, by four taxed nodes -/
namespace Snort
open Options Value

private def table : Table := ⟨#[0b0011, 0b0111, 0b1110, 0b1100], 0, #[], #[]⟩

/-- What is left at either end after her move in the middle, or after his. Then the whole path, at the tax 3/2. -/
private def nodes : Array TaxedNode := #[
  ⟨⟨0b1100, 0b1000, -32768, 32768⟩, .stars [⟨2, 3⟩]⟩,
  ⟨⟨0b1000, 0b1100, 32768, 32768⟩, .stars [⟨3, 3⟩]⟩,
  ⟨⟨0b0001, 0b0011, 32768, 32768⟩, .stars [⟨0, 3⟩]⟩,
  ⟨⟨0b1111, 0b1111, 0, 98304⟩, .replies [⟨some 1, [0]⟩, ⟨none, [1]⟩, ⟨none, [2]⟩, ⟨some 2, []⟩, ⟨some 1, []⟩]⟩]

theorem path_of_four : PathOfFour := by
  obtain ⟨A, d⟩ := table.exists_arena (by decide +kernel)
  have holds := d.taxedNodes (nodes := nodes) (by decide +kernel) 4
  let G := tri 4 1 []
  let whole : Options Nat := ⟨bits 0b1111, bits 0b1111⟩
  have value : (G.game [] []).value = Options.value G.Near ⟨points 4 1 [], points 4 1 []⟩ := by
    apply G.game_value lattice_finite <;> exact fun v => (mem_points v).trans (by simp [Legal]; rfl)
  have same : whole.value A.near ≤ (G.game [] []).value := by
    rw [value]
    refine value_le_image (fun i => (i + 1, 1)) (by decide +kernel) (by decide +kernel) (by decide +kernel) ?_
    simp only [d.near, Board.Near, G, tri, lattice]; decide +kernel
  have fair : -(G.game [] []).value = (G.game [] []).value := by
    rw [value, ← value_swap]
    exact congrArg (Options.value · _) (by funext v w; grind [Board.Near, G.symm])
  have cold : 0 ≤ (G.game [] []).value.rightWall (3 / 2) := by
    have : inMoves 98304 = 3 / 2 ∧ -inMoves 0 = 0 := by decide +kernel
    exact this.1 ▸ this.2 ▸ Rat.le_trans (holds 3).2 (rightWall_mono _ same)
  have ⟨hers, move⟩ := d.answer_charges (P := whole) (hers := 0b1111) (his := 0b1111) (a := 1) (tax := 65536)
    (most := -32768) (holds 0) (by decide +kernel) (fun _ => mem_bits.mpr) fun _ => mem_bits.mp
  have hot := Rat.le_trans (left_move 1 (her_move hers)) (leftWall_mono 1 same)
  rw [show inMoves 65536 = 1 by decide +kernel, show inMoves (-32768) = -1 / 2 by decide +kernel] at move
  exact hasTemperature (s := 1) (by decide +kernel) (by decide +kernel) cold (by rwa [fair]) (by grind only)

end Snort
