// Right: at each level, water stays on the low cells that the outside cannot get to.
const [, , ...ground] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
let volume = 0;
for (let level = 1; level < 9; level++) {
  const low = ground.map((row) => [...row].map((height) => height <= level));
  const drain = (r, c) => {
    if (!low[r]?.[c]) return;
    low[r][c] = false;
    drain(r - 1, c), drain(r + 1, c), drain(r, c - 1), drain(r, c + 1);
  };
  low.forEach((row, r) => row.forEach((_, c) => (r && c && low[r + 1] && c + 1 < row.length) || drain(r, c)));
  volume += low.flat().filter(Boolean).length;
}
console.log(volume);
