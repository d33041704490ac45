import Segments.Moves
/-!
# Words in which some columns stand any number of times

An item is a column with some variables. It stands once, and as often again as they add up to. So one
test of a list of items is a test of endlessly many words.
-/
namespace Snort

/-- The value of each variable. -/
abbrev Extras := Nat → Nat

structure Count where
  base : Nat
  vars : List Nat
  deriving DecidableEq, Inhabited

def Count.at (n : Count) (x : Extras) : Nat := n.base + (n.vars.map x).sum
instance : Add Count := ⟨fun m n => ⟨m.base + n.base, m.vars ++ n.vars⟩⟩

@[simp] theorem Count.at_add (m n : Count) (x) : (m + n).at x = m.at x + n.at x := by
  show Count.at ⟨_, _⟩ x = _; simp [Count.at]; omega

structure Item (α : Type) where
  cell : α
  vars : List Nat := []

abbrev Items := List (Item Column)

variable {α β : Type} {x : Extras}

def Item.map (f : α → β) (item : Item α) : Item β := ⟨f item.cell, item.vars⟩

def expand (x : Extras) (items : List (Item α)) : List α :=
  items.flatMap fun item => .replicate ((item.vars.map x).sum + 1) item.cell

/-- Each column, so many times. -/
def spell (blocks : List (Column × Nat)) : Word := blocks.flatMap fun block => .replicate block.2 block.1
def spellAt (x : Extras) (blocks : List (Column × Count)) : Word :=
  spell (blocks.map fun block => (block.1, block.2.at x))

@[simp] theorem expand_nil : expand x ([] : List (Item α)) = [] := rfl
theorem expand_cons {item : Item α} {rest} :
    expand x (item :: rest) = .replicate ((item.vars.map x).sum + 1) item.cell ++ expand x rest := rfl
@[simp] theorem expand_append {one other : List (Item α)} : expand x (one ++ other) = expand x one ++ expand x other :=
  List.flatMap_append
theorem expand_map {f : α → β} {items} : expand x (items.map (Item.map f)) = (expand x items).map f := by
  simp [expand, List.flatMap_map, List.map_flatMap, Item.map]
theorem mem_expand {a : α} {items} (h : a ∈ expand x items) : ∃ item ∈ items, item.cell = a := by
  simp only [expand, List.mem_flatMap, List.mem_replicate] at h; grind

/-! ## Equal columns in a row -/

def grouped : Items → List (Column × Count)
  | [] => []
  | item :: rest => match grouped rest with
    | (c, n) :: more => if c = item.cell then (c, ⟨1, item.vars⟩ + n) :: more
        else (item.cell, ⟨1, item.vars⟩) :: (c, n) :: more
    | [] => [(item.cell, ⟨1, item.vars⟩)]

theorem spell_grouped (items : Items) : spellAt x (grouped items) = expand x items := by
  induction items with
  | nil => rfl
  | cons item rest ih =>
    rw [grouped, expand_cons, ← ih]
    split <;> (try split) <;> simp only [spellAt, spell, List.map, List.flatMap_cons, Count.at_add, ‹grouped rest = _›]
    · simp only [‹_ = item.cell›, ← List.append_assoc, List.replicate_append_replicate, Count.at, Nat.add_comm 1]
    all_goals simp only [Count.at, Nat.add_comm 1]

/-! ## The number of options -/

def Word.weight (w : Word) : Nat := (w.map (·.weight)).sum

def load : List (Column × Count) → Count
  | [] => ⟨0, []⟩
  | (c, n) :: rest => ⟨c.weight * n.base, n.vars.flatMap (.replicate c.weight)⟩ + load rest

def isPartOf : List Nat → List Nat → Bool
  | [], _ => true
  | v :: rest, all => all.contains v && isPartOf rest (all.erase v)

/-- The first word has fewer options, whatever the variables are. -/
def isLighter (one other : List (Column × Count)) : Bool :=
  (load one).base < (load other).base && isPartOf (load one).vars (load other).vars

