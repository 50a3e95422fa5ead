// A Go module carries a table of its functions: what the runtime needs to walk a stack, and also names, files and line
// numbers for printing one. A panic reaches the user as an error with its message alone, so nothing prints a stack, and
// that part is blanked. Nothing moves out of the table, so every address in the module stays right.
//
// The layout is the runtime's: pcHeader in runtime/symtab.go, _func in runtime/runtime2.go, and internal/abi/symtab.go.

/**
 * The Go release whose runtime was read for what it takes from the table. Another's table is left whole. Before you
 * raise it, read the new runtime's uses of funcname, pcdatavalue and funcdata, and run tests/unit/module.spec.ts.
 */
export const CHECKED_RELEASE = "go1.26";

/** The table's magic number, padding, instruction size and pointer size. */
const SIGNATURE = Uint8Array.of(0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8);
const HEADER = { count: 8, names: 32, pcTables: 56, functions: 64 };
const FUNC = { name: 4, args: 8, sp: 16, file: 20, line: 24, pcdataCount: 28, unit: 32, startLine: 36, id: 40 };
const FUNCDATA_COUNT = 43;
const FUNC_SIZE = 44;

/** UnsafePoint is for preempting by signal, which WebAssembly lacks. ArgLiveIndex is for printing arguments. */
const UNREAD_PCDATA = [0, 3];
/** ArgInfo and ArgLiveInfo are for printing arguments. */
const UNREAD_FUNCDATA = [5, 6];
const NO_FUNCDATA = 0xffffffff;
const UNKNOWN_ARGS = 0x80000000;

/** The runtime tells its own goroutines from the program's by this prefix of their function's name. */
const RUNTIME_PREFIX = "runtime.";

const range = (length: number) => Array.from({ length }, (_, i) => i);

class SymbolTable {
  private readonly table: Buffer;
  /** Where each function's record starts. */
  private readonly functions: number[];

  constructor(memory: Buffer) {
    const start = memory.indexOf(SIGNATURE);
    if (start < 0 || start !== memory.lastIndexOf(SIGNATURE)) throw new Error("the module has no single symbol table");
    this.table = memory.subarray(start);
    const index = this.get(HEADER.functions);
    this.functions = range(this.get(HEADER.count)).map((i) => index + this.get(index + 8 * i + 4));
  }

  private get(at: number): number {
    return this.table.readUInt32LE(at);
  }

  private set(at: number, value: number): void {
    this.table.writeUInt32LE(value, at);
  }

  /** Returns a copy of the bytes between two of the header's offsets, and blanks them in the table. */
  private take(from: number, to: number): Buffer {
    const part = this.table.subarray(this.get(from), this.get(to));
    const copy = Buffer.from(part);
    part.fill(0);
    return copy;
  }

  /** Blanks the names, the files after them, and each function's place in its file. */
  dropNamesAndLines(): void {
    const names = this.take(HEADER.names, HEADER.pcTables);
    const base = this.get(HEADER.names);
    const standIn = 1; // 0 stands for no name
    const firstFree = standIn + this.table.write(`${RUNTIME_PREFIX}\0`, base + standIn);
    for (const func of this.functions) {
      const at = this.get(func + FUNC.name);
      const name = names.subarray(at, names.indexOf(0, at));
      // The runtime reads the name of a wrapper to word a panic, and that of a reflect stub to find its arguments.
      const isRead = this.table[func + FUNC.id] !== 0 || this.get(func + FUNC.args) === UNKNOWN_ARGS;
      if (isRead && at >= firstFree) name.copy(this.table, base + at);
      else this.set(func + FUNC.name, name.toString().startsWith(RUNTIME_PREFIX) ? standIn : 0);
      for (const field of [FUNC.file, FUNC.line, FUNC.unit, FUNC.startLine]) this.set(func + field, 0);
    }
  }

  dropUnreadData(): void {
    for (const func of this.functions) {
      const pcdataCount = this.get(func + FUNC.pcdataCount);
      const funcdata = func + FUNC_SIZE + 4 * pcdataCount;
      for (const i of UNREAD_PCDATA) {
        if (i < pcdataCount) this.set(func + FUNC_SIZE + 4 * i, 0);
      }
      for (const i of UNREAD_FUNCDATA) {
        if (i < this.table.readUInt8(func + FUNCDATA_COUNT)) this.set(funcdata + 4 * i, NO_FUNCDATA);
      }
    }
  }

  /** Keeps only the tables of values by program counter that a function still points to. */
  packPcTables(): void {
    const tables = this.take(HEADER.pcTables, HEADER.functions);
    const base = this.get(HEADER.pcTables);
    const moved = new Map([[0, 0]]); // 0 stands for no table
    let free = 1;
    for (const func of this.functions) {
      const pcdata = range(this.get(func + FUNC.pcdataCount)).map((i) => func + FUNC_SIZE + 4 * i);
      for (const field of [func + FUNC.sp, ...pcdata]) {
        const from = this.get(field);
        const to = moved.get(from) ?? free;
        if (to === free) free += tables.copy(this.table, base + to, from, pcTableEnd(tables, from));
        moved.set(from, to);
        this.set(field, to);
      }
    }
  }
}

/** A table is pairs of varints, and ends with a zero where any pair but the first would start. */
function pcTableEnd(tables: Buffer, start: number): number {
  const pastVarint = (at: number): number => (tables.readUInt8(at) < 0x80 ? at + 1 : pastVarint(at + 1));
  let at = start;
  do at = pastVarint(pastVarint(at));
  while (tables.readUInt8(at) !== 0);
  return at + 1;
}

/** Changes a module's initial memory in place. */
export function blankTracebackData(memory: Buffer): void {
  const table = new SymbolTable(memory);
  table.dropNamesAndLines();
  table.dropUnreadData();
  table.packPcTables();
}
