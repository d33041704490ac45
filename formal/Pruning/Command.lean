import Lean
import Pruning.Search
/-! # Has the kernel check a pruned table, one line at a time -/
namespace Snort.Packed.Pruning
open Lean

local instance (priority := high) : ToExpr Nat := ⟨mkRawNatLit, mkConst ``Nat⟩

deriving instance ToExpr for Repeat
deriving instance ToExpr for Strip
deriving instance ToExpr for Run
deriving instance ToExpr for Wall
deriving instance ToExpr for Fact
deriving instance ToExpr for Line
deriving instance ToExpr for Part
deriving instance ToExpr for Result
deriving instance ToExpr for Reason
deriving instance ToExpr for Variable
deriving instance ToExpr for HisMove
deriving instance ToExpr for HerMove
deriving instance ToExpr for LineHints
deriving instance ToExpr for BoardHints

/-- The tables of a family's certificate that repeat. At most one of them may have switches. -/
def readSources (bytes : ByteArray) : Reading (Array Source) := do
  let top : Field := ⟨"certificate", ← Json.parse bytes⟩
  let tables ← (← WrittenTables.read (← (← top.get "segments").get "tables")).mapM (· ())
  return (tables.map Source.of).toArray.filter (·.cycles.any (·.isSome))

def define (name : Name) (type value : Expr) : CoreM Unit :=
  let value := ShareCommon.shareCommon' value
  addDecl (.defnDecl { name, levelParams := [], type, value, hints := .abbrev, safety := .safe })

def prove (name : Name) (type value : Expr) : CoreM Expr := do
  addDecl (.thmDecl { name, levelParams := [], type, value })
  return mkConst name

/-- Declares the `table`, that it `passes`, and the `hints` that `ask` returns for the theorem, all within `name`.
The `file` is a gzipped certificate. -/
def declare {α} [ToExpr α] (name : Name) (file : String) (ask : Search α) (renumber : Pruned → α → α) : CoreM Unit := do
  let path := (System.FilePath.mk (← getFileName)).parent.getD "." / file
  let sources ← match readSources (← IO.Process.run { cmd := "gzip", args := #["-dc", path.toString] }).toUTF8 with
    | .ok sources => pure sources
    | .error fault => throwError fault.reason
  let (hints, pruned) ← match (ask <* settle).run { sources, margin := 3 } with
    | .ok hints state => pure (hints, state.pruned)
    | .error reason _ => throwError reason
  let (table, count) := (mkConst (name ++ `table), pruned.lines.size)
  let own (kind : String) (i : Nat) := name.str s!"{kind}{i}"
  -- The places of a subtree are `first`, `first + step`, and so on.
  let rec tree (depth first step : Nat) : Expr × (Array Expr → Expr) := match depth, decide (first < count) with
    | depth + 1, true =>
      let line := mkConst (own "line" first)
      let (odd, even) := (tree depth (first + step) (2 * step), tree depth (first + 2 * step) (2 * step))
      (mkApp3 (mkConst ``Lines.node) line odd.1 even.1, fun proofs => mkAppN (mkConst `Snort.Packed.Table.Passes.node)
        #[table, line, odd.1, even.1, mkConst (own "hints" first), proofs[first]!, odd.2 proofs, even.2 proofs])
    | _, _ => (mkConst ``Lines.none, fun _ => .app (mkConst `Snort.Packed.Table.Passes.none) table)
  for ((line, _), i) in pruned.lines.zipIdx do define (own "line" i) (mkConst ``Line) (toExpr line)
  let (lines, passes) := tree count 0 1
  define (name ++ `table) (mkConst ``Table) (mkApp3 (mkConst ``Table.mk) (toExpr pruned.switches) (toExpr pruned.margin) lines)
  define (name ++ `hints) (toTypeExpr α) (toExpr (renumber pruned hints))
  let proofs ← pruned.lines.mapIdxM fun i (_, hints) => do
    define (own "hints" i) (mkConst ``LineHints) (toExpr hints)
    let verdict := mkApp3 (mkConst `Snort.Packed.Table.lineHolds) table (mkConst (own "line" i)) (mkConst (own "hints" i))
    prove (own "holds" i) (mkApp3 (mkConst ``Eq [1]) (mkConst ``Bool) verdict (toExpr true)) reflBoolTrue
  discard <| prove (name ++ `passes)
    (mkApp2 (mkConst `Snort.Packed.Table.Passes) table (.app (mkConst ``Table.lines) table)) (passes proofs)

def declareBoards (name : Name) (file : String) (boards : List (Strip × Option Nat × Option Nat)) (goal : Choice) : CoreM Unit :=
  declare name file (boards.mapM fun (Q, one, two) => board Q one two goal) fun pruned =>
    List.map fun hints => { hints with reasons := hints.reasons.map pruned.reason }

def declareLine (name : Name) (file : String) (r : Run) (start : Nat) (goals : List Choice) : CoreM Unit :=
  declare name file (line r start goals) (·.place)

end Snort.Packed.Pruning
