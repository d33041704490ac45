import Kernel.Faster
import Segments.Packed
/-! # The terms of Lemma 7 on packed positions, by bare recursors and the kernel's own arithmetic -/
namespace Snort.Packed
open Faster (nth withValue)
noncomputable section
variable {α β : Type}

def both (a b : Bool) : Bool := a.rec false b
def either (a b : Bool) : Bool := a.rec b true
def pick (a : Bool) (x y : α) : α := a.rec y x
def every (l : List α) (test : α → Bool) : Bool := l.rec true fun x _ rest => (test x).rec false rest
def upTo (n : Nat) (test : Nat → Bool) : Bool := n.rec true fun i rest => (test i).rec false rest
def union (l : List α) (set : α → Mask) : Mask := l.rec 0 fun x _ rest => Nat.lor (set x) rest
def those (l : List α) (test : α → Bool) : List α := l.rec [] fun x _ rest => (test x).rec rest (x :: rest)
def lowest (a : Mask) (n : Nat) : Mask := Nat.mod a (Nat.shiftLeft 1 n)

/-- The test gets each element, the rest of the list, and the hint in the same place. -/
def everyWith (l : List α) (test : α → List α → β → Bool) : List β → Bool :=
  l.rec (fun _ => true) fun x later rest hints => hints.rec false fun hint more _ => (test x later hint).rec false (rest more)

-- In this file the usual signs stand for these, which need no instance.
local macro_rules
  | `($a && $b) => `(both $a $b)
  | `($a || $b) => `(either $a $b)
  | `(bif $a then $x else $y) => `(pick $a $x $y)
  | `($a + $b) => `(Nat.add $a $b)
  | `($a - $b) => `(Nat.sub $a $b)
  | `($a * $b) => `(Nat.mul $a $b)
  | `($a / $b) => `(Nat.div $a $b)
  | `($a % $b) => `(Nat.mod $a $b)
  | `($a ≤ $b) => `(Nat.ble $a $b)
  | `($a == $b) => `(Nat.beq $a $b)
  | `($a ||| $b) => `(Nat.lor $a $b)
  | `($a &&& $b) => `(Nat.land $a $b)
  | `($a ^^^ $b) => `(Nat.xor $a $b)
  | `($a <<< $b) => `(Nat.shiftLeft $a $b)
  | `($a >>> $b) => `(Nat.shiftRight $a $b)

/-! ## Positions -/

/-- These vertices and their neighbours. -/
def around (a : Mask) : Mask := a ||| a <<< 1 ||| a <<< 4 ||| a <<< 5 ||| a >>> 1 ||| a >>> 4 ||| a >>> 5

def longer (a : Mask) (cut n : Nat) : Mask := n.rec a fun _ a => lowest a (cut + 4) ||| (a >>> cut) <<< (cut + 4)

def mirrored (a : Mask) (top : Nat) : Mask :=
  (top + 1).rec 0 fun i rest => bif has a i then single (top - i) ||| rest else rest

namespace Strip

def points (Q : Strip) : Mask := Q.hers ||| Q.his
def same (P Q : Strip) : Bool := P.hers == Q.hers && P.his == Q.his
def afterHis (Q : Strip) (u : Nat) : Strip := ⟨without Q.hers (around (single u)), without Q.his (single u)⟩
def afterHers (Q : Strip) (y : Nat) : Strip := ⟨without Q.hers (single y), without Q.his (around (single y))⟩

def hasPart (Q A : Strip) : Bool :=
  within A.hers Q.hers && within A.his Q.his && disjoint (around A.hers) (without Q.his A.his)

/-- What is left beside the part `A`, once she has given up what he could kill from there. -/
def beside (Q A : Strip) : Strip := ⟨without (without Q.hers A.hers) (around A.his), without Q.his A.his⟩

def turnsTo (P Q : Strip) (top : Nat) : Bool :=
  P.points >>> (top + 1) == 0 && Q.same ⟨mirrored P.hers top, mirrored P.his top⟩

end Strip

def Run.member (r : Run) (n : Nat) : Strip := ⟨longer r.strip.hers r.cut n, longer r.strip.his r.cut n⟩

/-- Each length is looked up as one below this. -/
def range (r : Repeat) : Nat := r.start + r.period

/-- The variable lengthens the run of a member that is `shift` bits up. -/
def Variable.liesIn (v : Variable) (cut length shift : Nat) (cycle : Repeat) : Bool :=
  cut + shift ≤ v.cut && v.cut ≤ cut + shift + 4 * length && v.cycle.start == cycle.start && v.cycle.period == cycle.period

/-- A position with two variables. -/
structure Site where
  strip : Strip
  one : Variable
  two : Variable

/-- No edge leads from the last bit of a repeated column to the first of the next. -/
def Site.isGuarded (s : Site) : Bool :=
  s.one.cut ≤ s.two.cut && disjoint s.strip.points (single (s.one.cut + 3) ||| single (s.two.cut + 3))

