import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

export interface MenuItem {
  label: string;
  run(): void;
  /** A heading to show above it. */
  section?: string;
}

interface Props {
  label: string;
  items: MenuItem[];
  class?: string;
  onOpen?(): void;
  children?: ComponentChildren;
}

/** A button that discloses a list of buttons. */
export function Menu(props: Props) {
  const open = useSignal(false);
  const [box, list] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const close = () => {
    open.value = false;
    box.current?.querySelector("button")?.focus();
  };

  useLayoutEffect(() => {
    if (!list.current) return;
    props.onOpen?.();
    list.current.style.left = `${Math.min(0, innerWidth - 8 - list.current.getBoundingClientRect().right)}px`;
    list.current.scrollIntoView({ block: "nearest" });
    const leave = ({ target }: Event) => {
      if (!box.current?.contains(target as Node)) open.value = false;
    };
    const move = (event: KeyboardEvent) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const stops = [...(list.current?.querySelectorAll<HTMLElement>("button, input, select") ?? [])];
      if (event.key === "Escape") close();
      if (!step || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    };
    const stop = new AbortController();
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave, stop);
    addEventListener("keydown", move, stop);
    return () => stop.abort();
  }, [open.value]);

  return (
    <div class="menu" ref={box}>
      <button type="button" class={props.class} aria-expanded={open.value} onClick={() => (open.value = !open.value)}>
        {props.label}
        <Icon name="down" />
      </button>
      {open.value && (
        <div class="menu-list" ref={list}>
          {props.items.map(({ label, run, section }) => [
            section && <small key={section}>{section}</small>,
            <button
              type="button"
              key={label}
              onClick={() => {
                close();
                run();
              }}
            >
              {label}
            </button>,
          ])}
          {props.children}
        </div>
      )}
    </div>
  );
}
