import Checker.Layout
/-! # Lemma 1 on one large board, in a time that is linear in its size -/
namespace Snort

/-- For each row its first column, and a site for each column from there on. -/
abbrev SiteMap := Array (Int × Array Site)

def SiteMap.get (map : SiteMap) (p : Site) : Site :=
  let (first, sites) := map.getD p.1 (0, #[])
  sites.getD (p.2 - first).toNat p

/-- Her answer to each move, and the move that each answer meets. -/
structure Pairing where
  answers : SiteMap
  moves : SiteMap

def Span.isFixed (s : Span) : Bool := s.first.isFixed && s.last.isFixed

namespace Setting
variable (Q : Setting)

def isFixed : Bool :=
  (List.range Q.shape.rows.size).all (fun r =>
    (Q.shape.row r).spans.all (·.isFixed) && (Q.shape.row r).links.all (·.shift.isFixed)) &&
  Q.herBars.all (·.span.isFixed) && Q.hisBars.all (·.span.isFixed)

def isFree (barred : List Bar) (p : Site) : Bool :=
  let holds (s : Span) : Bool := s.first.base ≤ p.2 && p.2 ≤ s.last.base
  (Q.shape.row p.1).spans.any holds && barred.all fun b => !(b.row = p.1 && holds b.span)

def around (p : Site) : List Site := (Q.shape.reach p.1).map fun l => (l.row, p.2 + l.shift.base)

def isPairing (pairing : Pairing) : Bool :=
  Q.isFixed && (Q.shape.sites (0, 0)).all fun u => !Q.isFree Q.hisBars u ||
    let a := pairing.answers.get u
    let met := Q.around a
    Q.isFree Q.herBars a && pairing.moves.get a = u && (Q.around u).all fun b =>
      let v := pairing.moves.get b
      b ≠ a && (pairing.answers.get v ≠ b || met.contains v || !Q.isFree Q.hisBars v)

variable {Q} {t : Steps}

theorem isPairing_sound {pairing} (h : Q.isPairing pairing) (symmetric t) : Q.Won symmetric t 0 := by
  simp only [isPairing, isFixed, Bool.and_eq_true, List.all_eq_true, List.mem_range] at h
  obtain ⟨⟨⟨rows, hers⟩, his⟩, h⟩ := h
  have same {x : Linear} (h : x.isFixed) t : x.at t = x.base := by simp [Linear.isFixed] at h; simp [Linear.at, h]
  have has {s : Span} (h : s.isFixed) t i : s.Has t i ↔ s.first.base ≤ i ∧ i ≤ s.last.base := by
    rw [Span.isFixed, Bool.and_eq_true] at h; rw [Span.Has, same h.1, same h.2]
  have free {barred : List Bar} (fixed : ∀ b ∈ barred, b.span.isFixed) t p : Q.isFree barred p ↔
      Q.shape.Free t barred p := by
    simp only [isFree, Bool.and_eq_true, List.any_eq_true, List.all_eq_true, Shape.Free, Shape.Has, Bar.Has]
    refine and_congr (exists_congr fun s => and_congr_right fun hs => ?_) (forall_congr' fun b =>
      forall_congr' fun hb => ?_)
    · simp [has ((rows _ (Shape.row_exists (List.ne_nil_of_mem hs <| congrArg Row.spans ·))).1 s hs)]
    · simp [has (fixed b hb), -not_and, Decidable.not_and_iff_not_or_not]
  have near p q : q ∈ Q.around p ↔ Q.shape.Near t p q := by
    refine List.mem_map.trans (exists_congr fun l => and_congr_right fun hl => ?_)
    have fixed : l.shift.isFixed := (List.mem_cons.mp hl).elim (· ▸ rfl) fun hl =>
      (rows _ (Shape.row_exists (List.ne_nil_of_mem hl <| congrArg Row.links ·))).2 l hl
    rw [same fixed, eq_comm]
  have each u (hu : Q.shape.Free t Q.hisBars u) := (Bool.or_eq_true_iff.mp
    (h u (Shape.mem_sites ((free his (0, 0) u).mp ((free his t u).mpr hu)).1))).resolve_left (by simp [free his t, hu])
  simp only [Bool.and_eq_true, List.all_eq_true, near, free hers t, decide_eq_true_eq] at each
  refine Arena.won_by_pairing pairing.answers.get (Int.le_refl 0)
    (fun u hu => ⟨nofun, fun _ => ⟨(each u hu).1.1, fun takes => ((each u hu).2 _ takes).1 rfl⟩⟩)
    fun u v hu hv => ⟨fun same => by rw [← (each u hu).1.2, same, (each v hv).1.2], fun takes => ?_⟩
  simpa [(each v hv).1.2, (free his t v).mpr hv, near, Arena.plain] using ((each u hu).2 _ takes).2

end Setting
end Snort
