import Checker.Check
import Evidence.Window
/-! # A pairing of one large board, which has no finite game -/
namespace Snort

def Base.siteMap (b : Base) (pairs : Pairs) : SiteMap := Id.run do
  let mut map : SiteMap := b.rows.map fun row =>
    let first := ((row.spans.map (·.first.base)).min?).getD 0
    (first, .replicate (((row.spans.map (·.last.base)).max?).getD 0 + 1 - first).toNat (0, 0))
  for (u, v) in pairs do
    let (row, i) := (b.spot u).site
    map := map.modify row fun (first, sites) => (first, sites.set! (i - first).toNat (b.spot v).site)
  return map

/-- `pairs` are those in the window. -/
def Window.pairing (w : Window) (pairs : Pairs) : Reading Pairing := do
  let b := w.base
  let mut unmet := w.his
  for (u, v) in pairs do
    unless w.holds u && w.holds v do refute s!"the pair {b.name u} and {b.name v} leaves the window"
    unless unmet[u]! do refute s!"{b.name u} is no move, or has two answers"
    unmet := unmet.set! u false
  if let some u := (List.range b.size).find? fun u => unmet[u]! && w.holds u then
    refute s!"the move {b.name u} has no answer"
  let pairs := pairs ++ (List.range b.size).filterMap fun u => if w.his[u]! then w.copy[u]!.map (u, ·) else none
  return ⟨b.siteMap pairs, b.siteMap (pairs.map Prod.swap)⟩

def Window.defence (w : Window) (play : Play) (cut : Cut) : Reading Defence := do
  let isLarge := w.isLarge && cut.all (·.all (·.span.isFixed))
  match isLarge, play with
  | true, .pairing pairs => .pairing <$> w.pairing pairs
  | true, .split ignored edges one other => .pairing <$> w.pairing (← w.splitPairs ignored edges one other)
  | _, _ => .window <$> w.game play cut

end Snort
