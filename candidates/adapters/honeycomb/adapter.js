// Serves honeycomb-grid in odd or even offset coordinates. Run: gridcheck fit --out rules.toml -- node adapter.js odd
//
// The library knows nothing of walls, so it has no view and no range. Sight is its `line`, clear when each cell between
// the ends is open and on the board.
const { createInterface } = require("node:readline");
const { Direction, Grid, Orientation, defineHex, line } = require("honeycomb-grid");

/** @typedef {import("honeycomb-grid").Hex} Hex */
/** @typedef {[number, number]} Pair */
/**
 * @typedef {{ op: keyof typeof OPERATIONS, kind: keyof typeof KINDS, corner?: Pair, width: number, height: number,
 *   map?: string[], size?: number, at: Pair, from: Pair, to: Pair, world: Pair }} Request
 */

// The library takes one compass point at a time, so the order of neighbours is this adapter's.
const { N, NE, E, SE, S, SW, W, NW } = Direction;
const KINDS = {
  "hex-pointy": { orientation: Orientation.POINTY, directions: [E, SE, SW, W, NW, NE] },
  "hex-flat": { orientation: Orientation.FLAT, directions: [SE, S, SW, NW, N, NE] },
};

const name = process.argv[2];
if (name !== "odd" && name !== "even") {
  console.error("name the rows or columns that are pushed out: odd or even");
  process.exit(2);
}
const offset = name === "odd" ? -1 : 1;

/** @type {(cell: Pair) => { col: number, row: number }} */
const toOffset = ([col, row]) => ({ col, row });
/** @type {(hex: Hex) => Pair} */
const toCell = (hex) => [hex.col, hex.row];

/** @type {(request: Request, hex: Hex) => boolean} */
function isOpen({ corner: [left, top] = [0, 0], width, height, map }, hex) {
  const [x, y] = [hex.col - left, hex.row - top];
  return map ? map[y]?.[x] === "." : x >= 0 && x < width && y >= 0 && y < height;
}

/** @typedef {(grid: import("honeycomb-grid").Grid<Hex>, request: Request) => object} Operation */
/** @type {Record<"neighbours" | "distance" | "position" | "pick" | "sight", Operation>} */
const OPERATIONS = {
  neighbours(grid, request) {
    const hexes = KINDS[request.kind].directions.map((direction) => grid.neighborOf(toOffset(request.at), direction));
    return { cells: hexes.filter((hex) => isOpen(request, hex)).map(toCell) };
  },
  distance: (grid, { from, to }) => ({ steps: grid.distance(toOffset(from), toOffset(to)) }),
  position(grid, { at }) {
    const { x, y } = grid.createHex(toOffset(at));
    return { world: [x, y] };
  },
  pick(grid, request) {
    const hex = grid.pointToHex({ x: request.world[0], y: request.world[1] });
    return { cell: isOpen(request, hex) ? toCell(hex) : null };
  },
  sight(grid, request) {
    const hexes = line({ start: toOffset(request.from), stop: toOffset(request.to) })((at) => grid.createHex(at));
    return { visible: [...hexes].slice(1, -1).every((hex) => isOpen(request, hex)) };
  },
};

const [ops, kinds] = [Object.keys(OPERATIONS), Object.keys(KINDS)];
console.log(JSON.stringify({ protocol: 1, name: `honeycomb ${name}`, ops, kinds, validates: false, negative: true }));
createInterface({ input: process.stdin }).on("line", (text) => {
  /** @type {Request} */
  const request = JSON.parse(text);
  // The grid is left empty, since filling it would make up to 65,536 objects for each request.
  const { orientation } = KINDS[request.kind];
  const grid = new Grid(defineHex({ orientation, offset, dimensions: request.size ?? 1 }));
  try {
    console.log(JSON.stringify(OPERATIONS[request.op](grid, request)));
  } catch (error) {
    console.log(JSON.stringify({ crash: String(error) }));
  }
});
