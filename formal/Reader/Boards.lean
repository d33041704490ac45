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
  /-- The added points and the leaves. Each moves by its own formula. -/
  extras : List Spot := []
  /-- The vertex that each leaf is joined to. -/
  stems : List Spot := []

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

/-- The columns, the rows, and the span of each row j ≥ 1 without its ends. -/
def Part.outline? (p : Part) (members : Members) : Option (Linear × Nat × (Int → Span)) := do
  let sizes := p.sizes.map members.value
  guard (sizes.all (·.base ≥ if p.kind = "cycle" then 3 else 1))
  guard (p.ends.isEmpty || p.kind = "tri" || p.kind = "grid")
  match p.kind, sizes with
  | "path", [n] | "cycle", [n] => some (n, 1, fun _ => ⟨.const 1, n⟩)
  | "triangle", [⟨n, 0, 0⟩] => some (.const n, n.toNat, fun j => ⟨.const j, .const n⟩)
  | "trapezoid", [n, ⟨m, 0, 0⟩] => if m ≤ n.base then some (n, m.toNat, fun j => ⟨.const j, n⟩) else none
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

/-- Where each vertex on a lattice is. -/
def byPoint (b : Named) : Std.HashMap Point Spot :=
  .ofList ((b.points.zip b.vertices).toList.filterMap fun (point, _, spot) => point.map (·, spot))

def link (b : Named) (row : Nat) (l : Link) : Named :=
  let add (l : Link) (r : Row) := { r with links := l :: r.links }
  { b with rows := (b.rows.modify row (add l)).modify l.row (add ⟨row, -l.shift⟩) }

/-- Each point that lies in none of the board's own rows gets a row for its j, which comes after those. -/
def withPoints (b : Named) (p : Part) (steps : List Point) (members : Members) : Reading Named := do
  let mut (b, taken) := (b, b.byPoint)
  let mut rows : Std.HashMap Int Nat := .ofList ((List.range b.rows.size).map fun row : Nat => (row + 1, row))
  for c in p.sortedPoints members do
    let (some column, some (i, j)) := (c.column? members, c.point? members) | ruleOut s!"{c.text} is not a whole point"
    if taken.contains (i, j) then ruleOut s!"{cite p.text} has a point twice"
    unless rows.contains j do
      (b, rows) := ({ b with rows := b.rows.push ⟨[], []⟩ }, rows.insert j b.rows.size)
      for (a, up) in steps ++ (steps.filter (·.2 ≠ 0)).map fun (a, up) => (-a, -up) do
        if let some other := rows[j + up]? then b := b.link rows[j]! ⟨other, .const a⟩
    let spot : Spot := ⟨rows[j]!, column⟩
    taken := taken.insert (i, j) spot
    b := { b with rows := b.rows.modify spot.row fun r => { r with spans := .point column :: r.spans }
                  vertices := b.vertices.push (pointName (i, j), spot), points := b.points.push (i, j)
                  extras := spot :: b.extras }
  return b

/-- A `trishape` or a `gridshape` with its added points, as a graph. -/
def ofPicture (p : Part) (body : String) (steps : List Point) : Reading Named := do
  let all := (← picture body) ++ p.added.filterMap (·.point? {})
  let places := Std.HashMap.ofList all.zipIdx
  if places.size < all.length then refuse s!"{cite p.text} has a point twice"
  let edges := all.zipIdx.flatMap fun ((i, j), u) => steps.filterMap fun (a, b) => places[(i + a, j + b)]?.map (u, ·)
  return { ← ofGraph ⟨(all.map pointName).toArray, edges⟩ with points := (all.map some).toArray }

