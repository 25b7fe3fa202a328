// The lines of two versions of honeycomb-grid, in odd offset coordinates, which are the default of both.
const { Orientation, defineHex, line } = require("honeycomb-grid");
const { defineGrid, extendHex } = require("honeycomb-grid-3");

/** @typedef {(kind: string, from: number[], to: number[]) => number[][]} Line */

const [Pointy, Flat] = [Orientation.POINTY, Orientation.FLAT].map((orientation) => defineHex({ orientation }));

/** @type {Line} */
function version4(kind, [col, row], [toCol, toRow]) {
  const Hex = kind === "hex-flat" ? Flat : Pointy;
  const hexes = line({ start: { col, row }, stop: { col: toCol, row: toRow } })((at) => new Hex(at));
  return [...hexes].map((hex) => [hex.col, hex.row]);
}

/** @type {Line} */
function version3(kind, [x, y], [toX, toY]) {
  const Hex = extendHex({ orientation: kind === "hex-flat" ? "flat" : "pointy" });
  // `hexesBetween` looks up each hex of the line with `get`, which scans the whole grid. This grid holds every hex.
  const grid = Object.assign(defineGrid(Hex)(), { get: (/** @type {object} */ hex) => hex });
  return grid.hexesBetween(Hex(x, y), Hex(toX, toY)).map((hex) => [hex.x, hex.y]);
}

/** @type {Record<string, Line>} */
exports.LINES = { "honeycomb-3": version3, "honeycomb-4": version4 };