/-- A stone there changes neither repeated column. -/
def isClear (one two : Variable) (u : Nat) : Bool :=
  (u + 6 ≤ one.cut || one.cut + 8 ≤ u) && (u + 6 ≤ two.cut || two.cut + 8 ≤ u)

/-! ## Walls -/

/-- This is `leftOver`. -/
def heat (switches : List Nat) (tax : Nat) : Mask → Nat := switches.rec (fun _ => 0) fun x _ rest set =>
  bif set % 2 == 1 then x - tax - rest (set / 2) else rest (set / 2)

namespace Wall

def zero : Wall := ⟨false, 0, 0, 0, 0⟩

def add (a b : Wall) : Wall :=
  ⟨a.first || b.first, a.switches ^^^ b.switches, a.tax + (b.tax - a.tax), a.gain + b.gain, a.loss + b.loss⟩

/-- By the formula for sums, `c` shows a wall with the numbers of `w`: the Left one if `first`, or else the Right. -/
def reaches (switches : List Nat) (c w : Wall) (first : Bool) : Bool :=
  let left := withValue (w.switches ^^^ c.switches) fun set =>
    bif set == 0 then 0 else withValue (w.tax + (c.tax - w.tax)) (heat switches · set)
  let second := w.gain + c.loss + left + (c.tax - w.tax) ≤ c.gain + w.loss
  bif c.first then first && second else bif first then w.gain + c.loss ≤ c.gain + w.loss + left + w.tax else second

end Wall

/-- A wall of a sum, with the values of each variable that it holds for. -/
structure Sum where
  wall : Wall
  one : Mask
  two : Mask

/-! ## The rule -/

def Lines.get (lines : Lines) : Nat → Line := lines.rec (fun _ => default) fun line _ _ odd even place =>
  place.rec line fun i _ => withValue (i / 2) (bif i % 2 == 0 then odd else even)

def Line.turnsWell (line : Line) : Bool :=
  let cuts := line.ahead.cut + line.back.cut
  line.ahead.strip.same line.back.strip && line.ahead.cut == line.back.cut ||
  line.ahead.strip.turnsTo line.back.strip line.top && (line.ahead.member 1).turnsTo (line.back.member 1) (line.top + 4) &&
    cuts ≤ line.top + 1 && line.top ≤ cuts + 3

namespace Table
variable (T : Table)

def line (part : Part) : Line := withValue part.place T.lines.get
def run (part : Part) : Run := bif part.turned then (T.line part).back else (T.line part).ahead

def strip (part : Part) : Strip :=
  let member := withValue part.length (T.run part).member
  ⟨member.hers <<< part.shift, member.his <<< part.shift⟩

def grows (part : Part) (v : Variable) : Bool := v.liesIn (T.run part).cut part.length part.shift (T.line part).cycle

/-- Each variable lengthens the part, or lies to one side of it. -/
def keepsShape (one two : Variable) (part : Part) : Bool :=
  let before (v : Variable) := (T.strip part).points >>> v.cut == 0
  let after (v : Variable) := v.cut + 4 ≤ part.shift
  bif T.grows part two then after one else bif T.grows part one then before two
  else before two && (before one || after one) || after two && after one

def splits (one two : Variable) (parts : List Part) : Strip → Bool :=
  parts.rec (fun Q => Q.his == 0) fun part _ rest Q =>
    Q.hasPart (T.strip part) && T.keepsShape one two part && rest (Q.beside (T.strip part))

def isResult (s : Site) (r : Result) : Bool := r.answer.rec (T.splits s.one s.two r.parts s.strip) fun y =>
  has s.strip.hers y && isClear s.one s.two y && T.splits s.one s.two r.parts (s.strip.afterHers y)

def withPart (one two : Variable) (part : Part) (place : Nat) (sum : Sum) : Sum :=
  let fact := nth (T.line part).facts ⟨.zero, 0⟩ place
  let wall := sum.wall.add fact.wall
  let lengths := fact.lengths >>> part.length
  bif sum.wall.first && fact.wall.first then ⟨wall, 0, 0⟩
  else bif T.grows part two then ⟨wall, sum.one, sum.two &&& lengths⟩
  else bif T.grows part one then ⟨wall, sum.one &&& lengths, sum.two⟩
  else bif has lengths 0 then ⟨wall, sum.one, sum.two⟩ else ⟨wall, 0, 0⟩

def sum (one two : Variable) (parts : List Part) : List Nat → Sum :=
  parts.rec (fun _ => ⟨.zero, single 512 - 1, single 512 - 1⟩) fun part _ rest places =>
    places.rec ⟨.zero, 0, 0⟩ fun place more _ => T.withPart one two part place (rest more)

/-- The values of the first variable at which she reaches the wall, if the second has the value `b`. -/
def shown (s : Site) (w : Wall) (reason : Reason) (b : Nat) : Mask := reason.rec fun result facts =>
  let sum := T.sum s.one s.two result.parts facts
  bif has sum.two b && T.isResult s result && sum.wall.reaches T.switches w (result.answer.rec true fun _ => false)
  then sum.one else 0

