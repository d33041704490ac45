import Segments.Items
/-! # What a move leaves, as a sum of segments and spare moves -/
namespace Snort
open Value

/-- The columns of a pattern, without their lengths. -/
structure Outline where
  geometry : Geometry
  columns : List Column

/-- The pattern at this place of a table, with a length for each column. -/
structure Term where
  pattern : Nat
  lengths : List Count

structure Parts where
  spare : Int
  terms : List Term

/-- How to take one part out of a word. -/
structure Take where
  /-- Its rows in each item. -/
  rows : Array Mask
  /-- To open a ring: the rows that come one turn later. -/
  unrolled : Option (Array Mask)
  /-- Its items. A ring is turned to start at the first. -/
  first : Nat
  count : Nat
  placing : Word.Placing
  pattern : Nat

/-- Her move, if she makes one; the options that she gives up; and all the parts. -/
structure Result where
  answer : Option Cell
  givenUp : Array Mask
  takes : List Take

def mark (items : Items) (rows : Array Mask) : List (Item Marked) := items.mapIdx fun i => Item.map (⟨·, rows.getD i 0⟩)

namespace Take
variable (outline : Nat → Outline) (g : Geometry) (take : Take)

def unroll (items : Items) : Option (Geometry × Items) := match take.unrolled with
  | none => (g, items)
  | some rows =>
    let marked := mark items rows
    bif g.ring && isLinked .blank (Marked.apart g) (Marked.leadsOn g) marked
    then some ({ g with ring := false }, marked.map (Item.map (·.outside)) ++ marked.map (Item.map (·.inside))) else none

def trim (items : Items) : Option Items :=
  let (before, rest) := (items.take take.first, items.drop take.first)
  bif g.ring then rest ++ before
  else bif (before ++ rest.drop take.count).all (·.cell.his = 0) then rest.take take.count else none

def term (items : Items) : Option Term :=
  let (own, groups) := (outline take.pattern, grouped items)
  let lengths := take.placing.order (groups.map (·.2))
  bif own.geometry.ring == g.ring && own.columns.all (take.placing.fits own.geometry g) &&
    take.placing.order ((own.columns.zip lengths).map fun (c, n) => (take.placing.column c, n)) = groups
  then some ⟨take.pattern, lengths⟩ else none

end Take

variable (outline : Nat → Outline) (g : Geometry)

def decompose (items : Items) : List Take → Option Parts
  | [] => bif isLinked ⟨0, 0⟩ (Word.idle g) (fun x y => !g.ring || Word.idle g x y) items &&
      items.all fun item => item.vars.isEmpty || item.cell.surplus = 0
    then some ⟨(items.map (·.cell.surplus)).sum, []⟩ else none
  | take :: more => do
    let marked := mark items take.rows
    guard (isLinked .blank (Marked.apart g) (fun x y => !g.ring || x.apart g y) marked)
    let part ← take.unroll g (marked.map (Item.map (·.inside)))
    let term ← take.term outline part.1 (← take.trim part.1 part.2)
    let rest ← decompose (marked.map (Item.map (·.outside))) more
    return ⟨rest.spare, term :: rest.terms⟩

def Result.parts (r : Result) (items : Items) : Option Parts :=
  let finish (items : Items) := decompose outline g ((mark items r.givenUp).map (Item.map (·.givenUp))) r.takes
  match r.answer with
  | none => finish items
  | some p => bif g.canPlay true items p then finish (g.playItems true items p) else none

/-- His move at `q` kills all that one at `p` does, and more. -/
def Geometry.dominates (items : Items) (p q : Cell) : Bool :=
  let after := g.playItems false items q
  g.canPlay false items p && g.canPlay false items q && g.canPlay false after p &&
  (g.playItems false after p).map (fun item => (item.cell.hers, item.vars)) = after.map (fun item =>
    (item.cell.hers, item.vars)) &&
  isLighter (grouped after) (grouped (g.playItems false items p))

