// The pathfinders of PathFinding.js, EasyStar.js and rot.js, each called as its documentation shows.
const EasyStar = require("easystarjs");
const PF = require("pathfinding");
const { Path } = require("rot-js");

const { Always, Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;

/** @typedef {(from: number[], to: number[]) => number[][] | null} Search */
/** @typedef {{ load: (rows: string[], kind: string) => Search, costs?: boolean }} Pathfinder */

/** @type {(cells: number[][]) => number[][] | null} */
const orNull = (cells) => (cells.length ? cells : null);

/**
 * @param {any} Finder
 * @param {{ options?: object, clones?: boolean }} settings The options are those for Square8.
 * @returns {Pathfinder}
 */
function pathfindingJs(Finder, { options = { diagonalMovement: OnlyWhenNoObstacles }, clones = true } = {}) {
  return {
    load(rows, kind) {
      const grid = new PF.Grid(rows.map((row) => [...row].map((cell) => Number(cell === "#"))));
      const finder = new Finder(kind === "square4" ? { diagonalMovement: Never } : options);
      return (from, to) => orNull(finder.findPath(...from, ...to, clones ? grid.clone() : grid));
    },
  };
}

/** @type {Pathfinder} */
const easyStar = {
  costs: true,
  load(rows, kind) {
    // A tile's number is its cost, and 0 is a wall.
    const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const finder = new EasyStar.js();
    finder.setGrid(rows.map((row) => [...row].map((cell) => (cell === "." ? 1 : cell === "#" ? 0 : Number(cell)))));
    finder.setAcceptableTiles(tiles);
    for (const tile of tiles) finder.setTileCost(tile, tile);
    finder.enableSync();
    if (kind === "square8") finder.enableDiagonals();
    return (from, to) => {
      let cells = null;
      // The path from a cell to itself is an empty list.
      finder.findPath(from[0], from[1], to[0], to[1], (path) => {
        cells = path && (path.length ? path.map(({ x, y }) => [x, y]) : [from]);
      });
      finder.calculate();
      return cells;
    };
  },
};

/**
 * @param {typeof Path.AStar | typeof Path.Dijkstra} Finder
 * @param {{ reuses?: boolean }} settings A finder belongs to one target, and may be kept for the next route to it.
 * @returns {Pathfinder}
 */
function rotJs(Finder, { reuses = false } = {}) {
  return {
    load(rows, kind) {
      const topology = kind === "square4" ? 4 : kind === "square8" ? 8 : 6;
      // On hexes, neighbours in a row are two columns apart, and each row starts one column further right.
      /** @type {(cell: number[]) => [number, number]} */
      const toRot = ([x, y]) => [topology === 6 ? 2 * x + y : x, y];
      /** @type {(x: number, y: number) => number} */
      const column = (x, y) => (topology === 6 ? (x - y) / 2 : x);
      /** @type {Map<string, InstanceType<typeof Finder>>} */
      const finders = new Map();
      return (from, to) => {
        const finder =
          finders.get(String(to)) ?? new Finder(...toRot(to), (x, y) => rows[y]?.[column(x, y)] === ".", { topology });
        if (reuses) finders.set(String(to), finder);
        /** @type {number[][]} */
        const cells = [];
        finder.compute(...toRot(from), (x, y) => cells.push([column(x, y), y]));
        return orNull(cells);
      };
    },
  };
}

/** @type {Record<string, Pathfinder>} */
exports.PATHFINDERS = {
  AStar: pathfindingJs(PF.AStarFinder),
  "AStar-reused": pathfindingJs(PF.AStarFinder, { clones: false }),
  BestFirst: pathfindingJs(PF.BestFirstFinder),
  BreadthFirst: pathfindingJs(PF.BreadthFirstFinder),
  Dijkstra: pathfindingJs(PF.DijkstraFinder),
  BiAStar: pathfindingJs(PF.BiAStarFinder),
  BiBestFirst: pathfindingJs(PF.BiBestFirstFinder),
  BiBreadthFirst: pathfindingJs(PF.BiBreadthFirstFinder),
  BiDijkstra: pathfindingJs(PF.BiDijkstraFinder),
  JumpPoint: pathfindingJs(PF.JumpPointFinder, { options: {} }),
  "JumpPoint-octile": pathfindingJs(PF.JumpPointFinder, {
    options: { diagonalMovement: Always, heuristic: PF.Heuristic.octile },
  }),
  easystar: easyStar,
  "rot-AStar": rotJs(Path.AStar),
  "rot-Dijkstra": rotJs(Path.Dijkstra),
  "rot-Dijkstra-reused": rotJs(Path.Dijkstra, { reuses: true }),
};
