// Piscina would load an ES module with `require`, and Node 20 aborts the whole process if a thread
// is stopped in the middle of that. So it is given this CommonJS file, which imports the module.
export = import('node:worker_threads').then(async ({ workerData }) => {
  const module = (await import(workerData as string)) as { default: unknown };
  return module.default;
});
