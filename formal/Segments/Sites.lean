import Segments.Table
/-!
# Sites: one column of a pattern, for all lengths that look alike from there

The column cuts its block in two. Each of the pieces that the pattern then has is either short, or has
`kept` columns and a variable for the rest. The second piece of the block that is cut has the last number.
-/
namespace Snort

def Block.isBounded (b : Block) : Bool := b.cycle.period = 0 || b.limit ≤ b.cycle.start

theorem Block.lt_limit {b : Block} {n} (bounded : b.isBounded) (h : b.cycle.shorten n < b.limit) : n < b.limit := by
  simp only [isBounded, Bool.or_eq_true, decide_eq_true_eq] at bounded
  exact bounded.elim (fun never => by rwa [Repeat.shorten_never never] at h) fun _ => by unfold Repeat.shorten at h; grind

/-- A pattern, seen from one of its blocks. With the clipped lengths of its pieces, it is a site. -/
structure Focus where
  pattern : Pattern
  /-- The block that holds the column. -/
  cut : Nat

namespace Focus
variable (s : Focus)

abbrev size : Nat := s.pattern.blocks.length
def block (i : Nat) : Block := s.pattern.block (if i = s.size then s.cut else i)
def kept (i : Nat) : Nat := (bif s.pattern.geometry.ring then 2 else 1) * (s.block i).margin + 1
def cycle (i : Nat) : Repeat := bif (s.block i).isBounded then {} else (s.block i).cycle

/-- The lengths of the pieces, if the column has `before` others of its block before it. -/
def pieces (lengths : List Nat) (before : Nat) (i : Nat) : Nat :=
  if i = s.cut then before else if i = s.size then lengths.getD s.cut 0 - before - 1 else lengths.getD i 0

def clipped (pieces : Nat → Nat) : List Nat := (List.range (s.size + 1)).map fun i => min (pieces i) (s.kept i)
def extras (pieces : Nat → Nat) : Extras := fun i => pieces i - s.kept i

variable (clip : List Nat)

def count (i : Nat) : Count := ⟨clip.getD i 0, if clip.getD i 0 = s.kept i then [i] else []⟩

/-- On a line, the variable stands at the far end. -/
def piece (isBefore : Bool) (i : Nat) : Items :=
  let column := (s.block i).column
  let lead := bif isBefore && !s.pattern.geometry.ring then 0 else (s.block i).margin
  if clip.getD i 0 = s.kept i then
    .replicate lead ⟨column, []⟩ ++ ⟨column, [i]⟩ :: .replicate (s.kept i - 1 - lead) ⟨column, []⟩
  else .replicate (clip.getD i 0) ⟨column, []⟩

def before : Items := (List.range (s.cut + 1)).flatMap (s.piece clip true)

