// Answers cases with a JavaScript solution. Arguments: its file, its method, its own folder and
// the class that holds the method.
const fs = require("fs");
const vm = require("vm");
const [path, method, folder, owner] = process.argv.slice(2);
const requireOwn = require("module").createRequire(require("path").join(folder, path));
const exit = process.exit.bind(process);

// What the judges define, by the package that it comes from.
const SUPPLIED = {
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  lodash: ["_"],
};

// The event loop never turns, so all input and output must block.
function blocking(call) {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

function write(text) {
  let bytes = Buffer.from(text);
  while (bytes.length > 0) bytes = bytes.subarray(blocking(() => fs.writeSync(1, bytes)));
  return true;
}

function say(kind, text = "") {
  write(`\x1e${kind} ${text}\x1f`);
}

function readLine() {
  const chunk = Buffer.allocUnsafe(4096);
  let line = "";
  while (!line.endsWith("\n")) {
    const length = blocking(() => fs.readSync(0, chunk));
    if (length === 0) exit(0);
    line += chunk.toString("latin1", 0, length);
  }
  return line.trim();
}

function missingPackage(error) {
  if (error?.code === "MODULE_NOT_FOUND") return error.message.split("'")[1];
  const global = /^(\w+) is not defined/.exec(error?.message)?.[1];
  return Object.keys(SUPPLIED).find((name) => SUPPLIED[name].includes(global));
}

function supply() {
  for (const [name, globals] of Object.entries(SUPPLIED)) {
    try {
      const exported = requireOwn(name);
      for (const global of globals) globalThis[global] = exported[global] ?? exported;
    } catch {
      // It is named if the solution turns out to need it.
    }
  }
  const own = { exports: {} };
  Object.assign(globalThis, { require: requireOwn, module: own, exports: own.exports });
  process.stdout.write = process.stderr.write = write;
  // Tests in the file must neither take the cases nor end the process.
  const { readFileSync } = fs;
  fs.readFileSync = (file, ...rest) =>
    file === 0 || file === "/dev/stdin" ? "" : readFileSync(file, ...rest);
  process.exit = () => {
    throw new Error("the solution called process.exit");
  };
}

function find() {
  const value = (name) => vm.runInThisContext(`typeof ${name} === "undefined" ? null : ${name}`);
  const Owner = value(owner);
  if (Owner?.prototype?.[method]) return (...input) => new Owner()[method](...input);
  const holder = [Owner, globalThis.module.exports].find((holder) => holder?.[method]);
  return holder ? (...input) => holder[method](...input) : value(method);
}

function load() {
  const script = new vm.Script(fs.readFileSync(path, "utf8"), { filename: path });
  supply();
  let failure = new Error(`${method} is not defined at the top of the file`);
  try {
    script.runInThisContext();
  } catch (error) {
    // Once the solution is defined, what fails is a test of it.
    failure = error;
  }
  const solve = missingPackage(failure) ? null : find();
  if (!solve) throw failure;
  return solve;
}

try {
  const solve = load();
  say("ready");
  for (;;) {
    const words = readLine().split(" ");
    const [rows, cols, startRow, startCol, goalRow, goalCol] = words.slice(0, 6).map(Number);
    const row = (_, index) => Array.from(words[6].slice(index * cols, (index + 1) * cols), Number);
    const answer = solve(Array.from({ length: rows }, row), [startRow, startCol], [goalRow, goalCol]);
    const text = typeof answer === "number" ? answer : JSON.stringify(answer);
    say("answer", String(text).slice(0, 20000));
  }
} catch (error) {
  const missing = missingPackage(error);
  say(missing ? "missing" : "crash", missing ?? error);
  if (!missing) write(`${error?.stack}\n`);
  exit(1);
}