def withoutLeaves (p : Part) (members : Members) : Reading Named := do
  if !p.grows && !(p.places.flatMap (·.formulas)).all (·.isFixed) then refuse s!"{cite p.text} is not a board"
  let steps := if p.kind.startsWith "grid" then gridSteps else triSteps
  if let some body := p.body then
    if !p.ends.isEmpty then refuse s!"{cite p.text} is not a board"
    if p.kind.endsWith "shape" then return ← ofPicture p body steps
    let read := if p.kind = "g6" then Graph.ofGraph6 else if p.kind = "s6" then Graph.ofSparse6 else Graph.ofPaths
    return ← ofGraph (← read body)
  unless p.added.isEmpty || ["tri", "grid", "triangle", "trapezoid", "hexagon"].contains p.kind do
    refuse s!"this checker does not cover points that are added to {cite p.kind}"
  if let (true, [n, m]) := (p.kind == "tri" || p.kind == "grid", p.sizes.map members.value) then
    let isClose : Point → Bool := fun (i, j) => 1 ≤ j && j ≤ m.base && -3 ≤ i && i ≤ n.base + 4
    if let some point := (p.added.filterMap (·.point? members)).find? isClose then
      ruleOut s!"the added point {pointName point} is on the board, or must be written as an end vertex"
  if let some lattice := Lattice.of? p.kind then
    let b ← ofLattice p lattice members
    return ← if p.added.isEmpty then pure b else b.withPoints p steps members
  let some graph := if p.grows || !p.ends.isEmpty then none else Graph.classic p.kind (p.sizes.map (·.base.toNat))
    | refuse s!"{cite p.text} is not a board that this checker covers"
  ofGraph (← graph)

/-- Each leaf has a row of its own, and its stem's column. Its point is only a proposal for tables of segments. -/
def ofPart (p : Part) (members : Members) : Reading Named := do
  let mut b ← withoutLeaves p members
  if p.stems.isEmpty then return b
  let own := b.byPoint
  let mut taken := own
  let slant : Int := if ["tri", "trapezoid", "hexagon"].any (p.kind.startsWith ·) then 1 else 0
  let around := (Lattice.steps { forward := kingSteps }).mergeSort fun (a, b) (c, d) =>
    [a * a + b * b - slant * a * b, a, b] ≤ [c * c + d * d - slant * c * d, c, d]
  for (locator, number) in p.stems.zipIdx 1 do
    let found : Option (Spot × Option Point) := match locator with
      | .named name => (b.vertices.zip b.points).findSome? fun ((own, spot), point) => if own = name then (spot, point) else none
      | .at c => do
        let point ← c.point? members
        let spot ← own[point]?
        guard (c.row.isNone = p.hasOneRow)
        let column ← c.column? members
        return (if p.grows then { spot with column } else spot, point)
    let some (stem, point) := found | ruleOut s!"{cite p.text} has no vertex {cite locator.text} for a leaf"
    let leaf : Spot := ⟨b.rows.size, stem.column⟩
    let point := point.map fun (i, j) => ((around.map fun (a, b) => (i + a, j + b)).find? (!taken.contains ·)).getD (i, j)
    taken := point.elim taken (taken.insert · leaf)
    b := link { b with rows := b.rows.push ⟨[.point leaf.column], []⟩, vertices := b.vertices.push (s!"leaf{number}", leaf)
                       points := b.points.push point, aliases := b.aliases.push (s!"leaf{number}", leaf)
                       extras := leaf :: b.extras, stems := stem :: b.stems } leaf.row ⟨stem.row, .const 0⟩
  return b

def ofSum (parts : List Part) (members : Members) : Reading Named := do
  let mut sum : Named := {}
  for (part, number) in parts.zipIdx 1 do
    let b ← ofPart part members
    let offset := sum.rows.size
    let moved (spot : Spot) := { spot with row := offset + spot.row }
    let placed : String × Spot → String × Spot := fun (name, spot) =>
      (if parts.length = 1 then name else s!"{number}:{name}", moved spot)
    sum := {
      rows := sum.rows ++ b.rows.map fun r => { r with links := r.links.map fun l => { l with row := offset + l.row } }
      vertices := sum.vertices ++ b.vertices.map placed
      points := sum.points ++ b.points
      aliases := sum.aliases ++ b.aliases.map placed
      offsets := sum.offsets.push offset
      extras := sum.extras ++ b.extras.map moved
      stems := sum.stems ++ b.stems.map moved }
    requireRoom sum.vertices.size 0
  return sum

end Named
end Snort
