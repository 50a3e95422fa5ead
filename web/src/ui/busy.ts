import { useSignal } from "@preact/signals";

/** A button's job, which further clicks do not start again while it runs. */
export function useBusy(): [isBusy: boolean, run: (job: () => Promise<unknown>) => Promise<void>] {
  const isBusy = useSignal(false);
  async function run(job: () => Promise<unknown>): Promise<void> {
    if (isBusy.peek()) return;
    isBusy.value = true;
    await job().finally(() => (isBusy.value = false));
  }
  return [isBusy.value, run];
}
