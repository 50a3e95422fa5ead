// The small questions that views put to the engine.
import { signal } from "@preact/signals";
import { quick, workshop } from "./engines";
import { live } from "./live";
import { selectedUrl } from "./results";

export const recipes = live(() => () => workshop.call("recipes", {}));

/** What a guided edit of the selected URL can cover. */
export const scopes = live(() => {
  const url = selectedUrl.value;
  return url === undefined ? undefined : () => quick.call("scopes", { url });
});

/** The start of a crawler's name, once the user has gone to type one. */
export const typedName = signal<string | undefined>(undefined);

export const nameOptions = live(() => {
  const text = typedName.value;
  return text === undefined ? undefined : () => quick.call("names", { text });
});

/** The origin of a domain, or of any page's URL. */
export const originOf = (address: string) => quick.call("site", { site: address });
