import Reader.Graphs
import Reader.Names
/-! # The rows that a name means, and the names of the base's vertices -/
namespace Snort

structure Named where
  rows : Array Row := #[]
  vertices : Array (String × Spot) := #[]
  /-- Where each vertex lies, if its board is on a lattice. -/
  points : Array (Option Point) := #[]
  /-- Other names, in lower case: an end vertex has its coordinates too. -/
  aliases : Array (String × Spot) := #[]
  /-- The first row of each board of a sum. -/
  offsets : Array Nat := #[]

def gridSteps : List Point := [(1, 0), (0, 1)]
def triSteps : List Point := (1, 1) :: gridSteps
def kingSteps : List Point := (1, -1) :: triSteps

structure Lattice where
  forward : List Point
  wrapsColumns := false
  wrapsRows := false
  /-- All multiples of the steps are edges. -/
  slides := false

def Lattice.steps (l : Lattice) : List Point := l.forward.flatMap fun (a, b) => [(a, b), (-a, -b)]

def Lattice.of? : String → Option Lattice
  | "path" => some { forward := [(1, 0)] }
  | "cycle" => some { forward := [(1, 0)], wrapsColumns := true }
  | "grid" => some { forward := gridSteps }
  | "tri" | "triangle" | "trapezoid" | "hexagon" => some { forward := triSteps }
  | "king" => some { forward := kingSteps }
  | "knight" => some { forward := [(1, 2), (1, -2), (2, 1), (2, -1)] }
  | "rook" => some { forward := gridSteps, slides := true }
  | "bishop" => some { forward := [(1, 1), (1, -1)], slides := true }
  | "queen" => some { forward := kingSteps, slides := true }
  | "cylinder" => some { forward := gridSteps, wrapsColumns := true }
  | "tricylinder" => some { forward := triSteps, wrapsColumns := true }
  | "torus" => some { forward := gridSteps, wrapsColumns := true, wrapsRows := true }
  | "tritorus" => some { forward := triSteps, wrapsColumns := true, wrapsRows := true }
  | _ => none

/-- The links of row `j` of `m`, where rows count from 0. -/
def Lattice.links (l : Lattice) (n : Linear) (m j : Nat) : List Link := Id.run do
  let mut links := []
  for (a, b) in l.steps do
    for times in [1 : 1 + if l.slides then max n.base.toNat m else 1] do
      let row : Int := if l.wrapsRows then (j + b) % m else j + times * b
      for turn in if l.wrapsColumns then [.const 0, n, -n] else [.const 0] do
        if 0 ≤ row && row < m then links := ⟨row.toNat, .const (times * a) + turn⟩ :: links
  return links

def Part.hasOneRow (p : Part) : Bool := p.kind = "path" || p.kind = "cycle"

/-- The columns, the rows, and the span of each row j ≥ 1 without its ends. -/
def Part.outline? (p : Part) (members : Members) : Option (Linear × Nat × (Int → Span)) := do
  let sizes := p.sizes.map members.value
  guard (sizes.all (·.base ≥ if p.kind = "cycle" then 3 else 1))
  guard (p.ends.isEmpty || p.kind = "tri" || p.kind = "grid")
  match p.kind, sizes with
  | "path", [n] | "cycle", [n] => some (n, 1, fun _ => ⟨.const 1, n⟩)
  | "triangle", [⟨n, 0, 0⟩] => some (.const n, n.toNat, fun j => ⟨.const j, .const n⟩)
  | "trapezoid", [⟨n, 0, 0⟩, ⟨m, 0, 0⟩] =>
    if m ≤ n then some (.const n, m.toNat, fun j => ⟨.const j, .const n⟩) else none
  | "hexagon", [⟨n, 0, 0⟩] => some (.const n, (2 * n - 1).toNat, fun j =>
    ⟨.const (max 1 (j - n + 1)), .const (min (2 * n - 1) (j + n - 1))⟩)
  | "path", _ | "cycle", _ | "triangle", _ | "trapezoid", _ | "hexagon", _ => none
  | _, [n, ⟨m, 0, 0⟩] => some (n, m.toNat, fun _ => ⟨.const 1, n⟩)
  | _, _ => none

namespace Named

