import Segments.Sites
/-! # Lemma 7: each bound of a table follows from those of segments with fewer options -/
namespace Snort
open Value

/-- What to do about one move of his. The results come in batches, which are worked out only if they are needed. -/
inductive Response
  | dominated (other : Cell)
  | results (batches : List (Unit → List Result))

/-- Her move: its block, the columns of that block before it, and what it leaves. -/
structure OwnMove where
  cut : Nat
  before : Nat
  result : Result

/-- Where to look, for one pattern. Nothing in it is trusted. -/
structure Hints where
  his : (cut : Nat) → (clip : List Nat) → (row : Nat) → Response
  hers : (lengths : List Nat) → List OwnMove

/-- The test holds for each way to take one element of each list. -/
def forAll (lists : List (List Nat)) (test : List Nat → Bool) : Bool := match lists with
  | [] => test []
  | first :: rest => first.all fun n => forAll rest fun chosen => test (n :: chosen)

/-- What is left of the bounds when each result, as far as is needed, has struck out those that it meets. -/
@[specialize] def unmet {α} (strike : α → List Bound → List Bound) (results : List α) (bounds : List Bound) :
    List Bound :=
  results.foldl (fun bounds result => bif bounds.isEmpty then bounds else strike result bounds) bounds

namespace SegmentTable
variable (T : SegmentTable) (number : Nat)

/-- The parts of a result, if they have fewer options than the site's segment, and repeat with it. -/
def partsAt (s : Focus) (clip : List Nat) (items : Items) (r : Result) : Option Parts :=
  (r.parts T.outline s.pattern.geometry items).filter (·.terms.all fun term =>
    T.repeatsWith s.cycle term && isLighter (term.blocks T.outline) (s.pattern.outline.columns.zip (s.lengths clip)))

/-- The test of the worth only saves time. -/
@[inline] def meetsHisMove (answers : Bool) (c : Choice) (b : Bound) : Bool :=
  bif answers then !c.first && b.value ≤ c.worth && b.value ≤ c.movingSecond T.switches b.switches b.tax
  else b.value ≤ c.movingFirst T.switches b.switches b.tax

/-- The bounds that none of the `choices` meets. Most of the time is spent here, so it does not list them. -/
def strike (answers : Bool) (parts : Parts) (x : Extras) (bounds : List Bound) : List Bound := match parts.terms with
  | [] => bounds.filter (!T.meetsHisMove answers (.ofInt parts.spare) ·)
  | term :: rest =>
    let (sum, part) := (Choice.few (T.choices ⟨parts.spare, rest⟩ x), T.find term x)
    bounds.filter fun b => !sum.any fun c => part.any fun own =>
      !(c.first && own.first) && T.meetsHisMove answers (c.add own.toChoice) b

def meetsOwnMove (c : Choice) (b : Bound) : Bool :=
  !c.first && b.needs.all (· ≤ c.movingSecond T.switches b.switches b.tax)

def hisMoveHolds (hints : Hints) (s : Focus) (clip : List Nat) (row : Nat) : Bool :=
  let (g, items, move) := (s.pattern.geometry, s.items clip, ((s.before clip).length, row))
  match hints.his s.cut clip row with
  | .dominated other => g.dominates items move other
  | .results batches =>
    let (own, after) : Term × Items := (⟨number, s.lengths clip⟩, g.playItems false items move)
    let batches := bif g.canPlay false items move then batches.map fun batch => Thunk.mk fun _ =>
      (batch ()).filterMap fun r => (T.partsAt s clip after r).map (r.answer.isSome, ·) else []
    T.repeatsWith s.cycle own && forAll ((List.range (s.size + 1)).map (s.values clip)) fun values =>
      let x := (values.getD · 0)
      let strike (r : Bool × Parts) := T.strike r.1 r.2 x
      (unmet (fun batch => unmet strike batch.get) batches ((T.find own x).filter (!·.first))).isEmpty