def items : Items := s.before clip ++ ⟨(s.block s.cut).column, []⟩ ::
  (s.size :: List.range' (s.cut + 1) (s.size - s.cut - 1)).flatMap (s.piece clip false)

def lengths : List Count := (List.range s.size).map fun i =>
  if i = s.cut then s.count clip i + ⟨1, []⟩ + s.count clip s.size else s.count clip i

/-- What the clipped length of a piece can be, in a segment that the table has. -/
def clips (i : Nat) : List Nat := (List.range (s.kept i + 1)).filter fun n =>
  (!(s.block i).isBounded || n < (s.block i).limit) && (i = s.cut || i = s.size || n = s.kept i || (s.block i).least ≤ n)

/-- And its variable, once that is shortened. -/
def values (i : Nat) : List Nat :=
  if clip.getD i 0 ≠ s.kept i then [0]
  else List.range (bif (s.block i).isBounded then (s.block i).limit - s.kept i
    else (s.cycle i).start + (s.cycle i).period)

/-! ## Every column of every segment is at a site -/

variable {s} {lengths : List Nat} {a : Nat}

theorem word_eq (p : Pattern) (size : lengths.length = p.blocks.length) :
    p.word lengths = (List.range p.blocks.length).flatMap fun i => .replicate (lengths.getD i 0) (p.block i).column := by
  have : p.outline.columns.zip lengths = (List.range p.blocks.length).map fun i =>
      ((p.block i).column, lengths.getD i 0) := by
    apply List.ext_getElem <;> simp +contextual [Pattern.outline, Pattern.block, size]
  rw [Pattern.word, this, spell, List.flatMap_map]

/-- The segment has a column with `a` others of the block before it. -/
structure Holds (s : Focus) (lengths : List Nat) (a : Nat) : Prop where
  size : lengths.length = s.size
  cut : s.cut < s.size
  inside : a < lengths.getD s.cut 0

def column (s : Focus) (lengths : List Nat) (a : Nat) : Nat := ((List.range s.cut).map (lengths.getD · 0)).sum + a

theorem exists_site {p : Pattern} {i} (size : lengths.length = p.blocks.length) (inside : i < (p.word lengths).length) :
    ∃ cut a, Holds ⟨p, cut⟩ lengths a ∧ column ⟨p, cut⟩ lengths a = i := by
  simp only [word_eq p size, List.length_flatMap, List.length_replicate] at inside
  suffices ∀ n, i < ((List.range n).map (lengths.getD · 0)).sum →
      ∃ cut < n, ∃ a < lengths.getD cut 0, column ⟨p, cut⟩ lengths a = i from
    have ⟨cut, one, a, other, same⟩ := this _ inside; ⟨cut, a, ⟨size, one, other⟩, same⟩
  intro n
  induction n with
  | zero => nofun
  | succ n ih =>
    rw [List.range_succ, List.map_append, List.sum_append, List.map_singleton, List.sum_singleton]
    by_cases earlier : i < ((List.range n).map (lengths.getD · 0)).sum
    · exact fun _ => (ih earlier).imp fun _ h => ⟨by omega, h.2⟩
    · exact fun _ => ⟨n, by omega, i - ((List.range n).map (lengths.getD · 0)).sum, by omega,
        by dsimp only [column]; omega⟩

theorem clipped_getD {n i} (h : i ≤ s.size) : (s.clipped n).getD i 0 = min (n i) (s.kept i) := by
  simp [clipped, Nat.lt_succ_of_le h]

theorem count_at {n i} (h : i ≤ s.size) : (s.count (s.clipped n) i).at (s.extras n) = n i := by
  simp only [count, Count.at, clipped_getD h]; split <;> simp [extras] <;> omega

theorem expand_piece {n i side} (h : i ≤ s.size) :
    expand (s.extras n) (s.piece (s.clipped n) side i) = .replicate (n i) (s.block i).column := by
  have plain k (c : Column) : expand (s.extras n) (.replicate k ⟨c, []⟩) = .replicate k c := by
    induction k <;> simp [List.replicate_succ, expand_cons, *]
  have : (s.block i).margin < s.kept i := by grind [kept]
  simp only [piece, clipped_getD h]
  split <;> simp only [expand_append, expand_cons, plain, List.replicate_append_replicate] <;> congr 1
  · simp only [List.map, List.sum_singleton, extras]; clear plain; grind
  · omega

namespace Holds
variable (h : s.Holds lengths a)
include h

theorem lengths_at : (s.lengths (s.clipped (s.pieces lengths a))).map (·.at (s.extras (s.pieces lengths a))) =
    lengths := by
  obtain ⟨size, cut, inside⟩ := h
  refine List.ext_getElem (by simp [Focus.lengths, size]) fun i _ listed => ?_
  simp only [Focus.lengths, List.getElem_map, List.getElem_range]
  split <;> simp only [Count.at_add, count_at (Nat.le_refl _), count_at (show i ≤ s.size by omega)]
  all_goals simp only [Count.at, pieces, List.map_nil, List.sum_nil]; grind

theorem expand_before : expand (s.extras (s.pieces lengths a)) (s.before (s.clipped (s.pieces lengths a))) =
    ((List.range s.cut).flatMap fun i => .replicate (lengths.getD i 0) (s.pattern.block i).column) ++
      .replicate a (s.pattern.block s.cut).column := by
  have := h.cut
  rw [before, List.range_succ, List.flatMap_append, expand_append, List.flatMap_singleton, expand_piece (by omega)]
  congr 1
  · rw [expand, List.flatMap_assoc, List.flatMap_def, List.flatMap_def]
    refine congrArg _ (List.map_congr_left fun i listed => (expand_piece (by grind)).trans ?_)
    grind [pieces, block]
  · simp [pieces, block]

theorem expand_items : expand (s.extras (s.pieces lengths a)) (s.items (s.clipped (s.pieces lengths a))) =
    s.pattern.word lengths := by
  have ⟨size, cut, inside⟩ := h
  have split : List.range s.size = List.range s.cut ++ s.cut :: List.range' (s.cut + 1) (s.size - s.cut - 1) := by
    apply List.ext_getElem <;> grind
  have whole : lengths.getD s.cut 0 = a + (1 + s.pieces lengths a s.size) := by grind [pieces]
  rw [word_eq _ size, split, items, expand_append, h.expand_before, List.flatMap_append, List.flatMap_cons,
      List.flatMap_cons, expand_cons,
    expand_append, expand_piece (Nat.le_refl _), whole, ← List.replicate_append_replicate (n := a),
      ← List.replicate_append_replicate (n := 1)]
  simp only [List.append_assoc, block, if_true, ite_self, List.map_nil, List.sum_nil, Nat.zero_add,
    List.append_cancel_left_eq]
  rw [expand, List.flatMap_assoc, List.flatMap_def, List.flatMap_def]
  refine congrArg _ (List.map_congr_left fun i listed => (expand_piece (by grind)).trans ?_)
  clear split whole; grind [pieces, block]

theorem column_eq : let clip := s.clipped (s.pieces lengths a)
    (expand (s.extras (s.pieces lengths a)) ((s.items clip).take (s.before clip).length)).length = s.column lengths a ∧
    Word.col (s.pattern.word lengths) (s.column lengths a) = (s.block s.cut).column := by
  have length : (expand (s.extras (s.pieces lengths a)) (s.before (s.clipped (s.pieces lengths a)))).length =
      s.column lengths a := by
    simp [h.expand_before, column]
  refine ⟨by rwa [items, List.take_left], ?_⟩
  rw [← h.expand_items, items, expand_append, Word.col_append, length]
  simp [expand_cons, Word.col]

theorem pieces_fit {b i} (found : b ∈ s.pattern.find lengths) (inside : i ≤ s.size) :
    ((s.block i).isBounded → s.pieces lengths a i < (s.block i).limit) ∧
    (i = s.cut ∨ i = s.size ∨ (s.block i).least ≤ s.pieces lengths a i) := by
  obtain ⟨size, cut, before⟩ := h
  obtain ⟨least, limit⟩ := (Pattern.of_found found).2.2 (if i = s.size then s.cut else i) (by grind)
  have bounded (h : (s.block i).isBounded) := Block.lt_limit h limit
  clear limit found; grind [pieces, block]

theorem mem_clips {b i} (found : b ∈ s.pattern.find lengths) (inside : i ≤ s.size) :
    min (s.pieces lengths a i) (s.kept i) ∈ s.clips i := by
  have := h.pieces_fit found inside
  simp only [clips, List.mem_filter, List.mem_range]; grind

theorem mem_values {b i} (found : b ∈ s.pattern.find lengths) (inside : i ≤ s.size) :
    (s.cycle i).shorten (s.extras (s.pieces lengths a) i) ∈ s.values (s.clipped (s.pieces lengths a)) i := by
  have fits := (h.pieces_fit found inside).1
  have short := @Repeat.shorten_le (s.cycle i) (s.extras (s.pieces lengths a) i)
  have lt := @Repeat.shorten_lt (s.cycle i) (s.extras (s.pieces lengths a) i)
  simp only [values, clipped_getD inside]
  generalize Repeat.shorten _ _ = n at short lt
  cases bounded : (s.block i).isBounded <;> simp only [cycle, bounded, cond_true, cond_false, extras] at fits short lt ⊢
  all_goals grind [Block.isBounded]

end Holds

/-! ## Longer segments look alike -/

/-- The piece `i` has these two lengths, which no site tells apart. -/
def Alike (s : Focus) (i n n' : Nat) : Prop :=
  n = n' ∨ s.kept i + (s.cycle i).start ≤ n' ∧ ∃ d, n = n' + (s.cycle i).period * d

theorem of_alike {n n' : Nat → Nat} (h : ∀ i, s.Alike i (n i) (n' i)) :
    s.clipped n = s.clipped n' ∧ Congruent s.cycle (s.extras n) (s.extras n') := by
  refine ⟨List.map_congr_left fun i _ => by obtain _ | ⟨_, _, _⟩ := h i <;> omega, fun i => ?_⟩
  obtain same | ⟨long, d, more⟩ := h i
  · simp only [extras, same]
  · rw [extras, more, Nat.sub_add_comm (by omega), Repeat.shorten_periods (by omega)]; rfl

