import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { complain } from "../state/notice";
import { proposal } from "../state/proposals";
import { dialog } from "../state/view";
import { Pending } from "../ui/parts";

type Views = typeof import("./later");

const FAILURE = "A part of robotslab could not be fetched. Check the connection, and reload.";

const fetched = signal<{ views?: Views; error?: string }>({});

/** It is called after the first verdict, or by the first view that is wanted before. */
export async function fetchViews(): Promise<void> {
  try {
    fetched.value = { views: await import("./later") };
  } catch {
    fetched.value = { error: FAILURE };
  }
}

/** A view that the first download is spared. */
export function lazy(name: keyof Views): FunctionComponent {
  return () => {
    const { views, error } = fetched.value;
    useEffect(() => {
      if (!views) void fetchViews();
    }, []);
    const View = views?.[name];
    return View ? <View /> : <Pending error={error} />;
  };
}

/** A dialog has no place in the page to wait in, so a failure is a notice. */
export function LazyDialogs() {
  const Dialogs = fetched.value.views?.Dialogs;
  useEffect(() => {
    if (Dialogs) return;
    void fetchViews().then(() => {
      if (fetched.peek().views) return;
      complain(FAILURE);
      dialog.value = undefined;
      proposal.value = undefined;
    });
  }, []);
  return Dialogs ? <Dialogs /> : null;
}