theorem load_at (blocks) : (load blocks).at x = (spellAt x blocks).weight := by
  have times (k : Nat) (vars : List Nat) : ((vars.flatMap (.replicate k)).map x).sum = k * (vars.map x).sum := by
    induction vars <;> simp_all [Nat.mul_add]
  fun_induction load blocks with
  | case1 => rfl
  | case2 c n rest ih =>
    rw [Count.at_add, ih, Count.at, times]
    simp [spellAt, spell, Word.weight, Count.at]; grind

theorem isLighter_sound {one other} (h : isLighter one other) (x) :
    (spellAt x one).weight < (spellAt x other).weight := by
  have part (some all : List Nat) (h : isPartOf some all) : (some.map x).sum ≤ (all.map x).sum := by
    induction some generalizing all with
    | nil => simp
    | cons v rest ih =>
      simp only [isPartOf, Bool.and_eq_true, List.contains_iff_mem] at h
      rw [((List.perm_cons_erase h.1).map x).sum_nat]
      simpa using ih _ h.2
  simp only [isLighter, Bool.and_eq_true, decide_eq_true_eq] at h
  have := part _ _ h.2
  simp only [← load_at, Count.at]; omega

/-! ## Tests of each column and the next -/

@[specialize] def isChain (blank : α) (test : α → α → Bool) : List (Item α) → Bool
  | [] => true
  | item :: rest => (item.vars.isEmpty || test item.cell item.cell) &&
      test item.cell ((rest.head?.map (·.cell)).getD blank) &&
    isChain blank test rest

@[inline] def isLinked (blank : α) (test atEnd : α → α → Bool) (items : List (Item α)) : Bool :=
  isChain blank test items && atEnd ((items.getLast?.map (·.cell)).getD blank) ((items.head?.map (·.cell)).getD blank)

theorem isLinked_sound {blank : α} {test atEnd items} (h : isLinked blank test atEnd items) (x) :
    Linked blank test atEnd (expand x items) := by
  have head (items : List (Item α)) : (expand x items)[0]? = items.head?.map (·.cell) := by
    cases items <;> simp [expand_cons, List.replicate_succ]
  have last : (expand x items).getLast? = items.getLast?.map (·.cell) := by
    rcases List.eq_nil_or_concat items with rfl | ⟨_, _, rfl⟩ <;> simp [expand_cons, List.getLast?_replicate]
  rw [isLinked, Bool.and_eq_true] at h
  refine ⟨?_, by simpa only [List.getD_eq_getElem?_getD, ← List.getLast?_eq_getElem?, head, last] using h.2⟩
  replace h := h.1; clear last
  induction items with
  | nil => nofun
  | cons item rest ih =>
    simp only [isChain, Bool.and_eq_true, Bool.or_eq_true, List.isEmpty_iff, ← head] at h
    obtain ⟨⟨self, next⟩, later⟩ := h
    replace self : (item.vars.map x).sum = 0 ∨ test item.cell item.cell := self.imp_left (by simp +contextual)
    rw [expand_cons]
    generalize (item.vars.map x).sum = more, expand x rest = l at *
    intro i inside
    have := ih later (i - (more + 1))
    simp only [List.getD_eq_getElem?_getD, List.getElem?_append, List.length_append, List.length_replicate,
      List.getElem?_replicate] at this inside ⊢
    clear ih head
    obtain _ | rfl | _ : i < more ∨ i = more ∨ more < i := by omega
    all_goals grind

/-! ## Moves -/

/-- Where the `k`-th item starts. -/
def offset (x : Extras) : List (List Nat) → Nat → Nat
  | vars :: rest, k + 1 => offset x rest k + ((vars.map x).sum + 1)
  | _, _ => 0

theorem offset_eq (items : List (Item α)) (k) : offset x (items.map (·.vars)) k = (expand x (items.take k)).length := by
  induction items generalizing k <;> cases k <;> simp [offset, expand_cons, *]; omega

