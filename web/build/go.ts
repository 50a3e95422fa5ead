// What the build needs from the Go toolchain.
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { blankTracebackData, CHECKED_RELEASE } from "./symbols";
import { mergeDataSegments } from "./wasm";

async function go(...args: string[]): Promise<string> {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm", GOWORK: "off" };
  return (await promisify(execFile)("go", args, { cwd: "..", env })).stdout.trim();
}

export const goRoot = () => go("env", "GOROOT");

/** Go's glue must come from the toolchain that compiled the modules. */
export const wasmExec = async () => readFile(join(await goRoot(), "lib/wasm/wasm_exec.js"), "utf8");

/** Inlining makes the engine a tenth larger, so it is left to the packages that a verdict spends its time in. */
const HOT_PACKAGES = [
  "runtime",
  "encoding/binary",
  "math/bits",
  "sync",
  "sync/atomic",
  "./robots",
  "./robots/site",
  "./internal/request",
];

/**
 * The other packages also do without the code that starts small slices on the stack, which is 9 KB of the download.
 * Go may drop this flag, so only the checked release gets it.
 */
const NO_STACK_SLICES = "-d=variablemakethreshold=0";

const isChecked = async () => (await go("env", "GOVERSION")).startsWith(CHECKED_RELEASE);

/** Compiles a main package, named from the repository's root, into a module that compresses well. */
export async function compile(main: string, ...flags: string[]): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), "robotslab-"));
  const output = join(folder, "module.wasm");
  try {
    await go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...flags, "-o", output, main);
    return mergeDataSegments(await readFile(output), (await isChecked()) ? blankTracebackData : undefined);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function buildModules(): Promise<{ engine: Uint8Array; readers: Uint8Array }> {
  const cold = (await isChecked()) ? `-l ${NO_STACK_SLICES}` : "-l";
  const inlining = [`-gcflags=all=${cold}`, ...HOT_PACKAGES.map((name) => `-gcflags=${name}=`)];
  return { engine: await compile("./wasm/engine", ...inlining), readers: await compile("./wasm/readers") };
}

/** The other Go modules that are compiled into ours. */
export async function goDependencies(): Promise<{ name: string; folder: string }[]> {
  const template = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const lines = new Set(
    (await go("list", "-buildvcs=false", "-deps", "-f", template, "./wasm/engine", "./wasm/readers")).split("\n"),
  );
  return [...lines].sort().map((line) => ({ name: line.split("\t")[0] ?? "", folder: line.split("\t")[1] ?? "" }));
}
