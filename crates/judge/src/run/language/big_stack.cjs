// Runs a solution in a worker with a large stack. On Windows the main thread has only a few MB.

const { Worker } = require("worker_threads");

const [preload, heapMb, solution] = process.argv.slice(2);
const worker = new Worker(solution, {
  execArgv: ["--require", preload],
  // Without this, Node.js would close the stdin that the preload supplies.
  stdin: true,
  resourceLimits: { stackSizeMb: 64, maxOldGenerationSizeMb: Number(heapMb) },
});
worker.on("error", (error) => console.error(error));
worker.on("exit", (status) => (process.exitCode = status));
