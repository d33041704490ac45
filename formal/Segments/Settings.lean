import Checker.Copying
import Checker.Lengths
import Segments.Table
/-! # A segment whose lengths depend on `t`, as a setting, so that a pairing can find it on a board -/
namespace Snort
open Value

structure Segment where
  geometry : Geometry
  blocks : List (Column × Length)

namespace Segment
variable (s : Segment)

abbrev mostRows := 5

def width : List (Column × Length) → Linear
  | [] => .const 0
  | block :: rest => block.2.linear + width rest

/-- The points from the column `start` on that are not among a player's `options`. -/
def bars (options : Column → Mask) (start : Linear) : List (Column × Length) → List Bar
  | [] => []
  | (c, n) :: rest =>
    ((List.range mostRows).filter (!has (options c) ·)).map (⟨·, start, start + n.linear - .const 1⟩) ++
      bars options (start + n.linear) rest

def shifts (j j' : Nat) : List Linear :=
  let ahead := .const 1 :: bif s.geometry.ring then [.const 1 - width s.blocks] else []
  (if j = j' + 1 ∨ j' = j + 1 then [.const 0] else []) ++
  (bif has (s.geometry.east (single j)) j' then ahead else []) ++
    bif has (s.geometry.west (single j)) j' then ahead.map (-·) else []

def setting : Setting where
  shape.rows := .ofFn (n := mostRows) fun j =>
    ⟨[⟨.const 0, width s.blocks - .const 1⟩], (List.range mostRows).flatMap fun j' => (s.shifts j j').map (⟨j', ·⟩)⟩
  herBars := bars (·.hers) (.const 0) s.blocks
  hisBars := bars (·.his) (.const 0) s.blocks

def isLow : Bool := s.blocks.all fun (c, _) => (bits (c.hers ||| c.his)).all (· < mostRows)

/-- A spare move of hers, or else of his. -/
def spare (isHers : Bool) : Segment := ⟨default, [(bif isHers then ⟨1, 0⟩ else ⟨0, 1⟩, { base := 1 })]⟩

/-- Its bounds, if it has this pattern, and is looked up in the same way for every `t`. -/
def bounds (p : Pattern) : List Bound :=
  bif p.geometry = s.geometry && p.outline.columns = s.blocks.map (·.1) && s.blocks.zipIdx.all fun ((_, n), i) =>
    let cycle := (p.block i).cycle
    n.n = 0 && n.k = 0 || cycle.start ≤ n.base && n.n % cycle.period = 0 && n.k % cycle.period = 0
  then p.find (s.blocks.map (·.2.base)) else []

/-! ## Soundness -/

def wordOf (t : Steps) (blocks : List (Column × Length)) : Word := spell (blocks.map fun block => (block.1, block.2.at t))
noncomputable def value (t : Steps) : Value := Word.value s.geometry (wordOf t s.blocks)

variable {s} {t : Steps} {blocks : List (Column × Length)}

theorem wordOf_cons {block} : wordOf t (block :: blocks) = .replicate (block.2.at t) block.1 ++ wordOf t blocks := rfl

theorem width_at : (width blocks).at t = (wordOf t blocks).length := by
  induction blocks with
  | nil => exact Linear.at_const ..
  | cons block rest ih => simp [width, wordOf_cons, ih, Length.linear_at]

theorem barred_iff {options start j} {i : Int} : (∃ b ∈ bars options start blocks, b.Has t (j, i)) ↔ j < mostRows ∧
    ∃ k < (wordOf t blocks).length, i = start.at t + k ∧ ¬ has (options (Word.col (wordOf t blocks) k)) j := by
  fun_induction bars options start blocks with
  | case1 => simp [wordOf, spell]
  | case2 start c n rest ih =>
    simp only [List.mem_append, or_and_right, exists_or, ih, wordOf_cons, Word.col_append, List.length_append,
        List.length_replicate,
      Linear.at_add, Length.linear_at, List.mem_map, List.mem_filter, List.mem_range]
    have own k (h : k < n.at t) : Word.col (.replicate (n.at t) c) k = c := by simp [Word.col, h]
    clear ih
    constructor
    · rintro (⟨_, ⟨_, ⟨low, out⟩, rfl⟩, rfl, first, last⟩ | ⟨low, k, _, _, out⟩)
      · simp [Length.linear_at] at first last
        have inside : (i - start.at t).toNat < n.at t := by omega
        exact ⟨low, (i - start.at t).toNat, by omega, by omega, by rw [if_pos inside, own _ inside]; simpa using out⟩
      · exact ⟨low, k + n.at t, by omega, by omega, by rwa [if_neg (by omega), Nat.add_sub_cancel]⟩
    · rintro ⟨low, k, _, _, out⟩
      split at out
      · exact .inl ⟨_, ⟨j, ⟨low, by simpa [own k ‹_›] using out⟩, rfl⟩, rfl, by simp [Span.Has, Length.linear_at]; omega⟩
      · exact .inr ⟨low, k - n.at t, by omega, by omega, out⟩

theorem mem_word {c} (h : c ∈ wordOf t blocks) : ∃ block ∈ blocks, block.1 = c := by
  simp only [wordOf, spell, List.flatMap_map, List.mem_flatMap, List.mem_replicate] at h; grind

theorem value_eq (low : s.isLow) (t) : s.value t = s.setting.value t := by
  let w := wordOf t s.blocks
  have inside {i j} (h : has (Word.col w i).hers j ∨ has (Word.col w i).his j) : i < w.length ∧ j < mostRows := by
    have inside := h.elim Word.hers_inside Word.his_inside
    obtain ⟨block, listed, same⟩ :=
      mem_word (t := t) (blocks := s.blocks) (c := Word.col w i) (by simp [Word.col, inside, w])
    exact ⟨inside, of_decide_eq_true (List.all_eq_true.mp (List.all_eq_true.mp low _ listed) j (by simpa [same] using h))⟩
  have free (options : Column → Mask) (inside : ∀ {i j}, has (options (Word.col w i)) j → i < w.length ∧ j < mostRows) p :
      s.setting.shape.Free t (bars options (.const 0) s.blocks) p ↔ ∃ y :
        Cell, has (options (Word.col w y.1)) y.2 ∧ (y.2, (y.1 : Int)) = p := by
    obtain ⟨j, i⟩ := p
    have on : s.setting.shape.Has t (j, i) ↔ j < mostRows ∧ 0 ≤ i ∧ i < w.length := by
      by_cases low : j < mostRows <;> simp [Shape.Has, Shape.row, setting, low, Span.Has, width_at, w]; omega
    have barred := @barred_iff t s.blocks options (.const 0) j i
    simp only [Linear.at_const, Int.zero_add] at barred
    rw [Shape.Free, on, ← show (¬ ∃ b ∈ bars options (.const 0) s.blocks, b.Has t (j, i)) ↔
      _ from not_exists.trans (forall_congr' fun _ => not_and), barred]
    refine ⟨fun ⟨⟨low, _, _⟩, h⟩ =>
      ⟨(i.toNat, j), Decidable.byContradiction fun out => h ⟨low, _, ?_, by omega, out⟩, by simp; omega⟩, ?_⟩
    · show _ < w.length; omega
    · rintro ⟨y, h, ⟨⟩⟩
      exact ⟨⟨(inside h).2, by omega, by have := inside h; omega⟩, fun ⟨_, k, _, same, out⟩ =>
        out (Int.ofNat_inj.mp same ▸ h)⟩
  refine Options.value_eq_image (fun y => (y.2, (y.1 : Int))) (by simp only [Prod.ext_iff]; omega) ?_ ?_
    fun y hy u hu => ?_
  · simp only [Setting.mem_hers, Word.mem_hers]; exact free (·.hers) (inside <| .inl ·)
  · simp only [Setting.mem_his, Word.mem_his]; exact free (·.his) (inside <| .inr ·)
  obtain ⟨⟨_, low⟩, _, low'⟩ := And.intro (inside (.inl (Word.mem_hers.mp hy))) (inside (.inr (Word.mem_his.mp hu)))
  have links : s.setting.shape.Near t (y.2, y.1) (u.2, u.1) ↔ y = u ∨ ∃ d ∈ s.shifts y.2 u.2, u.1 = y.1 + d.at t := by
    simp only [Shape.Near, Shape.reach, List.mem_cons, exists_eq_or_imp]
    refine or_congr (by simp [Prod.ext_iff]; omega) ?_
    simp only [Shape.row, setting, Array.getD, Array.size_ofFn, low, dite_true, Array.getInternal_eq_getElem,
        Array.getElem_ofFn,
      List.mem_flatMap, List.mem_map, List.mem_range, Prod.mk.injEq]
    exact ⟨by rintro ⟨_, ⟨_, _, d, h, rfl⟩, rfl, there⟩; exact ⟨d, h, there⟩, fun ⟨d, h, there⟩ =>
      ⟨_, ⟨_, low', d, h, rfl⟩, rfl, there⟩⟩
  rw [links]
  clear links free inside hy hu
  simp only [shifts, List.mem_append, or_and_right, exists_or, Bool.cond_eq_ite, List.mem_ite_nil_right,
      Geometry.east_single,
    Geometry.west_single, Geometry.Near, Geometry.Next, Prod.ext_iff]
  have : y.1 < (wordOf t s.blocks).length ∧ u.1 < (wordOf t s.blocks).length := ⟨‹_›, ‹_›⟩
  cases s.geometry.ring <;> by_cases one : s.geometry.Step y.2 u.2 <;> by_cases other : s.geometry.Step u.2 y.2 <;>
    simp [one, other, width_at, and_assoc] <;> omega

theorem spare_value (isHers t) : int (bif isHers then 1 else -1) ≤ (spare isHers).value t := by
  have count := Word.count (g := default) (w :=
    [bif isHers then ⟨1, 0⟩ else ⟨0, 1⟩]) (by unfold Linked; cases isHers <;> decide +kernel)
  rw [show List.sum _ = bif isHers then (1 : Int) else -1 by cases isHers <;> decide +kernel] at count
  simpa [value, spare, wordOf, spell, Length.at] using count

theorem bounds_hold {T : SegmentTable} (holds : T.Holds) (i t) :
    ∀ b ∈ s.bounds (T.pattern i), b.Holds T.switches (s.value t) := by
  intro b listed
  simp only [bounds, Bool.cond_eq_ite, List.mem_ite_nil_right, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true,
    Bool.or_eq_true] at listed
  obtain ⟨⟨⟨geometry, columns⟩, steady⟩, found⟩ := listed
  have same : (T.pattern i).find (s.blocks.map (·.2.base)) = (T.pattern i).find (s.blocks.map (·.2.at t)) := by
    refine Pattern.find_congr (by simp) fun k => ?_
    simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
    cases found : s.blocks[k]? with
    | none => rfl
    | some block =>
      obtain fixed | ⟨⟨long, n⟩, k⟩ := steady (block, k) (List.mem_zipIdx_iff_getElem?.mpr found)
      · simp only at fixed; simp [Length.at, fixed]
      obtain ⟨⟨a, ha⟩, c, hc⟩ := And.intro (Nat.dvd_of_mod_eq_zero n) (Nat.dvd_of_mod_eq_zero k)
      refine (Repeat.shorten_periods long (block.2.stride * (a * t.1 + c * t.2))).symm.trans (congrArg _ ?_)
      simp only at ha hc
      simp only [Option.map_some, Option.getD_some, Length.at, ha, hc]; clear steady holds; grind only
  have h := holds.2 i _ b (same ▸ found)
  rwa [Pattern.word, columns, geometry, List.zip_map'] at h

end Segment
end Snort
