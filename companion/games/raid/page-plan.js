// A manor's file says only which spaces adjoin, so the page finds a place on a grid for each.

const TRIES = 40_000;
const plans = new Map();

const apart = (a, b) => [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];

/** Only neighbours on the grid can be joined by a line that passes under no other space. */
export const touching = (a, b) => Math.max(...apart(a, b)) === 1;

/** The grid's size, each space's [column, row], and each two spaces that adjoin, by index. */
export function planOf(spaces) {
  const index = new Map(spaces.map(({ name }, at) => [name, at]));
  const doors = spaces
    .flatMap(({ adjoins }, at) => adjoins.map((name) => [at, index.get(name)]))
    .filter(([a, b]) => a < b);
  const key = JSON.stringify([spaces.length, doors]);
  if (!plans.has(key)) plans.set(key, arrange(spaces.length, doors));
  return plans.get(key);
}

/** Simulated annealing, with a fixed seed so that every screen draws the same manor. */
function arrange(count, doors) {
  const columns = Math.min(6, Math.ceil(Math.sqrt(count * 1.6)));
  const rows = Math.ceil(count / columns);
  const cells = Array.from({ length: columns * rows }, (_, at) => [at % columns, Math.floor(at / columns)]);
  const strain = ([a, b]) => {
    const [across, down] = apart(cells[a], cells[b]);
    return across + down + (Math.max(across, down) > 1 ? 4 : 0);
  };
  const total = () => doors.reduce((sum, door) => sum + strain(door), 0);
  const swap = (a, b) => ([cells[a], cells[b]] = [cells[b], cells[a]]);
  let seed = 1;
  const chance = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  let cost = total();
  for (let left = TRIES; left > 0; left--) {
    const [a, b] = [Math.floor(chance() * count), Math.floor(chance() * cells.length)];
    swap(a, b);
    const tried = total();
    if (chance() < Math.exp((cost - tried) / ((3 * left) / TRIES))) cost = tried;
    else swap(a, b);
  }
  return { columns, rows, cells, doors };
}
