// Prints what one call of rot.js shows, as `x y` lines. Run: node replay.js ALGORITHM X Y RADIUS ROW...
//
// This is a second opinion on the adapter, so it shares no code with it. It lays the board out by walking rot.js's own
// table of directions, where the adapter has a formula.
const { DIRS, FOV } = require("rot-js");

const [name, x, y, radius, ...rows] = process.argv.slice(2);
const [family, sides = "8"] = name.split("-");
const topology = sides === "4" ? 4 : sides === "6" ? 6 : 8;
const [across, down] = topology === 6 ? [DIRS[6][2], DIRS[6][3]] : [DIRS[4][1], DIRS[4][2]];

/** @type {(column: number, row: number) => number[]} */
const place = (column, row) => [0, 1].map((axis) => column * across[axis] + row * down[axis]);

// rot.js may name any cell within the radius, on the board or not.
const [names, open] = [new Map(), new Set()];
for (let row = +y - +radius; row <= +y + +radius; row++) {
  for (let column = +x - +radius; column <= +x + +radius; column++) {
    const key = String(place(column, row));
    names.set(key, `${column} ${row}`);
    if (rows[row]?.[column] === ".") open.add(key);
  }
}

const Algorithm = {
  discrete: FOV.DiscreteShadowcasting,
  precise: FOV.PreciseShadowcasting,
  recursive: FOV.RecursiveShadowcasting,
}[family];
if (!Algorithm) throw new Error(`rot.js has no algorithm ${name}`);
const [startX, startY] = place(+x, +y);
new Algorithm((...at) => open.has(String(at)), { topology }).compute(startX, startY, +radius, (seenX, seenY) =>
  console.log(names.get(String([seenX, seenY]))),
);
