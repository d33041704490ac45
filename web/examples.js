// The boards and the families that the page offers.

/** @typedef {{title: string, board: string, rules?: string, story?: string}} Example */

/** @type {Example[]} */
export const FEATURED = [
  {
    title: "A first game",
    board: "path:6",
    story: "The paper's Example 1.1, in which Left begins at 3 and wins.",
  },
  {
    title: "The paper's T(7,3)",
    board: "tri:7,3",
    story: "The first player takes the centre, and then copies each move in the other half.",
  },
  {
    title: "Its open case",
    board: "tri:7,3+R2+R3",
    story:
      "The paper leaves open who wins this strip when its length is odd, as it finds no split " +
      "into equal halves. Theorems has the answer for every length.",
  },
  {
    title: "Cats and Dogs",
    board: "grid:8,8",
    rules: "cats-and-dogs",
    story:
      "Snort on 8 by 8 squares, with blue cats and red dogs. The first move must be in the centre and " +
      "the reply outside it, so that the second player cannot simply copy.",
  },
];

/** @type {Record<string, Record<string, string>>} */
export const CATALOGUE = {
  "From the paper": {
    "tri:7,2": "Proposition 2.1",
    "tri:7,2+R2": "Proposition 2.1",
    "tri:7,3": "Lemma 3.1",
    "tri:7,3+L1+R2+R3": "Lemma 3.2",
    "tri:7,3+L1+R3": "Lemma 3.3",
    "tri:7,3+L1+L2+R2+R3": "Lemma 3.4",
    "tri:7,3+R2+R3+R3'": "Lemma 3.5",
    "tri:7,3+R3": "Lemma 3.6",
    "tri:6,3+R2+R3": "Lemma 3.7",
    "tri:15,3+R2+R3": "The open case",
  },
  "Triangular lattice": {
    "tri:5,5": "Diamond",
    "triangle:5": "Triangle",
    "hexagon:3": "Hexagon",
    "tricylinder:5,3": "Cylinder",
  },
  "Square lattice": {
    "grid:4,4": "Grid",
    "cylinder:5,3": "Cylinder",
    "torus:4,4": "Torus",
    "king:4,4": "King",
    "queen:4,3": "Queen",
    "rook:4,3": "Rook",
    "bishop:4,4": "Bishop",
    "knight:4,4": "Knight",
  },
  Classics: {
    "path:6": "Path",
    "cycle:7": "Cycle",
    "star:5": "Star",
    "wheel:6": "Wheel",
    "complete:5": "Complete",
    "bipartite:3,4": "Complete bipartite",
    "caterpillar:3,2,3": "Caterpillar",
    "hypercube:3": "Hypercube",
    "apollonian:2": "Apollonian",
    petersen: "Petersen",
  },
};

export const FAMILIES = {
  "The paper's open case": "tri:n,3+R2+R3",
  "T(n,3)": "tri:n,3",
  "An incomplete triangle": "tri:n,2+R1",
  "A hole in the middle": "tri:n,3 --remove (n+1)/2,2",
  "A leaf on a path": "path:n --leaf 2",
  Cycles: "cycle:n",
  "A path beside a star": "path:n + star:2",
};

/**
 * @param {import("./position.js").Position} position
 * @returns {string}
 */
export function storyOf({ board, rules }) {
  const example = FEATURED.find((one) => one.board === board && (one.rules ?? "snort") === rules);
  return example?.story ?? "";
}