/-- She reaches the wall whenever the two variables add up to one of the `sums`. -/
def covers (s : Site) (w : Wall) (sums : Mask) (reasons : List Reason) : Bool := upTo (range s.two.cycle) fun b =>
  within (lowest (sums >>> b) (range s.one.cycle)) (union reasons (T.shown s w · b))

/-- She meets each of the `moves`, and each of his options in the `region` kills no more than one of those. -/
def meets (s : Site) (length : Nat) (region : Mask) (wanted : List Fact) (moves : List HisMove) : Bool :=
  s.rec fun Q one two => wanted.rec true fun _ _ _ =>
    let noWorse (move : HisMove) := without Q.his (around (Q.afterHis move.vertex).hers)
    s.isGuarded && within region (union moves noWorse) && every moves fun move => move.rec fun u reasons =>
      has Q.his u && isClear one two u &&
      everyWith wanted (fun fact _ => T.covers ⟨Q.afterHis u, one, two⟩ fact.wall (fact.lengths >>> length)) reasons

def hisMovesHold (line : Line) (hints : LineHints) : Bool := withValue (2 * T.margin) fun long =>
  let seconds (test : Mask → Bool) := those line.facts fun fact => bif fact.wall.first then false else test fact.lengths
  let Q := line.ahead.member long
  let middle := line.ahead.cut + 4 * T.margin
  let first : Variable := ⟨line.ahead.cut, line.cycle⟩
  let last : Variable := ⟨line.ahead.cut + 4 * long, line.cycle⟩
  let wanted := seconds fun lengths => 1 ≤ lengths >>> long
  (upTo long fun n =>
    T.meets ⟨line.ahead.member n, .none, .none⟩ n (line.ahead.member n).his (seconds (has · n)) (nth hints.short [] n)) &&
  T.meets ⟨Q, last, .none⟩ long (lowest Q.his middle) wanted hints.before &&
  T.meets ⟨Q, first, last⟩ long (without (lowest Q.his (middle + 4)) (lowest Q.his middle)) wanted hints.middle &&
  T.meets ⟨Q, first, .none⟩ long (without Q.his (lowest Q.his (middle + 4))) wanted hints.after

/-- No site is longer than this, and the sets of lengths are spelt out for one `range` more. -/
def longest (line : Line) : Nat := 2 * T.margin + range line.cycle

/-- The lengths at which this move of hers leads to the Right wall `w`. -/
def won (line : Line) (w : Wall) (move : HerMove) : Mask := move.rec fun length more reason =>
  let s : Site := ⟨line.ahead.member length, more, .none⟩
  let shown := T.shown s w reason 0
  bif reason.result.answer.rec false (fun _ => true) && s.isGuarded && length ≤ T.longest line
  then (bif more.liesIn line.ahead.cut length 0 line.cycle then shown else lowest shown 1) <<< length else 0

def factHolds (line : Line) (fact : Fact) (earlier : List Fact) (moves : List HerMove) : Bool := fact.rec fun w lengths =>
  let given (test : Wall → Bool) := union earlier fun e => bif test e.wall then e.lengths else 0
  lengths >>> range line.cycle == lowest (lengths >>> line.cycle.start) (T.longest line) &&
  bif w.first then within lengths (union moves (T.won line w)) else
    within lengths ((given fun e => bif e.first then false else w.gain + e.loss ≤ e.gain + w.loss) |||
      union moves (T.won line { w with gain := w.gain + w.tax })) &&
    every (withValue w.switches (switchMoves T.switches)) fun move =>
      within lengths (given (·.reaches T.switches ⟨true, move.2, w.tax, w.gain + move.1, w.loss⟩ true))

/-- The one vertex that only she may colour, or only he. -/
def isSpare (line : Line) : Bool :=
  let worth (Q : Strip) (gain loss : Nat) := line.ahead.strip.same Q &&
    every line.facts fun fact => Wall.reaches T.switches ⟨false, 0, 0, gain, loss⟩ fact.wall fact.wall.first
  1 ≤ line.ahead.cut && (worth ⟨1, 0⟩ 65536 0 || worth ⟨0, 1⟩ 0 65536)

def lineHolds (line : Line) (hints : LineHints) : Bool := line.turnsWell && (T.isSpare line ||
  1 ≤ line.cycle.start && 1 ≤ line.cycle.period && everyWith line.facts (T.factHolds line) hints.hers &&
    T.hisMovesHold line hints)

/-- Each line passes. The kernel takes one at a time, and so can empty its cache in between. -/
inductive Passes : Lines → Prop
  | none : Passes .none
  | node (line odd even hints) : T.lineHolds line hints = true → Passes odd → Passes even → Passes (.node line odd even)

/-- The board has the Left wall `w` for all values of the variables at these cuts. -/
def boardHolds (Q : Strip) (one two : Nat) (w : Wall) (hints : BoardHints) : Bool :=
  let s : Site := ⟨Q, ⟨one, hints.one⟩, ⟨two, hints.two⟩⟩
  s.isGuarded && T.covers s w (single (range hints.one + range hints.two) - 1) hints.reasons

end Table
end
end Snort.Packed
