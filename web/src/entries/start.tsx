import { hydrate } from "preact";
import { keepFileOnItsHost } from "../state/hosts";
import { afterFirstVerdict } from "../state/results";
import { newFile, type Workspace } from "../state/workspace";
import { startSession } from "../store/session";
import { App } from "../views/App";
import { fetchViews } from "../views/lazy";

/** The text of a box in the page's HTML, if the user has already changed it. */
function typedIn(name: string): string | undefined {
  const box = document.querySelector<HTMLTextAreaElement>(`textarea[name=${name}]`);
  return box && box.value !== box.defaultValue ? box.value : undefined;
}

/** Brings the page's HTML to life. */
export function startApp(): Promise<void> {
  const [text, urls] = [typedIn("robots"), typedIn("urls")];
  const typed: Partial<Workspace> = {};
  if (text !== undefined) typed.file = newFile({ text });
  if (urls !== undefined) typed.urls = urls;
  hydrate(<App />, document.getElementById("root") as HTMLElement);
  keepFileOnItsHost();
  afterFirstVerdict(fetchViews);
  return startSession(typed);
}
