// Runs a Python file's `main` under Pyodide: node run_in_pyodide.js FOLDER FILE
// FOLDER stands for /lib/python3.X. Only Pyodide's own Python can compile for it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, file] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/mnt/library", folder);
python.runPython(readFileSync(file, "utf8"), { filename: file });
await python.runPythonAsync("await main()");
process.exit();
