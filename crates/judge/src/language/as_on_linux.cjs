// Loaded before a solution on macOS and Windows, so that it reads its input as on the online judge.

const fs = require("fs");

for (const name of ["readFileSync", "readFile"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(path === "/dev/stdin" ? 0 : path, ...rest);
}
const { createReadStream, openSync } = fs;
fs.openSync = (path, ...rest) => (path === "/dev/stdin" ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) =>
  path === "/dev/stdin" ? createReadStream("", { fd: 0 }) : createReadStream(path, ...rest);
require("module").syncBuiltinESMExports();

// A worker's own streams go through the main thread, and lose what is unsent at `process.exit`.
if (!require("worker_threads").isMainThread) {
  let stdin;
  Object.defineProperty(process, "stdin", { get: () => (stdin = stdin || fs.createReadStream("/dev/stdin")) });
  process.stdout._writev = (chunks, done) => {
    for (const { chunk } of chunks) fs.writeFileSync(1, chunk);
    done();
  };
}

// Many solutions read `input.txt` unless they are on Linux.
Object.defineProperty(process, "platform", { value: "linux" });