theorem expand_modify (items : List (Item α)) (k) (f : α → α) (single : (items.map (·.vars)).getD k [] = []) :
    expand x (items.modify k (Item.map f)) = (expand x items).modify (offset x (items.map (·.vars)) k) f := by
  have skip (l l' : List α) i : (l ++ l').modify (i + l.length) f = l ++ l'.modify i f := by
    induction l <;> simp_all [← Nat.add_assoc]
  induction items generalizing k with
  | nil => simp
  | cons item rest ih =>
    cases k with
    | zero => simp_all [expand_cons, offset, Item.map]
    | succ k => simpa [expand_cons, offset, ih k single] using (skip (.replicate _ item.cell) _ _).symm

namespace Geometry
variable (g : Geometry)

def playItems (sheMoves : Bool) (items : Items) (p : Cell) : Items := g.play Item.map sheMoves items p

/-- The move is legal, and each column that it changes stands once. -/
def canPlay (sheMoves : Bool) (items : Items) (p : Cell) : Bool :=
  items[p.1]?.any (fun item => has (bif sheMoves then item.cell.hers else item.cell.his) p.2) &&
  [p.1, g.next items.length p.1, g.previous items.length p.1].all fun k => (items.map (·.vars)).getD k [] = []

theorem play_sound {sheMoves items p} (h : g.canPlay sheMoves items p) (x) :
    let i := (expand x (items.take p.1)).length
    has (bif sheMoves then (Word.col (expand x items) i).hers else (Word.col (expand x items) i).his) p.2 ∧
    expand x (g.playItems sheMoves items p) = g.play id sheMoves (expand x items) (i, p.2) := by
  obtain ⟨k, j⟩ := p
  simp only [canPlay, Bool.and_eq_true, Option.any_eq_true, List.all_cons, List.all_nil, decide_eq_true_eq, and_true] at h
  obtain ⟨⟨item, found, legal⟩, here, next, previous⟩ := h
  obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.mp found
  constructor
  · have split : expand x items = expand x (items.take k) ++ expand x (items[k] :: items.drop (k + 1)) :=
      by simp [← expand_append]
    rw [split, Word.col_append]
    simpa [-List.getElem_cons_drop, Word.col, expand_cons, List.replicate_succ] using legal
  have vars (items : Items) k (f : Column → Column) :
      (items.modify k (Item.map f)).map (·.vars) = items.map (·.vars) := by
    induction items generalizing k <;> cases k <;> simp [Item.map, *]
  simp only [playItems, play]
  rw [expand_modify _ _ _ (by rwa [vars, vars]), expand_modify _ _ _ (by rwa [vars]), expand_modify _ _ _ here]
  simp only [vars, id, ← offset_eq]
  have whole k (h : items.length ≤ k) : offset x (items.map (·.vars)) k = (expand x items).length := by
    rw [offset_eq, List.take_of_length_le h]
  have step k (h : k < items.length) :
      offset x (items.map (·.vars)) (k + 1) =
        offset x (items.map (·.vars)) k + (((items.map (·.vars)).getD k []).map x).sum + 1 := by
    simp only [offset_eq, List.take_succ_eq_append_getElem h, expand_append]; simp [expand_cons, h]; omega
  have within k : offset x (items.map (·.vars)) k ≤ (expand x items).length := by
    rw [offset_eq]; conv => rhs; rw [← List.take_append_drop k items, expand_append]
    simp
  have start : offset x (items.map (·.vars)) 0 = 0 := by simp [offset_eq]
  have one := step k inside
  rw [here] at one
  congr 1
  · congr 1
    have := And.intro (step (k + 1)) (And.intro (within (k + 1 + 1)) (whole (k + 1)))
    clear vars whole step within previous next here legal found; grind [Geometry.next]
  · by_cases later : 0 < k
    · have := step (k - 1) (by omega)
      simp only [Geometry.previous, later, if_true] at previous ⊢
      rw [previous, Nat.sub_add_cancel later] at this; simp [this]
    obtain rfl : k = 0 := by omega
    cases ring : g.ring <;> simp only [Geometry.previous, ring, start, Nat.lt_irrefl, if_false, if_true,
      Bool.false_eq_true] at previous ⊢
    · exact whole _ (Nat.le_refl _)
    · have := step (items.length - 1) (by omega)
      rw [previous, whole _ (by omega)] at this; simp [this]

end Geometry
end Snort
