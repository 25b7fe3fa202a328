// Serves one of rot.js's field-of-view algorithms. Run: gridcheck laws -- node adapter.js precise-8
const { createInterface } = require("node:readline");
const { FOV } = require("rot-js");

/** @type {Record<string, [typeof FOV.PreciseShadowcasting | typeof FOV.DiscreteShadowcasting | typeof FOV.RecursiveShadowcasting, 4 | 6 | 8]>} */
const ALGORITHMS = {
  "discrete-4": [FOV.DiscreteShadowcasting, 4],
  "discrete-6": [FOV.DiscreteShadowcasting, 6],
  "discrete-8": [FOV.DiscreteShadowcasting, 8],
  "precise-4": [FOV.PreciseShadowcasting, 4],
  "precise-6": [FOV.PreciseShadowcasting, 6],
  "precise-8": [FOV.PreciseShadowcasting, 8],
  // It never reads its topology.
  recursive: [FOV.RecursiveShadowcasting, 8],
};
const KINDS = { 4: "square4", 6: "hex-pointy", 8: "square8" };

const name = process.argv[2];
if (!Object.hasOwn(ALGORITHMS, name)) {
  console.error(`name one algorithm: ${Object.keys(ALGORITHMS).join(", ")}`);
  process.exit(2);
}
const [Algorithm, topology] = ALGORITHMS[name];

// rot.js doubles x on hexes, so axial (q, r) is its (2q + r, r).
/** @type {(x: number, y: number) => number} */
const toRot = (x, y) => (topology === 6 ? 2 * x + y : x);
/** @type {(x: number, y: number) => number} */
const fromRot = (x, y) => (topology === 6 ? (x - y) / 2 : x);

/** @type {string[]} */
let rows = [];
const fov = new Algorithm((x, y) => rows[y]?.[fromRot(x, y)] === ".", { topology });

const hello = { protocol: 1, name: `rot.js ${name}`, ops: ["fov"], kinds: [KINDS[topology]], validates: false };
console.log(JSON.stringify(hello));
createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  const [x, y] = request.from;
  rows = request.map;
  // Repeated cells and cells off the board are passed on.
  /** @type {number[][]} */
  const cells = [];
  fov.compute(toRot(x, y), y, request.radius, (seenX, seenY) => cells.push([fromRot(seenX, seenY), seenY]));
  console.log(JSON.stringify({ cells }));
});