/-! ## Soundness -/

def Term.blocks (term : Term) : List (Column × Count) := (outline term.pattern).columns.zip term.lengths

noncomputable def Term.value (term : Term) (x : Extras) : Value :=
  Word.value (outline term.pattern).geometry (spellAt x (term.blocks outline))

noncomputable def Parts.value (parts : Parts) (x : Extras) : Value :=
  parts.terms.foldr (fun term sum => sum + term.value outline x) (int parts.spare)

variable {outline g} {items : Items} {x : Extras} {take : Take} {parts : Parts}

theorem expand_mark {rows} : (expand x (mark items rows)).map (·.column) = expand x items := by
  rw [← expand_map]; congr 1; apply List.ext_getElem <;> simp [mark, Item.map]

theorem Take.unroll_sound {part} (h : take.unroll g items = some part) (x) :
    Word.value part.1 (expand x part.2) ≤ Word.value g (expand x items) := by
  unfold unroll at h
  split at h
  · cases h; exact Std.le_refl _
  simp only [Bool.cond_eq_ite, Option.ite_none_right_eq_some, Bool.and_eq_true, Option.some.injEq] at h
  obtain ⟨⟨ring, linked⟩, rfl⟩ := h
  simpa only [expand_append, expand_map, expand_mark] using Word.unroll ring (isLinked_sound linked x)

theorem Take.trim_sound {part} (h : take.trim g items = some part) (x) :
    Word.value g (expand x part) ≤ Word.value g (expand x items) := by
  conv => rhs; rw [← List.take_append_drop take.first items, expand_append]
  cases ring : g.ring <;>
    simp only [trim, ring, Bool.cond_eq_ite, Bool.false_eq_true, if_true, if_false, Option.ite_none_right_eq_some,
      Option.some.injEq] at h
  · conv => rhs; rw [← List.take_append_drop take.count (items.drop _), expand_append]
    refine h.2 ▸ Word.value_le_padded ring _ _ fun c listed => ?_
    rw [← expand_append] at listed
    obtain ⟨item, own, rfl⟩ := mem_expand listed
    exact of_decide_eq_true (List.all_eq_true.mp h.1 item own)
  · rw [← h, expand_append]; exact Word.value_le_rotated ring ..

theorem Take.term_sound {term} (h : take.term outline g items = some term) (x) :
    term.value outline x ≤ Word.value g (expand x items) := by
  simp only [Take.term, Bool.cond_eq_ite, Option.ite_none_right_eq_some, Bool.and_eq_true, Option.some.injEq,
    decide_eq_true_eq, beq_iff_eq, List.all_eq_true] at h
  obtain ⟨⟨⟨rings, fits⟩, same⟩, rfl⟩ := h
  rw [← spell_grouped, Term.value, Term.blocks]
  conv => rhs; rw [← same]
  generalize take.placing.order (List.map _ (grouped items)) = lengths
  refine Std.le_trans (take.placing.value_le rings fun c listed => ?_) (le_of_eq (congrArg _ ?_))
  · simp only [spellAt, spell, List.mem_flatMap, List.mem_map, List.mem_replicate] at listed
    obtain ⟨_, ⟨_, listed, rfl⟩, -, rfl⟩ := listed
    exact fits _ (List.of_mem_zip listed).1
  · cases turned : take.placing.turned <;>
      simp [Word.Placing.order, turned, spellAt, spell, List.flatMap_map, List.map_flatMap, List.reverse_flatMap,
        Function.comp_def, -List.map_reverse]
    simp only [← List.map_reverse, List.flatMap_map]

