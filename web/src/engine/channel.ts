import type { FromWorker, Input, ToWorker } from "./protocol";
import type { Methods } from "./types";

export type ModuleName = keyof typeof MODULE_PATHS;

/** A worker, whatever the platform. */
export interface Port {
  post(message: ToWorker, transfer: ArrayBuffer[]): void;
  /** Whether the worker should keep a Node process alive. */
  hold(busy: boolean): void;
  terminate(): void;
}

export interface Runtime {
  readModule(name: ModuleName): Promise<ArrayBuffer>;
  startWorker(receive: (message: FromWorker) => void): Promise<Port>;
}

/** The module could not be fetched or started. */
export class LoadError extends Error {
  readonly code = "internal";
}
/** The worker died. The next call starts another. */
export class StoppedError extends Error {
  readonly code = "internal";
}
/** The channel was closed with the call still waiting. */
export class ClosedError extends Error {
  readonly code = "cancelled";
}

export const cancelled = () => new ClosedError("The work was cancelled.");

/** Gives an error one of the codes that internal/coded lists. */
export const withCode = (code: string, error: Error): Error => Object.assign(error, { code });

/** The code that the engine or a check of arguments gave an error, if any. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export interface CallOptions {
  /** Inputs to hand over rather than copy. */
  give?: Uint8Array[];
  /** A buffer that inputs are views of. It is handed over too, and comes back with the reply. */
  lend?: ArrayBuffer;
  onProgress?: (bytesRead: number) => void;
}

export interface ChannelOptions {
  /** A call that each new worker gets first, to load what later calls rely on. Its error becomes theirs. */
  prepare?: { method: keyof Methods; inputs: Promise<Input[]> };
}

export interface Reply<M extends keyof Methods> {
  value: Methods[M]["reply"];
  output: Uint8Array<ArrayBuffer>;
  lent?: ArrayBuffer;
}

type Done = Extract<FromWorker, { kind: "done" }>;

interface Waiting extends CallOptions {
  resolve(reply: Done): void;
  reject(error: Error): void;
  begun?: boolean;
}

/** Collections are slow in WebAssembly, so they are put off for as long as the heap is small. */
const SMALL_HEAP = { GOGC: "300", GOMEMLIMIT: "160MiB" };
/** A list can be larger than that limit, and must not then be collected without end. */
const LIST_HEAP = { GOGC: "80" };
/** A worker that is killed says nothing. One that has not taken up its next call after two such waits is dead. */
const PULSE_MS = 1000;

const toBytes = async (input: Input) => (input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input);

const modules = new WeakMap<Runtime, Map<ModuleName, Promise<WebAssembly.Module>>>();

/** Compiles a module once for all workers. Each then starts with the code that earlier ones have had optimised. */
function compiled(runtime: Runtime, name: ModuleName): Promise<WebAssembly.Module> {
  const known = modules.get(runtime) ?? new Map<ModuleName, Promise<WebAssembly.Module>>();
  const module = known.get(name) ?? runtime.readModule(name).then((bytes) => WebAssembly.compile(bytes));
  modules.set(runtime, known.set(name, module));
  module.catch(() => known.delete(name));
  return module;
}

/** One Go module in one worker, started on first use and again after it dies. */
export class Channel {
  private port?: Port;
  private starting?: Promise<void>;
  /** The module runs. */
  private loaded = false;
  /** The module runs, and has been prepared. */
  private ready = false;
  /** In WebKit, the workers of a page from file:// cannot read blobs. The page then reads them, whole. */
  private readsBlobs = true;
  private waiting: Waiting[] = [];
  private pulse?: ReturnType<typeof setInterval>;
  /** Tells the current worker from earlier ones. */
  private life = 0;
  /** Why the last worker ended. */
  private ending?: Error;

  constructor(
    private runtime: Runtime,
    private module: ModuleName,
    private options: ChannelOptions = {},
  ) {
    options.prepare?.inputs.catch(() => {}); // The first call reports it, and there may never be one.
  }

  start(): Promise<void> {
    this.starting ??= this.launch();
    return this.starting;
  }

  async call<M extends keyof Methods>(method: M, params: Methods[M]["params"], inputs: Input[] = []) {
    return (await this.exchange(method, params, inputs)).value;
  }

