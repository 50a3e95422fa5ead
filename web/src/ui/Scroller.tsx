import type { ComponentChildren } from "preact";

/** A box that scrolls, by keyboard too. */
export function Scroller(props: { label: string; class: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without it, Safari gives the keyboard no way to scroll
    <section aria-label={props.label} class={props.class} tabIndex={0}>
      {props.children}
    </section>
  );
}
