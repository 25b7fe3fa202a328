// Prints what one call of honeycomb-grid gives. Run: node replay.js OFFSET OP KIND LEFT TOP NUMBER... ROW...
//
// This is a second opinion on the adapter, so it shares no code with it. It fills a grid with the board, as the
// library's own examples do, and leaves the library to say what is on it.
const honeycomb = require("honeycomb-grid");

const [offset, op, kind, ...rest] = process.argv.slice(2);
const rows = rest.filter((word) => /^[.#]+$/.test(word));
const [left, top, a, b, c, d] = rest.slice(0, -rows.length).map(Number);

const Tile = honeycomb.defineHex({
  orientation: kind === "hex-flat" ? honeycomb.Orientation.FLAT : honeycomb.Orientation.POINTY,
  offset: offset === "even" ? 1 : -1,
  dimensions: op === "position" || op === "pick" ? c : 1,
});
const board = new honeycomb.Grid(
  Tile,
  rows.flatMap((row, y) => [...row].map((_, x) => ({ col: left + x, row: top + y }))),
);
const [first, second] = [
  { col: a, row: b },
  { col: c, row: d },
];

if (op === "neighbours") {
  for (const { col, row } of board.traverse(honeycomb.ring({ center: first, radius: 1 }))) console.log(col, row);
} else if (op === "distance") {
  console.log(honeycomb.distance(Tile.settings, first, second));
} else if (op === "position") {
  const { x, y } = honeycomb.hexToPoint(new Tile(first));
  console.log(x, y);
} else if (op === "pick") {
  const tile = board.pointToHex({ x: a, y: b }, { allowOutside: false });
  if (tile) console.log(tile.col, tile.row);
} else if (op === "sight") {
  // With `bail` the walk stops short where it leaves the board.
  const walk = board.traverse(honeycomb.line({ start: first, stop: second }), { bail: true }).toArray();
  const arrives = walk[walk.length - 1].equals(second);
  console.log(arrives && !walk.slice(1, -1).some(({ col, row }) => rows[row - top][col - left] === "#"));
} else {
  throw new Error(`honeycomb-grid has no ${op}`);
}