def ofLattice (p : Part) (l : Lattice) (members : Members) : Reading Named := do
  let some (n, m, main) := p.outline? members | refuse s!"{cite p.text} is not a board"
  requireRoom (max n.base.toNat m) 0
  if l.slides && max n.base.toNat m > 200 then
    refuse s!"this checker does not cover {p.kind} boards of more than 200 rows or columns"
  requireRoom ((List.range' 1 m).foldl (fun count (j : Nat) =>
    count + ((main j).last.base + 1 - (main j).first.base).toNat) 0) 0
  unless p.ends.all fun e => 1 ≤ e.row && e.row ≤ m do refuse s!"{cite p.text} has an end in no row"
  let mut b : Named := {}
  for row in [0:m] do
    let j := row + 1
    let name (i : Int) := if p.hasOneRow then s!"{i}" else pointName (i, j)
    let mut spans := [main j]
    for i in [(main j).first.base.toNat : (main j).last.base.toNat + 1] do
      b := { b with vertices := b.vertices.push (name i, ⟨row, .const i⟩) }
    for e in p.ends.filter (·.row = j) do
      let count := members.value e.count
      let column (out : Linear) := if e.onRight then n + .const (1 + e.primes) + out else .const (-e.primes) - out
      let (inner, outer) := (column (.const 0), column (count - .const 1))
      spans := (if e.onRight then ⟨inner, outer⟩ else ⟨outer, inner⟩) :: spans
      requireRoom (b.vertices.size + count.base.toNat) 0
      for out in [0:count.base.toNat] do
        let spot := ⟨row, column (.const out)⟩
        b := { b with vertices := b.vertices.push (e.name out, spot)
                      aliases := b.aliases ++ #[((e.name out).toLower, spot), (name spot.column.base, spot)] }
    b := { b with rows := b.rows.push ⟨spans, l.links n m row⟩ }
    requireRoom b.vertices.size 0
  return { b with points := b.vertices.map fun (_, s) => some (s.column.base, s.row + 1) }

def ofGraph (g : Graph) : Reading Named := do
  requireRoom g.names.size 0
  let mut links := Array.replicate g.names.size ([] : List Link)
  for (u, v) in g.edges do
    if u = v then refuse s!"vertex {cite g.names[u]!} is joined to itself"
    links := (links.modify u (⟨v, .const 0⟩ :: ·)).modify v (⟨u, .const 0⟩ :: ·)
  return { rows := links.map (⟨[.point (.const 1)], ·⟩)
           vertices := g.names.mapIdx fun v name => (name, ⟨v, .const 1⟩)
           points := .replicate g.names.size none }

/-- The points of a `trishape` or a `gridshape`. -/
def picture (body : String) : Reading (List Point) := do
  unless body.contains 'o' && body.all fun c : Char => c = 'o' || c = '-' || c = '/' do
    refuse s!"{cite body} is not rows of points o and holes -"
  requireRoom (body.toList.count 'o') 0
  return ((body.splitOn "/").zipIdx 1).flatMap fun (row, j) =>
    ((row.toList.zipIdx 1).filter (·.1 = 'o')).map fun (_, i) => (i, j)

/-- A board with added points, or one that is drawn, as a graph. -/
def ofPoints (p : Part) : Reading Named := do
  let steps ← match p.kind with
    | "tri" | "triangle" | "trapezoid" | "hexagon" | "trishape" => pure triSteps
    | "grid" | "gridshape" => pure gridSteps
    | _ => refuse s!"this checker does not cover points that are added to {cite p.kind}"
  if p.grows || (p.body.isSome && !p.ends.isEmpty) then refuse s!"{cite p.text} is not a board"
  if let (true, [n, m]) := (p.kind == "tri" || p.kind == "grid", p.sizes) then
    if let some point := p.added.find? fun (i, j) => 1 ≤ j && j ≤ m.base && -3 ≤ i && i ≤ n.base + 4 then
      refuse s!"the added point {pointName point} is on the board, or must be written as an end vertex"
  let own ← if p.body.isSome then pure {} else ofLattice p { forward := steps } {}
  let pointOf (s : Spot) : Point := (s.column.base, s.row + 1)
  let others := (← p.body.elim (pure []) picture) ++ p.added
  let all := own.vertices.map (Prod.map id pointOf) ++ others.map fun point => (pointName point, point)
  let places := Std.HashMap.ofList (all.toList.map (·.2)).zipIdx
  if places.size < all.size then refuse s!"{cite p.text} has a point twice"
  let edges := all.toList.zipIdx.flatMap fun ((_, i, j), u) =>
    steps.filterMap fun (a, b) => places[(i + a, j + b)]?.map (u, ·)
  let graph ← ofGraph ⟨all.map (·.1), edges⟩
  return { graph with points := all.map (some ·.2)
                      aliases := own.aliases.map (Prod.map id fun s => graph.vertices[places[pointOf s]!]!.2) }

def ofPart (p : Part) (members : Members) : Reading Named := do
  if !p.added.isEmpty || p.kind = "trishape" || p.kind = "gridshape" then return ← ofPoints p
  if let some body := p.body then
    let read := if p.kind = "g6" then Graph.ofGraph6 else if p.kind = "s6" then Graph.ofSparse6 else Graph.ofPaths
    return ← ofGraph (← read body)
  if let some lattice := Lattice.of? p.kind then return ← ofLattice p lattice members
  let some graph := if p.grows || !p.ends.isEmpty then none else Graph.classic p.kind (p.sizes.map (·.base.toNat))
    | refuse s!"{cite p.text} is not a board that this checker covers"
  ofGraph (← graph)

def ofSum (parts : List Part) (members : Members) : Reading Named := do
  let mut sum : Named := {}
  for (part, number) in parts.zipIdx 1 do
    let b ← ofPart part members
    let offset := sum.rows.size
    let placed : String × Spot → String × Spot := fun (name, spot) =>
      (if parts.length = 1 then name else s!"{number}:{name}", { spot with row := offset + spot.row })
    sum := {
      rows := sum.rows ++ b.rows.map fun r => { r with links := r.links.map fun l => { l with row := offset + l.row } }
      vertices := sum.vertices ++ b.vertices.map placed
      points := sum.points ++ b.points
      aliases := sum.aliases ++ b.aliases.map placed
      offsets := sum.offsets.push offset }
    requireRoom sum.vertices.size 0
  return sum

end Named
end Snort
