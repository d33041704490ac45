import Kernel.ByHand
import Kernel.Strips
import Packed.Sound
/-! # The chain of triangles as a packed position, and what a table shows of it -/
namespace Snort.Packed
open Options Value

abbrev InChain (n k v : Nat) : Prop := v < 4 * n ∧ v % 4 < 3 ∨ v < 4 * (n + k) ∧ 0 < v % 4 ∧ v % 4 < 3

def chainStrip (n k : Nat) : Strip :=
  let points := maskOf ((List.range (4 * (n + k))).filter (InChain n k ·))
  ⟨points, points⟩

def chainOptions (n k : Nat) : Options Nat := ⟨bits (chainStrip n k).hers, bits (chainStrip n k).his⟩

variable {n k v : Nat} {p : Bool} {T : Table}

theorem has_chainStrip : has ((chainStrip n k).side p) v ↔ InChain n k v := by
  cases p <;> simp [chainStrip, Strip.side, InChain] <;> omega

theorem chain_is : Is (chainOptions n k) fun _ => InChain n k := fun p _ =>
  .trans (by cases p <;> exact mem_bits) (has_chainStrip (p := p))

theorem mem_chain {i j} : (chain n k).mem (i, j) ↔ 1 ≤ i ∧ (i ≤ n ∧ 1 ≤ j ∧ j ≤ 3 ∨ i ≤ n + k ∧ 2 ≤ j ∧ j ≤ 3) := by
  simp only [chain, tri, lattice, List.mem_flatMap, List.mem_range, List.mem_cons, Prod.mk.injEq, List.not_mem_nil, or_false]
  exact ⟨by rintro (_ | ⟨_, _, _⟩) <;> omega, fun _ => if _ : i ≤ n then .inl (by omega) else .inr ⟨(i - n - 1).toNat, by omega⟩⟩

theorem chain_value (n k) : ((chain n k).game [] []).value = (chainOptions n k).value Near := by
  let point (v : Nat) : Point := (v / 4 + 1, v % 4 + 1)
  have legal p w : (∃ v ∈ side (chainOptions n k) p, point v = w) ↔ Legal (chain n k) [] [] w := by
    obtain ⟨i, j⟩ := w
    simp [chain_is p _, Legal, mem_chain, point, InChain]
    exact ⟨fun ⟨_, _⟩ => by omega, fun _ => ⟨(4 * (i - 1) + (j - 1)).toNat, by omega⟩⟩
  rw [Board.game_value (G := chain n k) (P := ⟨(chainOptions n k).hers.map point, (chainOptions n k).his.map point⟩)
    lattice_finite (fun w => List.mem_map.trans (legal true w)) fun w => List.mem_map.trans (legal false w)]
  refine (value_eq_image point (by simp [point]; omega) (fun _ => List.mem_map) (fun _ => List.mem_map) fun y hy u hu => ?_).symm
  have : y % 4 < 3 := by have := (chain_is true y).mp hy; omega
  have : u % 4 < 3 := by have := (chain_is false u).mp hu; omega
  simp [Board.Near, chain, tri, lattice, point, Near]; omega

/-! ## The open case -/

/-- `tri:1,3+R2+R3`. -/
def openCase : Run := ⟨⟨0x67, 0x67⟩, 0⟩

/-- The line of this part is `r`, and has the wall for each length from `start` on. -/
noncomputable def Table.lineShows (T : Table) (part : Part) (r : Run) (start : Nat) (w : Wall) : Bool :=
  let line := T.line part
  T.run part = r && 1 ≤ line.cycle.period && start ≤ line.cycle.start && (List.range (range line.cycle)).all fun n =>
    n < start || line.facts.any fun fact => has fact.lengths n && fact.wall.reaches T.switches w w.first

theorem Table.lineShows_sound {part r start w G} (below : ∀ size, T.Below size) (h : T.lineShows part r start w)
    (long : start ≤ n) (is : Is G (r.At n)) : w.Holds T.switches w.first (G.value Near) := by
  simp only [lineShows, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true, List.any_eq_true,
    List.mem_range] at h
  obtain ⟨⟨⟨rfl, period⟩, _⟩, h⟩ := h
  obtain ⟨k, low, stands, _⟩ := exists_stands period _ (Nat.le_refl _) n
  obtain ⟨fact, listed, found, reaches⟩ := (h k low).resolve_left (by omega)
  exact Wall.reaches_sound (below 0).falling reaches ((below _).gives part n 0 G (Nat.lt_succ_self _)
    (by simpa [Is, Run.Placed] using is) fact listed ⟨k, found, stands⟩)

