import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { DESKTOP, IS_STATIC, PHONE, launch, pathOf, program, serveFiles, serveNative } from "./support.js";

const AWKWARD = ['<b>&"', "a_1%", "\\input{x}", "=1+1", "Zoë"];
/** No machine solves it. */
const ENDLESS = "board=tri:13,13&remove=1,1&remove=2,5&remove=7,3&remove=4,4";

let host, browser, page, faults;
const contexts = new Map();

before(async () => {
  host = await (IS_STATIC ? serveFiles() : serveNative("--time-limit", "100", "--threads", "1"));
  browser = await launch();
  for (const device of [DESKTOP, PHONE]) contexts.set(device, await browser.newContext(device));
});

after(async () => {
  await browser?.close();
  host.close();
});

afterEach(async () => {
  for (const context of contexts.values()) for (const tab of context.pages()) await tab.close();
  assert.deepEqual(faults ?? [], []);
});

async function newPage(device = DESKTOP, { origin } = host) {
  page = await contexts.get(device).newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
}

async function open(hash, device, from = host) {
  await newPage(device, from);
  await page.goto(`${from.origin}#${hash}`);
  await page.locator(".point, #member svg").first().waitFor();
}

/** A test at both sizes. */
function everywhere(name, body) {
  test(`${name}, on a desktop`, () => body(DESKTOP));
  test(`${name}, on a phone`, () => body(PHONE));
}

const point = (name, state) =>
  page.locator(`.point[data-name=${JSON.stringify(name)}]${state ? `[data-state=${state}]` : ""}`);
const shows = (id, hasText) => page.locator(`#${id}:not([aria-busy=true])`, { hasText }).waitFor();
const names = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.dataset.name));
const button = (name) => page.getByRole("button", { name, exact: true });
const use = (name) => page.getByRole("radio", { name, exact: true }).check();
const address = () => page.evaluate(() => location.hash);
const focused = () => page.evaluate(() => document.activeElement.dataset.name);
const sample = (name) => readFileSync(pathOf(`tests/data/certificates/${name}.json`), "utf8");

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(target) {
  for (let presses = 0; !(await target.evaluate((one) => one.contains(document.activeElement))); presses += 1) {
    assert.ok(presses < 60, "the Tab key does not reach it");
    await press("Tab");
  }
}

async function download(label, meanwhile) {
  const arrival = page.waitForEvent("download", { timeout: 100_000 });
  await button(`Download the ${label}`).click();
  await meanwhile?.();
  return readFileSync(await (await arrival).path(), "utf8");
}

async function paste(text) {
  await button("Paste a graph").click();
  await page.fill("#graph", text);
  await button("Load graph").click();
}

async function drop(text) {
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "proof.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

async function assertInSight(target) {
  const { x, y, width, height } = await target.boundingBox();
  const screen = page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, `${target} is out of sight`);
}

/** Plays the first of the vertices that `choice` selects, until the game is over. */
async function playOut(choice) {
  for (;;) {
    await shows("status", /Your move|wins?,/);
    if (!(await page.textContent("#status")).includes("Your move")) return;
    const move = await page.locator(choice).first().getAttribute("data-name");
    await point(move).click();
    await point(move, "left").or(point(move, "right")).waitFor();
  }
}

everywhere("the first screen has the rules, the turn, the board, the key and examples", async (device) => {
  await open("", device);
  await shows("status", "you are Left");
  assert.equal(await page.locator("#rules li").count(), 3);
  for (const id of ["rules", "status", "picture", "key"]) await assertInSight(page.locator(`#${id}`));
  await assertInSight(button("A first game"));
  await button("More…").click();
  await page.getByRole("button", { name: "Lemma 3.5" }).click();
  await point("R3'").waitFor();
  await button("Its open case").click();
  await shows("story", "leaves open");
  await page.goBack();
  await point("R3'").waitFor();
  await page.goBack();
  await shows("size", "17 vertices");
});

everywhere("the marked moves win a whole game against the engine", async (device) => {
  await open("board=tri:3,3%2BR2%2BR3", device);
  await shows("verdicts", "winning");
  const { left_first } = program("", "solve", "tri:3,3+R2+R3", "--all-moves");
  assert.deepEqual(await names("[data-verdict=wins]"), left_first.winning_moves);
  assert.equal((await names("[data-verdict]")).length, 11);
  await playOut("[data-verdict=wins]");
  await shows("status", /You win, as Left.*Right has no move/);
});

