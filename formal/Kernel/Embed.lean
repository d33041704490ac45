import Kernel.Strips
import Lean
import Reader.Verdict
/-!
# Certificates as terms

`lengths% "FILE" ...` is the `List Lengths` that the reader makes of these files, which have at most one parameter.
The kernel takes it as mere data, so no theorem rests on the reader.
-/
namespace Snort
open Lean

-- Bare literals, which the kernel need not unfold.
local instance (priority := high) : ToExpr Nat := ⟨mkRawNatLit, mkConst ``Nat⟩
local instance (priority := high) : ToExpr Int where
  toTypeExpr := mkConst ``Int
  toExpr
    | .ofNat n => .app (mkConst ``Int.ofNat) (toExpr n)
    | .negSucc n => .app (mkConst ``Int.negSucc) (toExpr n)

deriving instance ToExpr for Linear
deriving instance ToExpr for Spot
deriving instance ToExpr for Span
deriving instance ToExpr for Copy
deriving instance ToExpr for Piece
deriving instance ToExpr for Table
deriving instance ToExpr for Layout
deriving instance ToExpr for Position
deriving instance ToExpr for Reply
deriving instance ToExpr for Star
deriving instance ToExpr for Rule
deriving instance ToExpr for Node
deriving instance ToExpr for Taxed
deriving instance ToExpr for TaxedReply
deriving instance ToExpr for TaxedRule
deriving instance ToExpr for TaxedNode
deriving instance ToExpr for Strategy
deriving instance ToExpr for FiniteGame
deriving instance ToExpr for Link
deriving instance ToExpr for Row
deriving instance ToExpr for Marks
deriving instance ToExpr for Shape
deriving instance ToExpr for Bar
deriving instance ToExpr for Setting
deriving instance ToExpr for Match
deriving instance ToExpr for Length
deriving instance ToExpr for Use
deriving instance ToExpr for Summands
deriving instance ToExpr for Exchange
deriving instance ToExpr for Hypothesis
deriving instance ToExpr for Handover
deriving instance ToExpr for Pairing
deriving instance ToExpr for Defence
deriving instance ToExpr for Win
deriving instance ToExpr for Evidence
deriving instance ToExpr for Lengths

elab "lengths%" files:str+ : term => do
  let folder := (System.FilePath.mk (← getFileName)).parent.getD "."
  let all : List Lengths ← files.toList.flatMapM fun (file : StrLit) => do
    match Certificate.read (← IO.FS.readBinFile (folder / file.getString)) with
    | .error fault => throwErrorAt file fault.reason
    | .ok c => return c.obligations.filterMap fun
      | ⟨members, _, .wins evidence⟩ =>
        some ⟨(members.base.1 + members.base.2).toNat, (members.step.1 + members.step.2).toNat, evidence⟩
      | _ => none
  return toExpr all

end Snort
