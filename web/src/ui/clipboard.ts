import { complain, tell } from "../state/notice";

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function copyAndTell(text: string, what: string): Promise<void> {
  if (await copy(text)) tell(`${what} copied.`);
  else complain("This browser does not let the page copy. Select the text and copy it yourself.");
}
