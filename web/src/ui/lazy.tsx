import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const state = signal<{ View?: ComponentType<Props>; failed?: true }>({});
  let loading: Promise<unknown> | undefined;
  return (props: Props) => {
    loading ??= load().then(
      (View) => (state.value = { View }),
      () => (state.value = { failed: true }),
    );
    const { View, failed } = state.value;
    if (View) return <View {...props} />;
    // Browsers remember a failed import until the page is loaded again.
    return failed ? (
      <p class="callout error floating" role="alert">
        This part could not be loaded. Check the connection; your draft is kept.
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    ) : null;
  };
}