everywhere("an error is in sight and moves nothing, and undo goes no further than the game", async (device) => {
  await open("board=path:6", device);
  await point("1").click();
  await shows("status", "The engine played");
  const place = await point("1").boundingBox();
  await page.locator("[data-state=tint_right]").first().click();
  await shows("error", "it is next to the red vertex");
  await assertInSight(page.locator("#error"));
  assert.deepEqual(await point("1").boundingBox(), place);
  await page.reload();
  await point("1", "left").waitFor();
  await page.selectOption("#engine", "off");
  await button("Undo").click();
  await button("Undo").click();
  await point("1", "free").waitFor();
  for (const name of ["Undo", "Restart"]) assert.ok(await button(name).isDisabled());
  assert.equal(await address(), "#v=1&board=path:6&engine=none");
});

everywhere("through quick edits, no answer is ever beside another board", async (device) => {
  await open("board=path:7&engine=none", device);
  await shows("value", "Whole");
  await use("Tint blue");
  const seen = await page.evaluate(async () => {
    const all = new Set();
    const tinted = () => [...document.querySelectorAll("[data-state=tint_left]")].map((one) => one.dataset.name);
    const text = (selector) => document.querySelector(selector)?.textContent;
    const note = () => all.add(JSON.stringify([tinted(), text(".value"), text(".class b"), text("#temperature dd")]));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    for (const [k, pause] of [0, 0, 5, 20, 60, 150, 0].entries()) {
      document.querySelector(`.point[data-name="${k + 1}"]`).dispatchEvent(new MouseEvent("click"));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    while (text(".value") !== "7") await new Promise((resolve) => setTimeout(resolve, 20));
    return [...all].map((one) => JSON.parse(one));
  });
  assert.equal(new Set(seen.map(([tinted]) => tinted.length).filter(Boolean)).size, 7);
  for (const [tinted, ...shown] of seen.filter(([, ...answers]) => answers.some(Boolean))) {
    const { value, outcome, temperature } = program("", "value", "path:7", ...tinted.flatMap((v) => ["--tint-left", v]));
    assert.deepEqual(shown, [value, outcome, temperature].map((right, k) => shown[k] && right));
  }
});

test("each edit refreshes the analyses, and the address holds the result", async () => {
  await open("board=tri:3,2");
  await use("Add or remove");
  await point("(4,2)", "vacant").click();
  await point("R2", "free").waitFor();
  assert.equal(await page.inputValue("#board"), "tri:3,2+R2");
  await point("(1,2)").click();
  await use("Tint red");
  await point("R2").click();
  await use("Blue");
  await point("(1,1)").click();
  await point("(1,1)", "left").waitFor();
  assert.equal(await page.inputValue("#board"), "");
  assert.equal(await page.getAttribute("#board", "placeholder"), "tri:3,2+R2, edited");

  const marks = ["--remove", "1,2", "--tint-right", "R2", "--left", "1,1"];
  const { value, outcome } = program("", "value", "tri:3,2+R2", ...marks);
  await page.reload();
  await shows("value", value);
  await shows("outcome", new RegExp(`^${outcome}`));
  await page.locator("#strategy svg").waitFor();
  assert.equal(await page.textContent("#size"), "6 vertices, 9 edges");
  await use("Red");
  await point("(2,1)").click();
  await shows("error", "next to the red vertex");
});

test("a change of turn keeps the game's stones, and can be undone", async () => {
  await open("board=path:6&engine=none&moves=1&moves=6");
  await page.selectOption("#turn", "Right");
  await shows("status", /Right to move.*now stones/);
  assert.equal(await address(), "#v=1&board=path:6&first=right&engine=none&left=1&right=6");
  await button("Undo").click();
  await shows("status", "Left to move");
  assert.match(await address(), /moves=1&moves=6$/);
});

everywhere("the addresses that a96d16e wrote keep their meaning, and their form", async (device) => {
  await open("board=path:1", device);
  for (const line of readFileSync(pathOf("tests/web/addresses-1.jsonl"), "utf8").trim().split("\n")) {
    const { hash, size, status, ...states } = JSON.parse(line);
    await page.goto(host.origin + hash);
    await shows("size", size);
    await shows("status", status);
    for (const [state, vertices] of Object.entries(states)) {
      assert.deepEqual(await names(`[data-state=${state}]`), vertices, hash);
    }
    const rewritten = await page.evaluate(async () => {
      const { readings, toHash } = await import("./address.js");
      return toHash(readings(location.hash).next().value.position);
    });
    assert.equal(rewritten, hash);
  }
});

test("a damaged address gives what it can, says why not more, and is left alone", async () => {
  await newPage();
  for (const [hash, size, stones, error] of [
    ["#board=trii:3,3", "17 vertices", 0, "Unknown board family"],
    ["#board=tri:3,3&engine=none&moves=(1,1)&moves=(3,3", "9 vertices", 2, ""],
    ["#board=tri:3,3+R2+R3", "11 vertices", 0, ""],
    ["#board=path:3+%2B+path:2", "5 vertices", 0, ""],
    ["#board=path:4&engine=both&moves=1", "4 vertices", 1, "engine=both, which is taken as none"],
    ["#board=path:6&engine=none&moves=1&moves=2&moves=5", "6 vertices", 1, "up to a fault"],
    ["#v=3&board=path:2", "6 vertices", 1, "later version"],
  ]) {
    await page.goto(host.origin + hash);
    await shows("size", size);
    if (error) await shows("error", error);
    else assert.equal(await page.textContent("#error"), "");
    assert.equal((await names("[data-state=left], [data-state=right]")).length, stones, hash);
    assert.equal(await address(), hash);
    assert.notEqual(await page.inputValue("#engine"), "");
  }
});

test("figures, a long value and a certificate are downloaded, whatever is done meanwhile", async () => {
  await open("board=tri:5,4%2BR1");
  assert.match(await download("board as SVG"), /^<svg/);
  assert.match(await download("strategy as TikZ"), /tikzpicture[^]*first move/);
  assert.match(await download("thermograph as SVG"), /Thermograph/);
  await shows("value", "only its start");
  assert.equal(await download("whole value"), program("", "value", "tri:5,4+R1", "--full").value);
  const certificate = await download("certificate", async () => {
    await use("Blue");
    await point("(1,1)").click();
  });
  assert.match(program(certificate, "check", "-").claim, /^Snort on tri:5,4\+R1 has/);
});

test("awkward names in a pasted graph stay text", async () => {
  await open("board=path:2&engine=none");
  const links = AWKWARD.slice(1).map((target) => ({ source: AWKWARD[0], target }));
  await paste(JSON.stringify({ nodes: AWKWARD.map((id) => ({ id })), links }));
  await shows("outcome", `wins at ${AWKWARD[0]}`);
  await shows("strategy", AWKWARD[0]);
  await point(AWKWARD[0]).click();
  await point(AWKWARD[0], "left").waitFor();
  await page.reload();
  await point(AWKWARD[0], "left").waitFor();
  assert.deepEqual(await page.locator("#picture text").allTextContents(), AWKWARD);
  assert.equal(await page.locator("#picture b, #strategy b").count(), 0);
});

everywhere("a broken paste says why, in the page's terms, and loses nothing", async (device) => {
  await open("board=path:2", device);
  await paste('{"nodes": [{"id": "a"}');
  await shows("reading", "JSON");
  await assertInSight(page.locator("#reading"));
  for (const [text, reading] of [
    ["Dhc", "Read as graph6: 5 vertices, 5 edges."],
    ["Dh c", "Read as an edge list: 2 vertices, 1 edge."],
    ["digraph{a->b->c}", IS_STATIC ? "DOT needs the native program" : /Read as DOT: 3 vertices, 2 edges\. .*undirected/],
    ["<graphml><graph><node id='a'/></graph></graphml>", IS_STATIC ? "GraphML needs the native program" : "1 vertex"],
    ["a a", "loop"],
    ["1-2 2-3", "“Read as” set to edges"],
  ]) {
    await page.fill("#graph", text);
    await shows("reading", reading);
  }
  assert.equal(await address(), "#board=path:2");
  await page.selectOption("#format", "edges");
  await button("Load graph").click();
  await point("1-2").waitFor();
  await page.reload();
  await point("2-3").waitFor();
});

test("a pasted graph's own marks can be changed, and a draft is never overwritten", async () => {
  await open("board=path:2&engine=none");
  const nodes = [{ id: "a", stone: "left" }, { id: "b" }, { id: "c", tint: "right" }];
  await paste(JSON.stringify({ nodes, links: [{ source: "a", target: "b" }] }));
  await point("a", "left").waitFor();
  await button("Paste a graph").click();
  await page.fill("#graph", "a draft");
  await press("Escape");
  await use("Blue");
  await point("a").click();
  await point("a", "free").waitFor();
  assert.equal(await page.inputValue("#graph"), "a draft");
  await page.reload();
  await point("a", "free").waitFor();
  await point("c", "tint_right").waitFor();
});

everywhere("a graph is drawn by clicking, stays where it was put, and can be tidied", async (device) => {
  await open("board=path:2", device);
  await button("Draw a new graph").click();
  await page.locator("#picture .canvas").scrollIntoViewIfNeeded();
  await shows("size", "1 vertex");
  const first = await point("1").boundingBox();
  for (const [name, dx, dy] of [["2", 90, 0], ["3", 90, 80], ["4", 0, 80], ["5", -90, -60]]) {
    const [x, y] = [first.x + first.width / 2 + dx, first.y + first.height / 2 + dy];
    await page.mouse.click(x, y);
    const put = await point(name).boundingBox();
    assert.ok(Math.hypot(put.x + put.width / 2 - x, put.y + put.height / 2 - y) < 3);
  }
  for (const name of "1223344113135") await point(name).click();
  await button("Delete vertex").click();
  await shows("size", "4 vertices, 4 edges");
  await button("Tidy").click();
  await page.waitForURL((url) => !url.hash.includes("at="));
  await page.reload();
  await shows("outcome", "The second player wins");
  assert.equal(await address(), "#v=2&engine=none&vertex=1&vertex=2&vertex=3&vertex=4&edge=1-2&edge=1-4&edge=2-3&edge=3-4");
});

test("Cats and Dogs keeps its opening rule, and nothing is judged without it", async () => {
  await open("board=path:2&engine=none");
  await button("Cats and Dogs").click();
  await point("(1,1)").click();
  await shows("error", "first move must be one of the four");
  await point("(4,4)").click();
  await point("(5,5)").click();
  await shows("error", "reply must be outside");
  await shows("outcome", "after the first two moves");
  assert.deepEqual(await names("[data-verdict]"), []);
  await point("(6,6)").click();
  await point("(6,6)", "right").waitFor();
});

everywhere("a family is proved, drawn for each n, downloaded and played against", async (device) => {
  await open("board=path:2", device);
  await page.fill("#board", "tri:n,3+R2+R3");
  await press("Enter");
  await shows("proof", /Proved\..*class N.*every n/);
  await page.getByRole("slider", { name: "n" }).fill("21");
  await shows("member", /tri:21,3\+R2\+R3[^]*half-turn/);
  assert.ok(program(await download("theorem's certificate"), "check", "-").valid);
  await button("Play against it").click();
  await shows("status", "The certificate played");
  await assertInSight(page.locator(".point.last"));
  await point("(1,1)").click();
  await point("(1,1)", "right").waitFor();
  await shows("status", "Your move");
  await page.goBack();
  await shows("member", "tri:21,3");
});

everywhere("a dropped certificate is checked: a true one wins, and a false one says why", async (device) => {
  await open("board=path:2", device);
  await drop(sample("graph"));
  await shows("proof", "Valid.");
  await button("Play against it").click();
  await shows("status", /certificate|Your move/);
  await playOut(".point[data-verdict]");
  await shows("status", "The certificate wins");
  for (const [text, verdict] of [
    [sample("first-move").replace(/"outcome": ?"N"/, '"outcome":"P"'), "False."],
    [sample("family").slice(0, 500), "Not a certificate."],
  ]) {
    await drop(text);
    await shows("proof", verdict);
    assert.ok(await page.locator("#member-card").isHidden());
  }
});

everywhere("the keyboard alone plays, edits, draws and proves", async (device) => {
  await open("board=tri:3,3", device);
  await tabTo(page.locator("#engine"));
  await press("ArrowDown");
  await shows("status", "waits for your word");
  await press("ArrowDown");
  await page.waitForURL(/engine=none$/);
  await tabTo(page.locator("#picture"));
  await press("ArrowRight", "ArrowDown");
  assert.equal(await focused(), "(2,2)");
  await press("Enter");
  await point("(2,2)", "left").waitFor();
  assert.notEqual(await page.locator(".last .halo").evaluate((halo) => getComputedStyle(halo).stroke), "none");
  await press("u", "ArrowUp");
  await point("(2,2)", "free").waitFor();
  assert.equal(await focused(), "(2,1)");

  await tabTo(page.locator("#tools"));
  await press("ArrowLeft");
  await tabTo(page.locator("#picture"));
  await press("Space", "a");
  await shows("size", "10 vertices, 17 edges");
  await press("Space", "Delete");
  await shows("size", "9 vertices, 12 edges");

  await tabTo(button("Theorems"));
  await press("Enter", "Tab");
  await page.keyboard.type("cycle:n\n");
  await shows("member", "cycle:");
  await tabTo(page.getByRole("slider"));
  await press("Home", "ArrowRight");
  await shows("member", "cycle:4:");
  await tabTo(button("Play against it"));
  await press("Enter");
  await shows("size", "4 vertices");
});

test("on a phone a long board scrolls by itself to the engine's move, and targets are large", async () => {
  await open("board=tri:21,3&engine=left&moves=(11,2)", PHONE);
  await point("(1,1)").tap();
  await shows("status", "The engine played");
  await assertInSight(page.locator(".point.last"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const heights = await page
    .locator("button:visible, select:visible, #tools label, .point.last")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
  assert.ok(Math.min(...heights) >= 43);
});

test("long work shows progress and bounds, stops, and gives way to the next change", async () => {
  await open(ENDLESS);
  await page.locator("#temperature", { hasText: /Temperature from \S+ to \S+/ }).waitFor();
  await page.locator("#outcome", { hasText: "positions" }).waitFor();
  await button("Stop: temperature").click();
  await shows("temperature", /Stopped at “temperature from/);
  await point("(7,7)").click();
  await button("Move now").click();
  await shows("status", "a guess");
  await page.fill("#board", "path:3");
  await press("Enter");
  await shows("value", "+-2");
  await shows("outcome", "wins at 2");
});

if (IS_STATIC) {
  test("running out of memory gives unknown, and the page goes on", async () => {
    await newPage();
    await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.3125 }));
    await page.goto(`${host.origin}#board=tri:7,7`);
    await button("Stop: temperature").click({ timeout: 2000 }).catch(() => undefined);
    await shows("value", /Unknown: .*memory/);
    await button("A first game").click();
    await shows("value", "*");
  });

  test("the answers on the reference boards are the native program's", async (t) => {
    const native = await serveNative("--threads", "1", "--time-limit", "100");
    t.after(native.close);
    await open("board=path:1");
    const boards = readFileSync(pathOf("tests/data/boards.jsonl"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
    const requests = boards.flatMap(({ graph6, tints }) => {
      const tinted = (colour) => [...tints].flatMap((tint, v) => (tint === colour ? [String(v)] : []));
      const fields = { board: `g6:${graph6}`, tint_left: tinted("b"), tint_right: tinted("r"), seconds: 0 };
      return ["outcome", "temperature", "value"].map((route) => [route, fields]);
    });
    const answers = await page.evaluate(async (all) => {
      const { ask } = await import("./api.js");
      const found = [];
      for (const [route, fields] of all) found.push(await ask(route, fields));
      return found;
    }, requests);

    const FIELDS = ["outcome", "left_first", "right_first", "value", "temperature", "mean", "left_stop", "right_stop"];
    for (const [k, [route, fields]] of requests.entries()) {
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
      const expected = await (await fetch(`${native.origin}api/${route}`, options)).json();
      const { name, ...reference } = boards[Math.floor(k / 3)];
      assert.ok(answers[k][route], `${route} of ${name}`);
      for (const field of FIELDS.filter((one) => one in expected)) {
        assert.deepEqual(answers[k][field], expected[field], `${field} of ${name}`);
        if (field !== "value" && field in reference) assert.equal(answers[k][field], reference[field], name);
      }
    }
  });
} else {
  test("a second tab says that it waits, and then gets its turn", async () => {
    await open(ENDLESS);
    const first = page;
    await first.waitForFunction(() => [...document.querySelectorAll(".working .quiet")].filter((one) => one.textContent).length === 4);
    await open("board=path:3");
    await page.locator("#outcome", { hasText: "in another tab" }).waitFor();
    await first.close();
    await shows("outcome", "wins at 2");
  });

  test("at the time limit it offers to try longer, and says so if the server goes away", async (t) => {
    const own = await serveNative("--time-limit", "0.1", "--threads", "1");
    t.after(own.close);
    await open(`${ENDLESS}&engine=none`, DESKTOP, own);
    await button("Try longer: outcome").click();
    await page.locator("#outcome", { hasText: "1 s," }).waitFor();
    await page.selectOption("#engine", "plays Left");
    await shows("status", "waits for your word");
    own.close();
    await shows("outcome", /interrupted|does not answer/);
    await button("Let it move").click();
    await shows("error", /is it still running\?×$/);
    await shows("status", "waits for your word");
  });
}
