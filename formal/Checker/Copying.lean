import Checker.Options
/-!
# A pairing in a sum of settings, for every `t`

The second player, who is he in this file, answers a whole span of her options by its copy.
-/
namespace Snort
open Options Value

/-- Her options in `span` of one part are answered in the part `target`. -/
structure Match extends Bar where
  part : Nat
  target : Nat
  copy : Copy
  deriving DecidableEq

def Match.image (x : Match) : Span := x.copy.span x.span

namespace Copying
variable (parts : List Setting)

def part (i : Nat) : Setting := parts.getD i ⟨{ rows := #[] }, [], []⟩

/-- Where her move in `x` takes the answer to one in `y`, the answer to `x` takes that move. -/
def mirrors (x y : Match) (l : Link) : Bool :=
  l.row != y.copy.row || (x.span.moved l.shift).apart y.image ||
  x ≠ y && y.part = x.target && (x.copy.mirrored == y.copy.mirrored || x.span.first = x.span.last) &&
  ((part parts y.part).shape.reach y.row).contains
    ⟨x.copy.row, x.copy.of x.span.first - y.copy.back (x.span.first + l.shift)⟩

def answers (pairs : List Match) (x : Match) : Bool :=
  let reach := (part parts x.part).shape.reach x.row
  (part parts x.target).shape.allows (part parts x.target).hisBars x.copy.row x.image &&
  pairs.all fun y =>
    (x.target != y.target || x.copy.row != y.copy.row || x.image.apart y.image || x = y) &&
    (x.part != y.target || reach.all (mirrors parts x y))

def isPairing (pairs : List Match) : Bool :=
  (List.range parts.length).all (fun i =>
    (part parts i).shape.within ((pairs.filter (·.part = i)).map (·.toBar) ++ (part parts i).herBars)) &&
  pairs.all (answers parts pairs)

/-! ## Soundness -/

variable (t : Steps)

def Near (p q : Nat × Site) : Prop := p.1 = q.1 ∧ (part parts p.1).shape.Near t p.2 q.2

/-- The first `n` parts, side by side. -/
noncomputable def union (n : Nat) : Options (Nat × Site) :=
  ⟨(List.range n).flatMap fun i => ((part parts i).options t).hers.map (i, ·),
    (List.range n).flatMap fun i => ((part parts i).options t).his.map (i, ·)⟩

variable {parts t}

theorem mem_union {n p} : (p ∈ (union parts t n).hers ↔ p.1 < n ∧ p.2 ∈ ((part parts p.1).options t).hers) ∧
    (p ∈ (union parts t n).his ↔ p.1 < n ∧ p.2 ∈ ((part parts p.1).options t).his) := by
  simp only [union, List.mem_flatMap, List.mem_map, List.mem_range]
  constructor <;> exact ⟨by rintro ⟨_, _, _, _, rfl⟩; exact ⟨‹_›, ‹_›⟩, fun h => ⟨_, h.1, _, h.2, rfl⟩⟩

theorem sum_le_union (n) (h : n ≤ parts.length) :
    ((parts.take n).map (·.value t)).sum ≤ (union parts t n).value (Near parts t) := by
  induction n with
  | zero => exact count_his _ _ (k := 0) (by simp [union])
  | succ n ih =>
    let P := (part parts n).options t
    have last : (part parts n).value t ≤ Options.value (Near parts t) ⟨P.hers.map (n, ·), P.his.map (n, ·)⟩ :=
      value_le_image (n, ·) (fun _ => List.mem_map_of_mem) (fun _ => List.mem_map.mp) (by simp) (by simp [Near])
    have split : ((parts.take (n + 1)).map (·.value t)).sum =
        ((parts.take n).map (·.value t)).sum + (part parts n).value t := by
      rw [List.take_succ_eq_append_getElem h, List.map_append, List.map_singleton,
        show parts[n] = part parts n by simp [part, Nat.lt_of_succ_le h]]
      generalize List.map _ (parts.take n) = values
      induction values <;> simp only [List.nil_append, List.cons_append, List.sum_cons, List.sum_nil, *] <;> grind only
    refine split ▸ Std.le_trans (sum_le (ih (by omega)) last) (sum_le_value ?_ ?_)
    all_goals clear ih last split; simp only [mem_union.1, mem_union.2, List.mem_map, Near]; grind

theorem isPairing_sound {pairs} (h : isPairing parts pairs) (t) : (parts.map (·.value t)).sum ≤ 0 := by
  simp only [isPairing, answers, Bool.and_eq_true, List.all_eq_true, List.mem_range, Bool.or_eq_true, bne_iff_ne,
    decide_eq_true_eq] at h
  obtain ⟨covered, each⟩ := h
  have ⟨own, found⟩ : ∃ own : Nat × Site → Match, ∀ p, p ∈ (union parts t parts.length).hers →
      own p ∈ pairs ∧ (own p).part = p.1 ∧ (own p).Has t p.2 := by
    refine (Classical.skolem (p := fun (p : Nat × Site) (x : Match) => _ → x ∈ pairs ∧ x.part = p.1 ∧ x.Has t p.2)).mp
      fun p => ?_
    by_cases hers : p ∈ (union parts t parts.length).hers
    case neg => exact ⟨⟨⟨0, default⟩, 0, 0, 0, false, default⟩, (absurd · hers)⟩
    have free := Setting.mem_hers.mp (mem_union.1.mp hers).2
    obtain ⟨b, listed, inside⟩ := Shape.within_sound (covered _ (mem_union.1.mp hers).1) free.1
    obtain ⟨x, hx, rfl⟩ := List.mem_map.mp ((List.mem_append.mp listed).resolve_right (free.2 b · inside))
    exact ⟨x, fun _ => ⟨(List.mem_filter.mp hx).1, by simpa using (List.mem_filter.mp hx).2, inside⟩⟩
  let answer (p : Nat × Site) : Nat × Site := ((own p).target, (own p).copy.at t p.2.2)
  have mirrored p (hp : p ∈ (union parts t parts.length).hers) q (hq : q ∈ (union parts t parts.length).hers)
      (near : Near parts t p (answer q)) : p ≠ q ∧ Near parts t q (answer p) := by
    obtain ⟨⟨hx, part, row, inside⟩, hy, part', row', inside'⟩ := And.intro (found p hp) (found q hq)
    obtain ⟨same, l, hl, there⟩ := near
    have h := (((each _ hx).2 _ hy).2.resolve_left (· (part.trans same))) l (by rwa [part, row])
    have meets := Span.not_apart (inside.moved l.shift) (show (own q).image.Has t _ from
      (show _ = p.2.2 + l.shift.at t from congrArg Prod.snd there) ▸ Copy.span_has inside')
    have rows : (own q).copy.row = l.row := congrArg Prod.fst there
    simp only [mirrors, meets, rows, bne_self_eq_false, Bool.false_or, Bool.and_eq_true, decide_eq_true_eq,
      List.contains_iff_mem, part', row'] at h
    obtain ⟨⟨⟨other, target⟩, turns⟩, link⟩ := h
    refine ⟨mt (congrArg own) other, target, _, link, ?_⟩
    simp only [answer, Copy.at, Copy.of, Copy.back, Span.Has, Prod.mk.injEq, true_and] at there inside ⊢
    clear each covered found link hl meets; grind
  refine Std.le_trans (by simpa using sum_le_union (parts := parts) (t := t) _ (Nat.le_refl _))
    (value_le_zero answer (fun p hp => ⟨?_, fun near => (mirrored p hp p hp near).1 rfl⟩)
      fun p hp q hq => ⟨fun same => ?_, fun near => (mirrored p hp q hq near).2⟩)
  · obtain ⟨hx, -, -, inside⟩ := found p hp
    have free := Shape.allows_sound (each _ hx).1 (Copy.span_has inside)
    refine mem_union.2.mpr ⟨Decidable.byContradiction fun out => ?_, Setting.mem_his.mpr free⟩
    simpa [part, Shape.Has, Shape.row, List.getElem?_eq_none (Nat.not_lt.mp out), answer] using free.1
  · obtain ⟨⟨hx, part, row, inside⟩, hy, part', row', inside'⟩ := And.intro (found p hp) (found q hq)
    obtain ⟨target, site⟩ := Prod.mk.inj same
    have meets : (own p).image.apart (own q).image = false :=
      Span.not_apart (Copy.span_has inside) (site ▸ Copy.span_has inside')
    have one : own p = own q := by
      simpa [target, meets, show (own p).copy.row = (own q).copy.row from congrArg Prod.fst site]
        using ((each _ hx).2 _ hy).1
    simp only [one, Copy.at] at part row site
    clear each covered found mirrored; grind

end Copying
end Snort