def hisMovesHold (hints : Hints) : Bool :=
  let p := T.pattern number
  p.entries.all (·.all (·.first)) || (List.range p.blocks.length).all fun cut =>
    let s : Focus := ⟨p, cut⟩
    forAll ((List.range (s.size + 1)).map s.clips) fun clip =>
      (bits (s.block cut).column.his).all (T.hisMoveHolds number hints s clip)

def ownChoices (lengths : List Nat) (move : OwnMove) : List Choice :=
  let s : Focus := ⟨T.pattern number, move.cut⟩
  let pieces := s.pieces lengths move.before
  let clip := s.clipped pieces
  bif move.cut < s.size && move.before < lengths.getD move.cut 0 && move.result.answer.isSome
  then ((T.partsAt s clip (s.items clip) move.result).map (T.choices · (s.extras pieces))).getD [] else []

def ownLengths (p : Pattern) (i : Nat) : List Nat :=
  let b := p.block i
  bif b.isBounded then List.range' b.least (b.limit - b.least)
    else List.range ((Focus.wide p i).start + (Focus.wide p i).period)

def herMovesHold (hints : Hints) : Bool :=
  let p := T.pattern number
  forAll ((List.range p.blocks.length).map (ownLengths p)) fun lengths =>
    let strike move bounds :=
      let choices := T.ownChoices number lengths move
      bounds.filter fun b => !choices.any (T.meetsOwnMove · b)
    let bounds := (p.find lengths).filter (·.needs.isSome)
    bounds.isEmpty || (unmet strike (hints.hers lengths) bounds).isEmpty

def patternHolds (hints : Hints) : Bool :=
  (T.pattern number).entries.all (wellOrdered T.switches) && T.herMovesHold number hints && T.hisMovesHold number hints

def holds (hints : Nat → Hints) : Bool :=
  pairwise (· ≥ ·) T.switches && (List.range T.patterns.size).all fun number => T.patternHolds number (hints number)

end SegmentTable

/-! ## Soundness -/

theorem forAll_sound {test} {lists : Nat → List Nat} {places : List Nat} (h : forAll (places.map lists) test) (pick :
    Nat → Nat)
    (listed : ∀ i ∈ places, pick i ∈ lists i) : test (places.map pick) := by
  induction places generalizing test with
  | nil => exact h
  | cons i places ih => exact ih (List.all_eq_true.mp h _ (listed i (.head _))) fun i h => listed i (.tail _ h)

theorem unmet_sound {α} {strike : α → List Bound → List Bound} {results bounds b} (listed : b ∈ bounds)
    (gone : b ∉ unmet strike results bounds) : ∃ r ∈ results, ∃ bounds, b ∈ bounds ∧ b ∉ strike r bounds := by
  induction results generalizing bounds with
  | nil => exact absurd listed gone
  | cons r results ih =>
    rw [unmet, List.foldl_cons, List.isEmpty_eq_false_iff_exists_mem.mpr ⟨b, listed⟩] at gone
    by_cases stays : b ∈ strike r bounds
    · exact (ih stays gone).imp fun _ h => ⟨.tail _ h.1, h.2⟩
    · exact ⟨r, .head _, bounds, listed, stays⟩

namespace SegmentTable
variable {T : SegmentTable} {number cut a : Nat} {lengths : List Nat} {hints : Hints} {b : Bound}

/-- The table holds for all segments that have fewer options than this one. -/
def Below (T : SegmentTable) (w : Word) : Prop :=
  ∀ i lengths, ((T.pattern i).word lengths).weight < w.weight → (T.pattern i).Holds T.switches lengths

