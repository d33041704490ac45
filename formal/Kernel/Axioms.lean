import Lean
/-! # Prints a theorem with its axioms, and fails on any but Lean's own three -/
open Lean Meta

def audit (name : Name) : MetaM Unit := do
  let axioms := (← collectAxioms name).qsort Name.lt
  unless axioms.all [``propext, ``Classical.choice, ``Quot.sound].contains do
    throwError "{name} rests on {axioms}"
  let claim := (← getConstInfo name).type
  IO.println s!"{name.getString!}\n  {(← ppExpr ((← unfoldDefinition? claim).getD claim)).pretty 100 2 2}"
  IO.println s!"  axioms: {", ".intercalate (axioms.toList.map toString)}"
