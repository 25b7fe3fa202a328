// A gridcheck adapter for a pathfinder. Run: gridcheck check -- node adapter.js
const DIAGONAL = 1; // What a diagonal step costs. For Math.SQRT2, check with --ruleset moving-ai.

// ---- YOUR CODE: make this function call your own. It gives any cheapest route, with both ends, or null. ----
// rows[y][x] is "#" for a wall, or the cost of entering: "." for 1, or "2" to "9".
/** @type {(rows: string[], from: number[], to: number[]) => number[][] | null} */
const route = (rows, [fromX, fromY], [toX, toY]) => {
  const best = rows.map((row) => Array(row.length).fill(Infinity));
  // Dijkstra's search. No step costs less than 1, so cells within 1 of each other's cost may be taken in any order.
  /** @typedef {{ x: number, y: number, spent: number, parent?: Step }} Step */
  /** @type {Step[][]} */
  const buckets = [[{ x: fromX, y: fromY, spent: (best[fromY][fromX] = 0) }]];
  for (const bucket of buckets)
    for (const step of bucket ?? []) {
      const { x, y, spent } = step;
      if (spent > best[y][x]) continue;
      if (x === toX && y === toY) {
        const cells = [[x, y]];
        for (let at = step.parent; at; at = at.parent) cells.push([at.x, at.y]);
        return cells.reverse();
      }
      for (let v = Math.max(y - 1, 0); v <= Math.min(y + 1, rows.length - 1); v++)
        for (let u = Math.max(x - 1, 0); u <= Math.min(x + 1, rows[0].length - 1); u++) {
          const isDiagonal = u !== x && v !== y; // A diagonal step cuts no corner.
          if (rows[v][u] === "#" || (isDiagonal && (rows[y][u] === "#" || rows[v][x] === "#"))) continue;
          const total = spent + (isDiagonal ? DIAGONAL : 1) * (rows[v][u] === "." ? 1 : Number(rows[v][u]));
          if (total >= best[v][u]) continue;
          best[v][u] = total;
          (buckets[Math.floor(total)] ??= []).push({ x: u, y: v, spent: total, parent: step });
        }
    }
  return null;
};

// ---- THE ADAPTER: declare what you answer. Print your own messages with console.error. ----
// import() works both in an ES module and in CommonJS.
import("node:readline").then(async ({ createInterface }) => {
  const hello = { protocol: 1, name: "my-javascript", ops: ["route"], kinds: ["square8"], validates: false };
  // Without costs, a map has only "." and "#". With keeps_map, a request has no map if it is that of the one before.
  console.log(JSON.stringify({ ...hello, costs: true, keeps_map: true }));
  let rows = [""];
  for await (const line of createInterface({ input: process.stdin })) {
    const { map, from, to } = JSON.parse(line);
    rows = map ?? rows;
    console.log(JSON.stringify({ cells: route(rows, from, to) }));
  }
});
