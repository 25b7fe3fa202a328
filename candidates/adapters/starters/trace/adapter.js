// A gridcheck adapter for a line of cells. Run: gridcheck check -- node adapter.js

// ---- YOUR CODE: make this function call your own. It gives the cells of the line in order, with both ends. ----
/** @type {(from: number[], to: number[]) => number[][]} */
const trace = ([x, y], [toX, toY]) => {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  // A tie rounds away from the start. The rule set trace.line = "nearest" allows either way.
  /** @type {(distance: number, step: number) => number} */
  const part = (distance, step) => Math.sign(distance) * Math.round((Math.abs(distance) * step) / steps);
  const cells = [[x, y]];
  for (let step = 1; step <= steps; step++) cells.push([x + part(toX - x, step), y + part(toY - y, step)]);
  return cells;
};

// ---- THE ADAPTER: declare what you answer. Print your own messages with console.error. ----
// import() works both in an ES module and in CommonJS.
import("node:readline").then(async ({ createInterface }) => {
  const hello = { protocol: 1, name: "my-javascript", ops: ["trace"], kinds: ["square8"], validates: false };
  console.log(JSON.stringify(hello));
  for await (const line of createInterface({ input: process.stdin })) {
    const { from, to } = JSON.parse(line);
    console.log(JSON.stringify({ cells: trace(from, to) }));
  }
});