/-- Beyond its start, any column of a block has a long piece on one side. -/
def wide (p : Pattern) (i : Nat) : Repeat :=
  let s : Focus := ⟨p, i⟩
  ⟨2 * (s.kept i + (s.cycle i).start) + 1, (s.cycle i).period⟩

def shortened (p : Pattern) (lengths : List Nat) : List Nat :=
  (List.range p.blocks.length).map fun i => (wide p i).shorten (lengths.getD i 0)

theorem shortened_getD {p : Pattern} (size : lengths.length = p.blocks.length) (i) :
    (shortened p lengths).getD i 0 = (wide p i).shorten (lengths.getD i 0) := by
  by_cases inside : i < p.blocks.length <;> simp [shortened, inside, size, Repeat.shorten, wide]

theorem find_shortened {p : Pattern} (size : lengths.length = p.blocks.length) :
    p.find (shortened p lengths) = p.find lengths := by
  refine Pattern.find_congr (by simp [shortened, size]) fun i => ?_
  rw [shortened_getD size]
  obtain same | ⟨long, d, more⟩ := (wide p i).shorten_spec (lengths.getD i 0)
  · rw [same]
  generalize (wide p i).shorten _ = n at long more
  cases bounded : (p.block i).isBounded <;>
    simp only [wide, cycle, block, ite_self, bounded, cond_true, cond_false] at long more <;> rw [more]
  · rw [Repeat.shorten_periods (by omega)]
  · simp

