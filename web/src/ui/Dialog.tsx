import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { Scroller } from "./Scroller";

interface Props {
  title: string;
  onClose(): void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, actions, children }: Props) {
  const [element, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} aria-labelledby={id} onCancel={onClose}>
      <div class="row dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <Scroller label={`${title}: details`} class="dialog-body stack">
        {children}
      </Scroller>
      {actions && <div class="row dialog-actions">{actions}</div>}
    </dialog>
  );
}
