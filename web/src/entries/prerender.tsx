// Runs in the build, so that the pages are there, and can be typed in, before any script has loaded.
import { renderToString } from "preact-render-to-string";
import { Guide } from "../guide/Guide";
import { App } from "../views/App";

export const app = renderToString(<App />);
export const guide = renderToString(<Guide />);