theorem partsAt_sound {s : Focus} {items r parts x'} (site : s.Holds lengths a) (below : T.Below (s.pattern.word lengths))
    (h : T.partsAt s (s.clipped (s.pieces lengths a)) items r = some parts) (same :
      Congruent s.cycle (s.extras (s.pieces lengths a)) x') :
    r.parts T.outline s.pattern.geometry items = some parts ∧
    ∀ c ∈ T.choices parts x', c.Holds T.switches (parts.value T.outline (s.extras (s.pieces lengths a))) := by
  simp only [partsAt, Option.filter_eq_some_iff, List.all_eq_true, Bool.and_eq_true] at h
  refine ⟨h.1, choices_hold (fun term listed => find_congruent (h.2 term listed).1 same) fun term listed => below _ _ ?_⟩
  have lighter := isLighter_sound (h.2 term listed).2 (s.extras (s.pieces lengths a))
  conv => rhs; rw [← site.lengths_at, Pattern.word, List.zip_map_right]
  rwa [spell_term] at lighter

theorem strike_sound {answers parts x bounds} (before : b ∈ bounds) (gone : b ∉ T.strike answers parts x bounds) :
    ∃ c ∈ T.choices parts x, T.meetsHisMove answers c b := by
  obtain ⟨spare, _ | ⟨term, rest⟩⟩ := parts
  · simpa [strike, choices, before] using gone
  simp only [strike, List.mem_filter, before, true_and, Bool.not_eq_true, Bool.not_eq_false', List.any_eq_true] at gone
  obtain ⟨c, chosen, own, listed, h⟩ := gone
  rw [Bool.and_eq_true, Bool.not_eq_true'] at h
  exact ⟨_, List.mem_flatMap.mpr ⟨c, chosen, List.mem_filterMap.mpr ⟨own, listed, by rw [h.1]; rfl⟩⟩, h.2⟩

variable (falling : T.switches.Pairwise (· ≥ ·))
include falling

theorem herMoves_sound (h : T.herMovesHold number hints) (below : T.Below ((T.pattern number).word lengths))
    (found : b ∈ (T.pattern number).find lengths) {x} (needs : b.needs = some x) :
    ∃ Y ∈ (Word.game (T.pattern number).geometry ((T.pattern number).word lengths)).left,
      inMoves x ≤ (Y.value + (switchSum T.switches b.switches).value).rightWall (inMoves b.tax) := by
  obtain ⟨-, size, range⟩ := Pattern.of_found found
  have h := forAll_sound h (fun i => (Focus.wide (T.pattern number) i).shorten (lengths.getD i 0)) fun i inside => by
    obtain ⟨least, limit⟩ := range i (List.mem_range.mp inside)
    cases bounded : ((T.pattern number).block i).isBounded <;> simp only [ownLengths, bounded, cond_true, cond_false]
    · refine List.mem_range.mpr (Repeat.shorten_lt ?_)
      simp only [Focus.wide, Focus.cycle, Focus.block, ite_self, bounded, cond_false]
      simp [Block.isBounded] at bounded; exact bounded.1
    · rw [Repeat.shorten_never (by simp [Focus.wide, Focus.cycle, Focus.block, bounded]), List.mem_range'_1]
      have := Block.lt_limit bounded limit; omega
  rw [← Focus.shortened] at h
  simp only [Focus.find_shortened size, Bool.or_eq_true, List.isEmpty_iff] at h
  have listed : b ∈ ((T.pattern number).find lengths).filter (·.needs.isSome) := by simp [found, needs]
  obtain ⟨move, -, bounds, before, gone⟩ :=
    unmet_sound listed (h.resolve_left (List.ne_nil_of_mem listed) ▸ List.not_mem_nil)
  obtain ⟨c, chosen, meets⟩ : ∃ c ∈ T.ownChoices number _ move, T.meetsOwnMove c b := by simpa [before] using gone
  simp only [ownChoices, Bool.cond_eq_ite, List.mem_ite_nil_right, Bool.and_eq_true, decide_eq_true_eq] at chosen
  obtain ⟨⟨⟨cut, inside⟩, answers⟩, chosen⟩ := chosen
  obtain ⟨a, site, alike⟩ := Focus.Holds.lengthen (s :=
    ⟨T.pattern number, move.cut⟩) size ⟨by simp [Focus.shortened], cut, inside⟩
  obtain ⟨clip, same⟩ := Focus.of_alike alike
  rw [← clip] at chosen
  generalize result : T.partsAt _ _ _ _ = parts at chosen
  obtain _ | parts := parts
  · cases chosen
  obtain ⟨made, holds⟩ := partsAt_sound site below result same
  have made := Result.parts_sound made
    (Focus.extras ⟨T.pattern number, move.cut⟩ (Focus.pieces ⟨T.pattern number, move.cut⟩ lengths a))
  rw [if_pos answers, site.expand_items] at made
  simp only [meetsOwnMove, needs, Option.all_some, Bool.and_eq_true, Bool.not_eq_true', decide_eq_true_eq] at meets
  exact made.imp fun Y h => ⟨h.1,
    Rat.le_trans (inMoves_le.mpr meets.2) ((((holds c chosen).mono h.2).walls falling ..).1 meets.1)⟩

/-- What his move must leave her. -/
def Leaves (T : SegmentTable) (b : Bound) (v : Value) : Prop :=
  inMoves b.value ≤ (v + (switchSum T.switches b.switches).value).leftWall (inMoves b.tax) + inMoves b.tax

theorem hisMove_sound {s : Focus} {row} (pattern : s.pattern = T.pattern number) (site : s.Holds lengths a)
    (h : T.hisMoveHolds number hints s (s.clipped (s.pieces lengths a)) row) (below : T.Below (s.pattern.word lengths))
    (found : b ∈ s.pattern.find lengths) (second : b.first = false) :
    let after := s.pattern.geometry.play id false (s.pattern.word lengths)
    T.Leaves b (Word.value s.pattern.geometry (after (s.column lengths a, row))) ∨
    ∃ q : Cell, has (Word.col (s.pattern.word lengths) q.1).his q.2 ∧
        Word.weight (after q) < Word.weight (after (s.column lengths a, row)) ∧
      Word.value s.pattern.geometry (after q) ≤ Word.value s.pattern.geometry (after (s.column lengths a, row)) := by
  simp only [hisMoveHolds] at h
  split at h
  · have := Geometry.dominates_sound h (s.extras (s.pieces lengths a))
    simp only [site.expand_items, site.column_eq.1] at this
    exact .inr this
  rename_i batches _
  rw [Bool.and_eq_true] at h
  let short i := (s.cycle i).shorten (s.extras (s.pieces lengths a) i)
  have all := forAll_sound h.2 short fun i inside => site.mem_values found (Nat.le_of_lt_succ (List.mem_range.mp inside))
  have same : Congruent s.cycle (s.extras (s.pieces lengths a)) (((List.range (s.size + 1)).map short).getD · 0) :=
      fun i => by
    by_cases inside : i < s.size + 1
    · simpa [inside, short] using (Repeat.shorten_add (m := 0)).symm
    · have := site.cut; have := site.size
      simp [inside, Focus.extras, Focus.pieces, show i ≠ s.cut by omega, show i ≠ s.size by omega,
        show lengths.length ≤ i by omega]
  simp only [← find_congruent h.1 same, List.isEmpty_iff] at all
  rw [find, ← pattern, site.lengths_at] at all
  obtain ⟨batch, listed, bounds, before, gone⟩ := unmet_sound (b := b) (by simp [found, second]) (all ▸ List.not_mem_nil)
  obtain ⟨⟨answers, parts⟩, result, bounds, before, gone⟩ := unmet_sound before gone
  obtain ⟨c, chosen, meets⟩ := strike_sound before gone
  rw [Bool.cond_eq_ite, List.mem_ite_nil_right, List.mem_map] at listed
  obtain ⟨legal, _, -, rfl⟩ := listed
  obtain ⟨r, -, result⟩ := List.mem_filterMap.mp result
  obtain ⟨_, result, ⟨⟩⟩ := Option.map_eq_some_iff.mp result
  obtain ⟨made, holds⟩ := partsAt_sound site below result same
  have made := Result.parts_sound made (s.extras (s.pieces lengths a))
  rw [(Geometry.play_sound _ legal _).2, site.expand_items, site.column_eq.1] at made
  refine .inl ?_
  cases answered : r.answer.isSome <;>
    simp only [meetsHisMove, answered, cond_true, cond_false, Bool.and_eq_true, Bool.not_eq_true', decide_eq_true_eq,
      Bool.false_eq_true, if_true, if_false] at made meets
  · exact Rat.le_trans (inMoves_le.mpr meets) (((holds c chosen).mono made).walls falling ..).2
  · obtain ⟨Y, option, better⟩ := made
    have wall := Rat.le_trans (inMoves_le.mpr meets.2) ((((holds c chosen).mono better).walls falling ..).1 meets.1.1)
    have move := left_move (inMoves b.tax) (Game.left_add option (switchSum T.switches b.switches))
    exact Rat.le_trans wall (Rat.le_add_iff_sub_le.mpr move)

theorem hisMoves_sound (h : T.hisMovesHold number hints) (below : T.Below ((T.pattern number).word lengths))
    (found : b ∈ (T.pattern number).find lengths) (second : b.first = false) :
    ∀ Y ∈ (Word.game (T.pattern number).geometry ((T.pattern number).word lengths)).right, T.Leaves b Y.value := by
  obtain ⟨⟨_, entry, rfl⟩, size, -⟩ := Pattern.of_found found
  simp only [hisMovesHold, Bool.or_eq_true, Array.all_eq_true_iff_forall_mem, List.all_eq_true, List.mem_range] at h
  replace h := h.resolve_left fun all => by simpa [second] using all _ entry b found
  refine Options.forall_right.mpr fun u his => ?_
  rw [Word.mem_his] at his
  rw [← Options.value, ← Word.his_move_value his]
  induction weight : Word.weight ((T.pattern number).geometry.play id false ((T.pattern number).word lengths) u)
    using Nat.strongRecOn generalizing u with | _ _ ih
  obtain ⟨i, row⟩ := u
  obtain ⟨cut, a, site, rfl⟩ := Focus.exists_site size (Word.his_inside his)
  have moves := forAll_sound (h cut site.cut) _ fun i inside =>
    site.mem_clips found (Nat.le_of_lt_succ (List.mem_range.mp inside))
  have move := List.all_eq_true.mp moves row (mem_bits.mpr (site.column_eq.2 ▸ his))
  obtain done | ⟨q, legal, lighter, worse⟩ := hisMove_sound falling rfl site move below found second
  · exact done
  · exact Rat.le_trans (ih _ (weight ▸ lighter) q legal rfl)
      (Rat.add_le_add_right.mpr (leftWall_mono _ (sum_le worse (Std.le_refl _))))

omit falling in
theorem holds_sound {hints} (h : T.holds hints) : T.Holds := by
  simp only [holds, patternHolds, Bool.and_eq_true, pairwise_iff, decide_eq_true_eq, List.all_eq_true, List.mem_range,
    Array.all_eq_true_iff_forall_mem] at h
  refine ⟨h.1, fun i lengths => ?_⟩
  induction weight : ((T.pattern i).word lengths).weight using Nat.strongRecOn generalizing i lengths with | _ _ ih
  have below : T.Below ((T.pattern i).word lengths) := fun j others lighter => ih _ (weight ▸ lighter) j others rfl
  intro b found
  obtain ⟨_, entry, rfl⟩ := (Pattern.of_found found).1
  obtain ⟨⟨ordered, hers⟩, his⟩ := h.2 i (Decidable.byContradiction fun out => by
    rw [pattern, Array.getD, dif_neg out] at entry; cases entry.val)
  exact bounds_hold h.1 (ordered _ entry) (fun _ found _ => herMoves_sound h.1 hers below found)
    (fun _ => hisMoves_sound h.1 his below) b found

end SegmentTable
end Snort
