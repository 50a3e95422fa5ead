import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { ClosedError, LoadError, StoppedError } from "../engine/channel";
import { attempt, loadFailure } from "./engines";
import { sentence } from "./notice";

export interface Answer<T> {
  /** The last value, kept while the next is worked out so that the page does not flicker. */
  value?: T;
  error?: string;
  /** Whether this answers the inputs as they are now. Only then may its edits be applied. */
  fresh: boolean;
}

type Work<T> = () => Promise<T>;

/**
 * A result that follows its inputs for as long as something shows it.
 *
 * `ask` reads the signals that matter and returns the work to do, or undefined for none. One piece of work runs at a
 * time; inputs that come meanwhile collapse into the latest, and the reply to stale ones is dropped. `delay` waits for
 * a pause in typing first.
 */
export function live<T>(ask: () => Work<T> | undefined, delay = 0): ReadonlySignal<Answer<T>> {
  let latest: Work<T> | undefined;
  let running = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stop: (() => void) | undefined;
  let watched = false;

  const answer = signal<Answer<T>>(
    { fresh: false },
    {
      // A signal must not be written while it is being read, so these act just after.
      watched: () => queueMicrotask(() => follow(true)),
      unwatched: () => queueMicrotask(() => follow(false)),
    },
  );

  function follow(wanted: boolean): void {
    if (wanted === watched) return;
    watched = wanted;
    stop?.();
    stop = wanted ? effect(update) : undefined;
    if (wanted) return;
    latest = undefined;
    answer.value = { fresh: false };
  }

  function update(): void {
    attempt.value;
    latest = ask();
    const last = answer.peek();
    if (!latest) answer.value = { fresh: true };
    else if (last.fresh) answer.value = { value: last.value, fresh: false };
    clearTimeout(timer);
    if (delay > 0 && last.value !== undefined) timer = setTimeout(run, delay);
    else queueMicrotask(run);
  }

  async function run(): Promise<void> {
    const work = latest;
    if (running || !work) return;
    running = true;
    const result = await settle(work);
    running = false;
    if (work !== latest) return run();
    latest = undefined;
    answer.value = result;
  }

  return answer;
}

async function settle<T>(work: Work<T>): Promise<Answer<T>> {
  try {
    // A worker that died is started again by the next call, so the work gets one more try.
    const value = await work().catch((error) => (error instanceof StoppedError ? work() : Promise.reject(error)));
    return { value, fresh: true };
  } catch (error) {
    if (error instanceof LoadError) loadFailure.value = sentence(error);
    return { error: error instanceof ClosedError ? undefined : sentence(error), fresh: true };
  }
}