theorem Holds.lengthen {a'} (size : lengths.length = s.size) (h : s.Holds (shortened s.pattern lengths) a') :
    ∃ a, s.Holds lengths a ∧ ∀ i, s.Alike i (s.pieces lengths a i) (s.pieces (shortened s.pattern lengths) a' i) := by
  obtain ⟨-, cut, inside⟩ := h
  have spec i := (wide s.pattern i).shorten_spec (lengths.getD i 0)
  simp only [← shortened_getD size] at spec
  have others {a i} (one : i ≠ s.cut) (other : i ≠ s.size) :
      s.Alike i (s.pieces lengths a i) (s.pieces (shortened s.pattern lengths) a' i) := by
    simp only [pieces, one, other, if_false]
    refine (spec i).imp Eq.symm ?_
    simp only [wide, kept, cycle, block, other, if_false]
    exact And.imp_left (by omega)
  have last : s.kept s.size = s.kept s.cut ∧ s.cycle s.size = s.cycle s.cut := by simp [kept, cycle, block]
  have finish a (inside : a < lengths.getD s.cut 0) (one : s.Alike s.cut a a')
      (other : s.Alike s.cut (lengths.getD s.cut 0 - a - 1) ((shortened s.pattern lengths).getD s.cut 0 - a' - 1)) :
      s.Holds lengths a ∧ ∀ i, s.Alike i (s.pieces lengths a i) (s.pieces (shortened s.pattern lengths) a' i) := by
    refine ⟨⟨size, cut, inside⟩, fun i => ?_⟩
    by_cases first : i = s.cut
    · simpa [pieces, first] using one
    by_cases second : i = s.size
    · subst second; simpa only [Alike, last, pieces, first, if_false, if_true] using other
    exact others first second
  obtain same | ⟨long, d, more⟩ := spec s.cut
  · exact ⟨_, finish a' (same ▸ inside) (.inl rfl) (.inl (by rw [same]))⟩
  change 2 * (s.kept s.cut + (s.cycle s.cut).start) + 1 ≤ _ at long
  change _ = _ + (s.cycle s.cut).period * d at more
  by_cases early : s.kept s.cut + (s.cycle s.cut).start ≤ a'
  · exact ⟨_, finish (a' + (s.cycle s.cut).period * d) (by omega) (.inr ⟨early, d, rfl⟩) (.inl (by omega))⟩
  · exact ⟨_, finish a' (by omega) (.inl rfl) (.inr ⟨by omega, d, by omega⟩)⟩

end Focus
end Snort
