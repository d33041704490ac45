import Checker.Layout
import Evidence.Nodes
import Evidence.Written
/-!
# From a written win to its finite game

Nothing in `Evidence` is trusted. It also refuses what breaks the format's rules and yet might be true,
such as a node that names a later one in a reply that is never used.
-/
namespace Snort

/-- The map both ways between two parts, which must be apart and isomorphic but for the `ignored` edges. -/
def Base.swap (b : Base) (parts : String) (pairs : Pairs) (ignored : Pairs := []) :
    Reading (Array (Option Nat)) := do
  let mut copy := Array.replicate b.size none
  for (u, v) in pairs ++ pairs.map Prod.swap do
    if copy[u]!.isSome then refute s!"the {parts} hold {b.name u} twice"
    copy := copy.set! u (some v)
  let first := b.setOf (pairs.map (·.1))
  let ignored := Std.HashMap.unitOfList (ignored ++ ignored.map Prod.swap)
  let joined (u : Nat) := b.neighbours[u]!.filter fun v => !ignored.contains (u, v)
  for (u, u') in pairs ++ pairs.map Prod.swap do
    for v in joined u do
      let some v' := copy[v]! | continue
      if first[u]! != first[v]! then refute s!"the edge from {b.name u} to {b.name v} joins the two {parts}"
      unless (joined u').contains v' do refute s!"{b.name u} and {b.name v} are joined, but their copies are not"
  return copy

/-- The base after her first move. -/
structure Window where
  base : Base
  hers : Array Bool
  his : Array Bool
  copy : Array (Option Nat)
  spare : Int := 0

namespace Window

def after (b : Base) (hers his : Array Bool) (win : WrittenWin) : Reading Window := do
  let copy ← b.swap "stretches" win.stretches
  let some v := win.firstMove | return ⟨b, hers, his, copy, 0⟩
  unless hers[v]! do refute s!"the first move {b.name v} is illegal"
  if copy[v]!.isSome then refute s!"the first move {b.name v} is outside the window"
  return ⟨b, hers.set! v false, (v :: b.neighbours[v]!).foldl (·.set! · false) his, copy, 0⟩

variable (w : Window)

def holds (v : Nat) : Bool := w.copy[v]!.isNone
def inFrontier (v : Nat) : Bool :=
  w.copy[v]!.any fun v' => w.base.neighbours[v]!.any w.holds || w.base.neighbours[v']!.any w.holds

def splitPairs (ignored : List Nat) (edges : Pairs) (one other : List Nat) : Reading Pairs := do
  let b := w.base
  if w.copy.any (·.isSome) then refute "a split cannot have stretches"
  for v in ignored ++ edges.flatMap fun (u, v) => [u, v] do
    if w.his[v]! then refute s!"nothing at {b.name v} can be ignored: the opponent may colour it"
  for (u, v) in edges do
    unless b.neighbours[u]!.contains v do refute s!"no edge joins {b.name u} and {b.name v}"
  if one.length ≠ other.length then refute s!"the halves have {one.length} and {other.length} vertices"
  let copy ← b.swap "halves" (one.zip other) edges
  let ignored := b.setOf ignored
  for v in [0:b.size] do
    if copy[v]!.isSome != ((w.hers[v]! || w.his[v]!) && !ignored[v]!) then
      refute s!"{b.name v} is {if copy[v]!.isSome then "in a half, but deleted" else "in neither half"}"
  return (List.range b.size).filterMap fun v => if w.his[v]! then copy[v]!.map (v, ·) else none

def cellsOf (listed : Array Nat) : Array (Option Nat) :=
  listed.zipIdx.foldl (fun cells (v, i) => cells.set! v (some i)) (.replicate w.base.size none)

def maskWhere (listed : Array Nat) (test : Nat → Bool) : Mask :=
  maskOf ((List.range listed.size).filter fun i => test listed[i]!)

def start (listed : Array Nat) : Position :=
  ⟨maskWhere listed fun v => w.hers[v]! && w.holds v, maskWhere listed (w.his[·]!), w.spare⟩

/-- A pairing or a split is a strategy of one node, on all of the window and the frontier. -/
def strategy (play : Play) : Reading (Array Nat × Strategy) := do
  let ofPairs (pairs : Pairs) := do
    let listed := (Array.range w.base.size).filter fun v => w.holds v || w.inFrontier v
    let cells := w.cellsOf listed
    let pairs ← pairs.mapM fun (u, v) => do
      unless w.holds u && w.holds v do refute s!"the pair {w.base.name u} and {w.base.name v} leaves the window"
      return (cells[u]!.get!, cells[v]!.get!)
    return (listed, { nodes := #[⟨w.start listed, .pairing pairs⟩] })
  match play with
  | .pairing pairs => ofPairs pairs
  | .split ignored edges one other => ofPairs (← w.splitPairs ignored edges one other)
  | .strategy listed strategy =>
    let cells := w.cellsOf listed
    for (v, i) in listed.zipIdx do
      if cells[v]! ≠ some i then refute s!"the strategy lists {w.base.name v} twice"
      unless w.holds v || w.inFrontier v do refute s!"{w.base.name v} is in neither the window nor the frontier"
    for v in [0:w.base.size] do
      if cells[v]!.isNone && (w.inFrontier v || w.holds v && w.his[v]!) then
        refute s!"the strategy leaves out {w.base.name v}"
    if strategy.nodes.isEmpty then refute "the strategy has no nodes"
    return (listed, strategy)

def table (listed : Array Nat) : Table := Id.run do
  let cells := w.cellsOf listed
  let nears := listed.map fun v => maskOf ((v :: w.base.neighbours[v]!).filterMap (cells[·]!))
  let frontier := maskWhere listed (!w.holds ·)
  let copies := listed.map fun v => (w.copy[v]!.bind (cells[·]!)).getD 0
  let mut clashes := Array.replicate listed.size 0
  for f in bits frontier do
    for u in bits (without nears[copies[f]!]! frontier) do
      clashes := (clashes.modify u (· ||| single f)).modify f (· ||| single u)
  return ⟨nears, frontier, copies, clashes⟩

end Window

/-- How the base is cut up: for each row, the pieces, as yet without cells. -/
abbrev Cut := Array (List Piece)

/-- Beyond so many vertices, nothing may take a time that is quadratic in their number. -/
def Window.isLarge (w : Window) : Bool := w.base.size > 2048

/-- On a single board each point is a piece. On a large one, the untinted points deep in a stretch are joined. -/
def Window.points (w : Window) : Cut := Id.run do
  let b := w.base
  let beside (v : Nat) (step : Int) := b.bySite[((b.spot v).row, (b.spot v).column.base + step)]?
  let isPlain (v : Nat) := w.copy[v]!.any fun v' => [v, v'].all (fun v => w.hers[v]! && w.his[v]!) && !w.inFrontier v
  let mut cut := Array.replicate b.rows.size []
  for v in (List.range b.size).reverse do
    let here := b.spot v
    let copy : Option Copy := w.copy[v]!.map fun v' =>
      let mirrored := w.isLarge && [1, -1].any fun step => (beside v step).any fun u =>
        w.copy[u]!.any (beside v' (-step) = some ·)
      ⟨(b.spot v').row, mirrored, if mirrored then (b.spot v').column + here.column else (b.spot v').column - here.column⟩
    let joins (next : Piece) := w.isLarge && next.span.first = here.column + .const 1 && next.copy = copy &&
      isPlain v && (beside v 1).any isPlain
    cut := cut.modify here.row fun pieces => match pieces.head?.filter joins with
      | some next => { next with span.first := here.column } :: pieces.tail
      | none => ⟨.point here.column, none, copy⟩ :: pieces
  return cut

/-- Where each vertex is, by the piece that is just that point. -/
def Cut.spots (cut : Cut) (b : Base) : Array Spot := Id.run do
  let mut spots := b.vertices.map (·.2)
  for (pieces, row) in cut.zipIdx do
    for x in pieces do if let some v := b.vertexAt? row x.span then spots := spots.set! v ⟨row, x.span.first⟩
  return spots

def Window.game (w : Window) (play : Play) (cut : Cut) : Reading FiniteGame := do
  let b := w.base
  for v in [0:b.size] do
    if w.his[v]! && w.copy[v]!.any (!w.hers[·]!) then
      refute s!"{b.name v} is not safe: the winner cannot colour its copy"
  let (listed, strategy) ← w.strategy play
  let (table, cells, spots) := (w.table listed, w.cellsOf listed, cut.spots b)
  let rows := cut.mapIdx fun row => List.map fun x => { x with cell := (b.vertexAt? row x.span).bind (cells[·]!) }
  return ⟨⟨rows, listed.map (spots[·]!), table⟩, w.start listed, ← table.complete strategy⟩

end Snort