/-- The Right wall is 0 at the tax 11/2, and the Left wall is still 1/16 at a tax of 1/16 less. -/
def coldWall : Wall := ⟨false, 0, 360448, 0, 0⟩
def hotWall : Wall := ⟨true, 0, 356352, 360448, 0⟩

theorem temperature_of_table {part} (passes : T.Passes T.lines) (falling : T.switches.Pairwise (· ≥ ·))
    (cold : T.lineShows part openCase 2 coldWall) (hot : T.lineShows part openCase 2 hotWall) : OpenCaseTemperature := by
  intro n long
  have is : Is (chainOptions n 1) (openCase.At (n - 1)) := fun p v => by
    have := fold_spec 0 (n - 1) v
    rw [chain_is p v, Run.At, show openCase.strip = chainStrip 1 1 by decide +kernel, has_chainStrip, openCase]
    simp only [InChain]; omega
  replace cold := (T.lineShows_sound (passes.sound falling) cold (by omega) is).2
  replace hot := (T.lineShows_sound (passes.sound falling) hot (by omega) is).2
  have numbers : inMoves coldWall.worth = 0 ∧ inMoves coldWall.tax = 11 / 2 ∧ inMoves hotWall.worth = 11 / 2 ∧
    inMoves hotWall.tax = 87 / 16 := by decide +kernel
  simp only [numbers] at cold hot
  simp only [coldWall, hotWall, switchSum_zero, Lean.Grind.AddCommMonoid.add_zero, cond_true, cond_false] at cold hot
  have fair : -(chainOptions n 1).value Near = (chainOptions n 1).value Near :=
    (value_swap_of_symm (fun _ _ => Near.symm) _).symm
  rw [← chain_value] at cold hot fair
  rw [show tri n 3 _ = chain n 1 by simp [chain]]
  exact hasTemperature (s := 87 / 16) (by decide +kernel) (by decide +kernel) cold (by rwa [fair])
    (by clear is numbers; grind only)

/-! ## The chain -/

/-- The boards from n = 2 up to these, of which the last n and the last k stand for all larger ones. -/
abbrev lastN := 8
abbrev lastK := 5

def chainMembers : List (Nat × Nat) := (List.range' 2 (lastN - 1)).flatMap fun n => (List.range' 1 lastK).map (n, ·)

/-- The columns that its variables repeat: the grid's first, and the chain's last. -/
def chainCuts (n k : Nat) : List Nat := (if n = lastN then [0] else []) ++ if k = lastK then [4 * (n + k) - 3] else []

/-- The Left stop is positive. -/
def winningWall : Wall := ⟨true, 0, 0, 1, 0⟩

noncomputable def Table.winsChain (T : Table) (n k : Nat) (hints : BoardHints) : Bool :=
  let cuts := chainCuts n k
  T.boardHolds (chainStrip n k) (cuts.getD 0 Variable.none.cut) (cuts.getD 1 Variable.none.cut) winningWall hints &&
  1 ≤ range hints.one && 1 ≤ range hints.two && (cuts.length < 1 || 1 ≤ hints.one.period) &&
    (cuts.length < 2 || 1 ≤ hints.two.period)

theorem Table.boardHolds_sound {Q one two w hints G x y} (below : ∀ size, T.Below size) (h : T.boardHolds Q one two w hints)
    (ranges : 1 ≤ range hints.one ∧ 1 ≤ range hints.two)
    (periods : (x = 0 ∨ 1 ≤ hints.one.period) ∧ (y = 0 ∨ 1 ≤ hints.two.period))
    (is : Is G fun p v => has (Q.side p) (fold two y (fold one x v))) : w.Holds T.switches true (G.value Near) := by
  have stands {r : Repeat} {n} (some : 1 ≤ range r) (h : n = 0 ∨ 1 ≤ r.period) : ∃ k < range r, Stands r k n :=
    h.elim (⟨0, some, .inl ·⟩) fun period => (exists_stands period _ (Nat.le_refl _) n).imp fun _ h => ⟨h.1, h.2.1⟩
  obtain ⟨⟨a, _, ha⟩, b, _, hb⟩ := And.intro (stands ranges.1 periods.1) (stands ranges.2 periods.2)
  simp only [boardHolds, both_eq, Bool.and_eq_true] at h
  refine covers_sound (m := ⟨⟨one, hints.one⟩, ⟨two, hints.two⟩, x, y⟩) (below _) ha hb ⟨‹_›, ‹_›⟩ (Member.shows h.1 is)
    (Nat.lt_succ_self _) h.2 ?_
  simp [has_eq, single, Nat.one_shiftLeft]; omega