  /** Like call, for a method that has bulk output. */
  async exchange<M extends keyof Methods>(
    method: M,
    params: Methods[M]["params"],
    inputs: Input[],
    options: CallOptions = {},
  ): Promise<Reply<M>> {
    if (!this.ready) await this.start();
    const { json, output, lent } = await this.sendCall(method, JSON.stringify(params), inputs, options);
    return { value: JSON.parse(json), output, lent };
  }

  /** Returns an `exchange` for calls that rely on what one worker keeps. When that worker has ended, it rejects. */
  async pinWorker(): Promise<Channel["exchange"]> {
    const life = this.life;
    await this.start();
    return (...call) => (life === this.life ? this.exchange(...call) : Promise.reject(this.ending));
  }

  /** Ends the worker, which frees its memory and cancels its work. */
  close(error: Error = cancelled()): void {
    this.life++;
    this.ending = error;
    this.port?.terminate();
    this.port = this.starting = undefined;
    this.loaded = this.ready = false;
    for (const call of this.waiting.splice(0)) call.reject(error);
    this.watch();
  }

  private async launch(): Promise<void> {
    const life = this.life;
    const { prepare } = this.options;
    try {
      await this.load(life);
      if (prepare) {
        const inputs = await prepare.inputs;
        if (life !== this.life) throw cancelled();
        await this.sendCall(prepare.method, "{}", inputs);
      }
      if (life !== this.life) throw cancelled();
      this.ready = true;
    } catch (error) {
      if (life === this.life) this.close();
      throw error;
    }
  }

  private async load(life: number): Promise<void> {
    const env = this.options.prepare || this.module === "readers" ? LIST_HEAP : SMALL_HEAP;
    try {
      // The worker starts while the module is fetched.
      const compiling = compiled(this.runtime, this.module);
      const port = await this.runtime.startWorker((message) => life === this.life && this.receive(message));
      if (life !== this.life) {
        port.terminate();
        throw cancelled();
      }
      this.port = port;
      const module = await compiling;
      if (life !== this.life) throw this.ending;
      const { json } = await this.send({ kind: "start", module, env, sample: new Blob(["sample"]) });
      this.readsBlobs = JSON.parse(json);
      this.loaded = true;
    } catch (error) {
      if (error instanceof ClosedError) throw error;
      throw new LoadError(`The ${this.module} could not load: ${(error as Error).message}`, { cause: error });
    }
  }

  private async sendCall(method: string, params: string, inputs: Input[], options: CallOptions = {}): Promise<Done> {
    const mustRead = !this.readsBlobs && inputs.some((input) => input instanceof Blob);
    const readable = mustRead ? await Promise.all(inputs.map(toBytes)) : inputs;
    return this.send({ kind: "call", method, params, inputs: readable, lent: options.lend }, options);
  }

  private send(message: ToWorker, options: CallOptions = {}): Promise<Done> {
    return new Promise((resolve, reject) => {
      if (!this.port) throw cancelled();
      const given = options.give?.map((bytes) => bytes.buffer as ArrayBuffer) ?? [];
      this.port.post(message, options.lend ? [...given, options.lend] : given);
      this.waiting.push({ resolve, reject, onProgress: options.onProgress });
      this.watch();
    });
  }

  private receive(message: FromWorker): void {
    const call = this.waiting[0];
    if (message.kind === "died") {
      this.close(new StoppedError(this.loaded ? `The ${this.module} stopped: ${message.message}` : message.message));
    } else if (call && message.kind === "begun") {
      call.begun = true;
    } else if (message.kind === "progress") {
      call?.onProgress?.(message.bytesRead);
    } else if (call) {
      this.waiting.shift();
      this.watch();
      if (message.kind === "failed") call.reject(withCode(message.code, new Error(message.message)));
      if (message.kind === "done") call.resolve(message);
    }
  }

  /** Keeps the pulse running, and Node alive, just while calls are waiting. */
  private watch(): void {
    const busy = this.waiting.length > 0;
    this.port?.hold(busy);
    if (!busy) {
      clearInterval(this.pulse);
      this.pulse = undefined;
      return;
    }
    let ignored: Waiting | undefined;
    this.pulse ??= setInterval(() => {
      const call = this.waiting[0];
      if (!this.loaded || call?.begun) return;
      if (call === ignored) this.receive({ kind: "died", message: "its worker no longer answers" });
      ignored = call;
    }, PULSE_MS);
  }
}
