import Checker.Check
/-! # Words for what `check` has rejected -/
namespace Snort

def FiniteGame.fault? (w : FiniteGame) : Option String := do
  let T := w.layout.table
  let ⟨nodes, taxed⟩ := w.strategy
  if let some i := (List.range taxed.size).find? (!T.taxedHolds taxed ·) then
    return s!"taxed node {i} does not meet its rule"
  if let some i := (List.range nodes.size).find? (!T.nodeHolds w.strategy ·) then
    let node ← nodes[i]?
    return match node.rule with
      | .pairing _ => if nodes.size = 1 then "the pairs are not a pairing" else s!"node {i} is not a pairing"
      | .sum .. => s!"node {i} is not the sum of its parts"
      | .stars _ => s!"the stars at node {i} overlap, leave the window or fall short"
      | .taxed _ => s!"node {i} does not cover its taxed nodes with the tax to spare"
      | .replies items => match (bits node.his).find? (!T.meetsMove (earlier nodes i) node.toPosition items ·) with
        | some u => s!"no reply at node {i} meets the move at place {u} of the vertices"
        | none => s!"no reply at node {i} meets a spare move"
  guard !(T.wins w.strategy w.start)
  return "the last node does not cover the position in which play starts"

def Handover.fault? (h : Handover) : Option String := h.claims.zipIdx.findSome? fun (c, i) => do
  guard !(Induction.claimHolds h.claims c)
  return s!"in claim {i}, {(c.games.findSome? (·.fault?)).getD "an exchange does not hold at every length"}"

def Defence.fault? (S : Shape) : Defence → Option String
  | .window game => game.fault? <|> do
    guard !(game.layout.fits S)
    return "the stretches and the window do not fit together"
  | .induction game handover => game.fault? <|> handover.fault?
  | .pairing _ => none

def diagnosis (c : Claim) (e : Evidence) : String :=
  (([("Left", some e.leftFirst), ("Right", e.rightFirst)].findSome? fun (starter, w) => do
    return s!"when {starter} starts, {← (← w).defence.fault? c.shape}").getD "the win does not fit the board and its marks")

end Snort
