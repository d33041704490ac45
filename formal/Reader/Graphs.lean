import Reader.Fault
import Std.Data.HashMap
/-! # The boards that lie on no lattice, as lists of edges -/
namespace Snort

def mostVertices := 10000000
def mostEdges := 50000000

def requireRoom (vertices edges : Nat) : Reading Unit := do
  if vertices > mostVertices then refuse s!"the board has more than {mostVertices} vertices"
  if edges > mostEdges then refuse s!"the board has more than {mostEdges} edges"

/-- The edges name vertices by their places, from 0. -/
structure Graph where
  names : Array String
  edges : List (Nat × Nat)

namespace Graph

/-- The vertices are `1` to `count`, and the edges name them so. -/
def numbered (count : Nat) (edges : Unit → List (Nat × Nat)) : Reading Graph := do
  requireRoom count 0
  return ⟨(Array.range' 1 count).map toString, (edges ()).map fun (u, v) => (u - 1, v - 1)⟩

def path (vertices : List Nat) : List (Nat × Nat) := vertices.zip vertices.tail
def cycle (vertices : List Nat) : List (Nat × Nat) := path (vertices ++ vertices.take 1)
def star (centre first count : Nat) : List (Nat × Nat) := (List.range' first count).map (centre, ·)

def caterpillar (sizes : List Nat) : List (Nat × Nat) := Id.run do
  let mut (edges, next) := (path (List.range' 1 sizes.length), sizes.length + 1)
  for (leaves, v) in sizes.zipIdx 1 do (edges, next) := (star v next leaves ++ edges, next + leaves)
  return edges

def apollonian (added : Nat) : List (Nat × Nat) := Id.run do
  let mut (edges, faces) := (cycle [1, 2, 3], #[(1, 2, 3)])
  for i in [0:added] do
    let ((a, b, c), v) := (faces[i]!, i + 4)
    edges := [(v, a), (v, b), (v, c)] ++ edges
    faces := faces ++ #[(a, b, v), (a, c, v), (b, c, v)]
  return edges

/-- `none` if there is no such kind, or it does not take these sizes. -/
def classic : (kind : String) → (sizes : List Nat) → Option (Reading Graph)
  | "complete", [n@(_ + 1)] => some do
    requireRoom n (n * (n - 1) / 2)
    numbered n fun _ => (List.range' 1 n).flatMap fun v => star v 1 (v - 1)
  | "bipartite", [a@(_ + 1), b@(_ + 1)] => some do
    requireRoom (a + b) (a * b)
    numbered (a + b) fun _ => (List.range' 1 a).flatMap (star · (a + 1) b)
  | "star", [n] => numbered (n + 1) fun _ => star 1 2 n
  | "wheel", [n@(_ + 3)] => numbered (n + 1) fun _ => star 1 2 n ++ cycle (List.range' 2 n)
  | "petersen", [] => numbered 10 fun _ =>
    cycle [1, 2, 3, 4, 5] ++ cycle [6, 8, 10, 7, 9] ++ (List.range' 1 5).map fun k => (k, k + 5)
  | "caterpillar", sizes@(_ :: _) => numbered (sizes.length + sizes.sum) fun _ => caterpillar sizes
  | "apollonian", [r] => let added := (3 ^ min r 20 - 1) / 2; numbered (3 + added) fun _ => apollonian added
  | "hypercube", [d@(_ + 1)] => some do
    requireRoom (2 ^ min d 30) (d * 2 ^ min d 30 / 2)
    return ⟨(Array.range (2 ^ d)).map fun v => String.ofList ((Nat.toDigits 2 v).leftpad d '0'),
      (List.range (2 ^ d)).flatMap fun v => (List.range d).map fun bit => (v, v ^^^ 2 ^ bit)⟩
  | _, _ => none

/-- `a-b-c,d`. Commas and hyphens within round brackets belong to a name. -/
def ofPaths (text : String) : Reading Graph := do
  let mut places : Std.HashMap String Nat := {}
  let mut (names, edges, name, depth) := (#[], [], "", 0)
  let mut previous : Option Nat := none
  for c in (text.push ',').toList do
    if c.isWhitespace || (c = ')' && depth = 0) then refuse s!"{cite text} is not a list of paths as prove writes one"
    if depth > 0 || (c ≠ ',' && c ≠ '-') then
      (name, depth) := (name.push c, depth + (c == '(').toNat - (c == ')').toNat)
      continue
    if name.isEmpty then refuse s!"{cite text} has an empty name"
    unless places.contains name do (places, names) := (places.insert name names.size, names.push name)
    let v := places[name]!
    if let some u := previous then edges := (u, v) :: edges
    (previous, name) := (if c = '-' then some v else none, "")
  if depth > 0 then refuse s!"{cite text} has a bracket that is not closed"
  return ⟨names, edges⟩

/-- The number of vertices of graph6 or sparse6, the number of bits after it, and those bits. -/
def sixBits (text : String) : Reading (Nat × Nat × (Nat → Bool)) := do
  let bytes := text.toUTF8
  unless text.all fun c => '?' ≤ c && c ≤ '~' do refuse s!"{cite text} is not graph6 or sparse6"
  let six (i : Nat) := (bytes[i]?.getD 63).toNat - 63
  let (first, start) := if six 0 < 63 then (0, 1) else if six 1 < 63 then (1, 4) else (2, 8)
  let n := (List.range' first (start - first)).foldl (64 * · + six ·) 0
  if bytes.size < start then refuse s!"{cite text} is cut short"
  requireRoom n 0
  return (n, 6 * (bytes.size - start), fun i => (six (start + i / 6)).testBit (5 - i % 6))

def ofGraph6 (text : String) : Reading Graph := do
  let (n, size, bit) ← sixBits text
  let pairs := n * (n - 1) / 2
  if size ≠ (pairs + 5) / 6 * 6 || (List.range' pairs (size - pairs)).any bit then
    refuse s!"{cite text} is not graph6 of {n} vertices"
  let mut edges := #[]
  for v in [0:n] do
    for u in [0:v] do if bit (v * (v - 1) / 2 + u) then edges := edges.push (u, v)
    requireRoom n edges.size
  return ⟨(Array.range n).map toString, edges.toList⟩

def ofSparse6 (text : String) : Reading Graph := do
  unless text.startsWith ":" do refuse s!"{cite text} is not sparse6"
  let (n, size, bit) ← sixBits (text.drop 1).copy
  let width := if n ≤ 1 then 0 else (n - 1).log2 + 1
  let mut (edges, v) := (#[], 0)
  for item in [0:size / (width + 1)] do
    let start := item * (width + 1)
    let x := (List.range' (start + 1) width).foldl (fun x i => 2 * x + (bit i).toNat) 0
    v := v + (bit start).toNat
    if v ≥ n then break
    if x > v then v := x else edges := edges.push (x, v)
    requireRoom n edges.size
  return ⟨(Array.range n).map toString, edges.toList⟩

end Graph
end Snort