theorem decompose_sound {takes} (h : decompose outline g items takes = some parts) (x) :
    parts.value outline x ≤ Word.value g (expand x items) := by
  induction takes generalizing items parts with
  | nil =>
    simp only [decompose, Bool.cond_eq_ite, Option.ite_none_right_eq_some, Bool.and_eq_true, Option.some.injEq] at h
    obtain ⟨⟨linked, once⟩, rfl⟩ := h
    refine Std.le_trans (le_of_eq (congrArg int ?_)) (Word.count (isLinked_sound linked x))
    clear linked
    induction items with
    | nil => rfl
    | cons item rest ih =>
      simp only [List.all_cons, Bool.and_eq_true, Bool.or_eq_true, List.isEmpty_iff, decide_eq_true_eq] at once
      have ih := ih once.2
      rcases once.1 with h | h <;> simpa [expand_cons, h] using ih
  | cons take more ih =>
    simp only [decompose, Option.bind_eq_bind, Option.bind_eq_some_iff, guard, Option.pure_def, Option.some.injEq] at h
    obtain ⟨_, linked, part, unrolled, trimmed, trim, term, found, rest, later, rfl⟩ := h
    have split := Word.split (g := g) (isLinked_sound (items := mark items take.rows) (by simpa [failure] using linked) x)
    have own := Std.le_trans (Take.term_sound found x)
      (Std.le_trans (Take.trim_sound trim x) (Take.unroll_sound unrolled x))
    have later := ih later
    rw [expand_mark] at split; rw [expand_map] at own later
    show rest.value outline x + _ ≤ _
    add_up [split, own, later]

theorem Result.parts_sound {r : Result} (h : r.parts outline g items = some parts) (x) :
    if r.answer.isSome then ∃ Y ∈ (Word.game g (expand x items)).left, parts.value outline x ≤ Y.value
    else parts.value outline x ≤ Word.value g (expand x items) := by
  have finish {items} (h : decompose outline g ((mark items r.givenUp).map (Item.map (·.givenUp))) r.takes = some parts) :
      parts.value outline x ≤ Word.value g (expand x items) :=
    Std.le_trans (decompose_sound h x)
      (by simpa only [expand_map, expand_mark] using Word.give_up g (expand x (mark items r.givenUp)))
  cases answer : r.answer <;> simp only [Result.parts, answer, Bool.cond_eq_ite, Option.ite_none_right_eq_some] at h
  · exact finish h
  obtain ⟨legal, same⟩ := g.play_sound h.1 x
  exact (Word.her_move_value (p := (_, _)) legal).imp fun Y move => ⟨move.1, Std.le_trans (same ▸ finish h.2) move.2⟩

theorem Geometry.dominates_sound {p q} (h : g.dominates items p q) (x) :
    let w := expand x items
    let after := g.play id false w ((expand x (items.take p.1)).length, p.2)
    ∃ q : Cell, has (Word.col w q.1).his q.2 ∧ Word.weight (g.play id false w q) < Word.weight after ∧
      Word.value g (g.play id false w q) ≤ Word.value g after := by
  simp only [dominates, Bool.and_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨⟨⟨one, other⟩, both⟩, idle⟩, lighter⟩ := h
  obtain ⟨⟨hp, one⟩, ⟨hq, other⟩, -, both⟩ :=
    And.intro (g.play_sound one x) (And.intro (g.play_sound other x) (g.play_sound both x))
  have vars (items : Items) k (f : Column → Column) :
      (items.modify k (Item.map f)).map (·.vars) = items.map (·.vars) := by
    induction items generalizing k <;> cases k <;> simp [Item.map, *]
  have place : (expand x ((g.playItems false items q).take p.1)).length = (expand x (items.take p.1)).length := by
    simp only [← offset_eq, playItems, play, vars]
  refine ⟨(_, q.2), hq, ?_, Word.dominated (p := (_, p.2)) (q := (_, q.2)) hp hq ?_⟩
  · simpa only [spell_grouped, one, other] using isLighter_sound lighter x
  · rw [← other, ← place, ← both, ← expand_map, ← expand_map]
    have := congrArg (List.map fun pair : Mask × List Nat => Item.mk pair.1 pair.2) idle
    simp only [List.map_map] at this
    exact congrArg _ this

end Snort
