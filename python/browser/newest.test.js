import { loadPyodide } from "pyodide";
import { packageTests } from "./suite.js";

packageTests("the newest Pyodide", loadPyodide);
