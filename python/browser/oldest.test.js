import { loadPyodide } from "pyodide-oldest";
import { basthonTests, packageTests } from "./suite.js";

packageTests("Basthon's Pyodide", loadPyodide);
basthonTests(loadPyodide);
