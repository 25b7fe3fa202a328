// A gridcheck adapter. Run: gridcheck check -- node adapter.js

// ---- YOUR CODE: make these two functions call your own. rows[y][x] is "#" for a wall. ----
/** @type {(rows: string[], from: number[], to: number[]) => boolean} */
const sight = (rows, [x, y], [toX, toY]) => {
  const [dx, dy] = [Math.abs(toX - x), Math.abs(toY - y)];
  const [stepX, stepY] = [Math.sign(toX - x), Math.sign(toY - y)];
  let lead = dx - dy; // Which side of this cell the line leaves by; at 0 it leaves by the corner.
  while (x !== toX || y !== toY) {
    const side = lead;
    if (side === 0 && (rows[y][x + stepX] === "#" || rows[y + stepY][x] === "#")) return false;
    if (side >= 0) [x, lead] = [x + stepX, lead - 2 * dy];
    if (side <= 0) [y, lead] = [y + stepY, lead + 2 * dx];
    if (rows[y][x] === "#") break;
  }
  return x === toX && y === toY;
};

/** @type {(rows: string[], from: number[], radius: number) => number[][]} */
const fov = (rows, from, radius) => {
  const cells = [];
  for (let y = Math.max(from[1] - radius, 0); y <= Math.min(from[1] + radius, rows.length - 1); y++)
    for (let x = Math.max(from[0] - radius, 0); x <= Math.min(from[0] + radius, rows[0].length - 1); x++)
      if (sight(rows, from, [x, y])) cells.push([x, y]);
  return cells;
};

// ---- THE ADAPTER: declare what you answer. Print your own messages with console.error. ----
// import() works both in an ES module and in CommonJS.
import("node:readline").then(async ({ createInterface }) => {
  const hello = { protocol: 1, name: "my-javascript", ops: ["sight", "fov"], kinds: ["square8"], validates: false };
  console.log(JSON.stringify(hello));
  for await (const line of createInterface({ input: process.stdin })) {
    const { op, map, from, to, radius } = JSON.parse(line);
    console.log(JSON.stringify(op === "sight" ? { visible: sight(map, from, to) } : { cells: fov(map, from, radius) }));
  }
});
