// Loaded before a solution, so that it finds its input and output as on the online judge.

const fs = require("fs");
const { posix } = require("path");
const { promisify } = require("util");

const DESCRIPTORS = new Map([["/dev/stdin", 0], ["/dev/stdout", 1]]);
const hasDevices = process.platform === "linux";

// What to open in place of `file`. Accepted solutions also write `./dev/stdin` and `dev/stdin`.
function redirect(file) {
  if (typeof file !== "string") return file;
  const fromRoot = posix.join("/", file.replace(/\\/g, "/"));
  if (!DESCRIPTORS.has(fromRoot)) return file;
  return hasDevices ? fromRoot : DESCRIPTORS.get(fromRoot);
}

const isDescriptor = (file) => typeof file === "number";
const real = { ...fs, readFilePromise: fs.promises.readFile };

for (const name of ["readFileSync", "readFile", "writeFileSync", "writeFile"]) {
  fs[name] = (file, ...rest) => real[name](redirect(file), ...rest);
}
fs.existsSync = (file) => isDescriptor(redirect(file)) || real.existsSync(redirect(file));
fs.openSync = (file, ...rest) =>
  isDescriptor(redirect(file)) ? redirect(file) : real.openSync(redirect(file), ...rest);
fs.promises.readFile = (file, options) =>
  isDescriptor(redirect(file))
    ? promisify(real.readFile)(redirect(file), options)
    : real.readFilePromise(redirect(file), options);
fs.createReadStream = (file, options) => {
  if (!isDescriptor(redirect(file))) return real.createReadStream(redirect(file), options);
  const named = typeof options === "string" ? { encoding: options } : options;
  return real.createReadStream("", { ...named, fd: redirect(file) });
};
require("module").syncBuiltinESMExports();

// A worker's own streams go through the main thread. They have no `fd`, and they lose what is
// unsent at `process.exit`.
if (!require("worker_threads").isMainThread) {
  let stdin;
  Object.defineProperty(process, "stdin", { get: () => (stdin = stdin || fs.createReadStream("/dev/stdin")) });
  for (const [stream, fd] of [[process.stdout, 1], [process.stderr, 2]]) {
    stream.fd = fd;
    stream._writev = (chunks, done) => {
      for (const { chunk } of chunks) fs.writeFileSync(fd, chunk);
      done();
    };
  }
}

// Many solutions read `input.txt` unless they are on Linux.
Object.defineProperty(process, "platform", { value: "linux" });
