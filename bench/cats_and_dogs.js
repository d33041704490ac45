// The static page's engine as the first player in Cats and Dogs. Its opponent takes a seeded random
// move at first, and later as often the engine's own choice. Usage: node bench/cats_and_dogs.js, after `make site`.

import { launch, serveFiles } from "../tests/web/support.js";

const GAMES = 20;

/**
 * Runs in the page.
 * @param {number} seed
 * @returns {Promise<{won: boolean, guesses: number, slowest: number}>}
 */
async function playGame(seed) {
  const { ask } = await import("./api.js");
  let state = seed;
  /** @type {(bound: number) => number} */
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const game = { board: "grid:8,8", rules: "cats-and-dogs", moves: /** @type {string[]} */ ([]) };
  const result = { won: false, guesses: 0, slowest: 0 };
  for (;;) {
    const { winner, turn, points, opening_moves } = await ask("view", game);
    if (winner) return { ...result, won: winner === "left" };
    if (turn === "left") {
      const start = performance.now();
      const { move, wins } = await ask("engine", game);
      result.slowest = Math.max(result.slowest, (performance.now() - start) / 1000);
      result.guesses += Number(wins === null);
      game.moves.push(move);
    } else if (opening_moves.length === 0 && below(2) === 0) {
      game.moves.push((await ask("engine", { ...game, seconds: 0.2 })).move);
    } else {
      const open = points.filter(({ state: mark }) => mark === "free" || mark === "tint_right").map(({ name }) => name);
      const legal = opening_moves.length > 0 ? opening_moves : open;
      game.moves.push(legal[below(legal.length)]);
    }
  }
}

const [host, browser] = await Promise.all([serveFiles(), launch()]);
const page = await browser.newPage();
await page.goto(`${host.origin}#family=`);
const games = [];
for (let seed = 1; seed <= GAMES; seed += 1) games.push(await page.evaluate(playGame, seed));
const guesses = games.reduce((sum, game) => sum + game.guesses, 0);
const slowest = Math.max(...games.map((game) => game.slowest)).toFixed(2);
console.log(`Won ${games.filter(({ won }) => won).length} of ${GAMES}, with ${guesses} guesses. The slowest move took ${slowest} s.`);
await browser.close();
host.close();