theorem chain_of_table {all : List BoardHints} (passes : T.Passes T.lines) (falling : T.switches.Pairwise (· ≥ ·))
    (h : chainMembers.all fun (n, k) => T.winsChain n k (all.getD (chainMembers.idxOf (n, k)) default)) (wide : 2 ≤ n)
    (long : 1 ≤ k) : Wins (chain n k) [] [] := by
  obtain ⟨n, x, rfl, _, _, _⟩ : ∃ m x, n = m + x ∧ 2 ≤ m ∧ m ≤ 8 ∧ (m = 8 ∨ x = 0) := ⟨min n 8, n - 8, by omega⟩
  obtain ⟨k, y, rfl, _, _, _⟩ : ∃ m y, k = m + y ∧ 1 ≤ m ∧ m ≤ 5 ∧ (m = 5 ∨ y = 0) := ⟨min k 5, k - 5, by omega⟩
  replace h := List.all_eq_true.mp h (n, k) (by simp [chainMembers, List.mem_range'_1, lastN, lastK]; omega)
  simp only [Table.winsChain, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
  generalize List.getD all _ _ = hints at h
  obtain ⟨⟨⟨⟨h, one⟩, two⟩, first⟩, second⟩ := h
  have wall := T.boardHolds_sound (G := chainOptions (n + x) (k + y)) (x := if n = 8 then x else y) (y := if n = 8 then y else 0)
    (passes.sound falling) h ⟨one, two⟩
    (by clear h; by_cases hn : n = 8 <;> by_cases hk : k = 5 <;> simp [chainCuts, hn, hk] at first second ⊢ <;> omega)
    fun p v => by
      clear h one two first second
      rw [chain_is p v]
      simp only [has_chainStrip, InChain]
      have := fold_spec 0 x v; have := fold_spec 49 y (fold 0 x v); have := fold_spec (4 * (n + 5) - 3) y v
      obtain rfl | ⟨hk, rfl⟩ : k = 5 ∨ k ≠ 5 ∧ y = 0 := by omega
      · by_cases hn : n = 8 <;> simp [chainCuts, hn] <;> omega
      · by_cases hn : n = 8 <;> simp [chainCuts, hn, hk] <;> omega
  replace wall := wall.2
  have numbers : 0 < inMoves winningWall.worth ∧ inMoves winningWall.tax = 0 := by decide +kernel
  simp only [numbers.2, show winningWall.switches = 0 from rfl, switchSum_zero, Lean.Grind.AddCommMonoid.add_zero, cond_true,
    ← chain_value, leftWall_value] at wall
  exact positive_wall_wins _ _ _ _ 0 lattice_finite (Std.lt_of_lt_of_le numbers.1 wall)

/-- With n = 1 the win has no margin, and windows show it. -/
noncomputable def acceptsShortChain (l : Lengths) : Bool := Faster.fasterCheck.val
  ⟨latticeShape [(1, 0), (0, 1), (1, 1)] 3 fun r =>
    [⟨.const 1, if r = 0 then .const 1 else ⟨l.base + 1, 0, l.step⟩⟩], .N⟩ l.evidence

theorem short_chain (all : List Lengths) (each : ∀ l ∈ all, acceptsShortChain l) (every : everyLength all) (long : 1 ≤ k) :
    Wins (chain 1 k) [] [] := by
  obtain ⟨l, listed, t, rfl⟩ := everyLength_sound every long
  have holds := checker_is_sound _ _ ((Faster.fasterCheck.property ..).trans (each l listed)) (0, t)
  refine (Isomorphism.outcome (H := chain 1 _) (outcome := .N) (lattice_isomorphism ?_ ?_) holds).1
  · intro (i, j) h; have := mem_chain.mp h; omega
  · refine fun r _ i => .trans ?_ mem_chain.symm
    by_cases first : r = 0 <;> simp [first, Span.Has, Linear.at, Linear.const] <;> omega

end Snort.Packed
