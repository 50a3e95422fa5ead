// The views that the first screen does not show. They are one script, which lazy.tsx fetches.
export { CompareView } from "./CompareView";
export { CrawlersView } from "./crawlers/CrawlersView";
export { Dialogs } from "./dialogs/Dialogs";
export { LogView } from "./LogView";
export { PageView } from "./PageView";
export { ProblemsView } from "./ProblemsView";
export { Findings as RedirectFindings } from "./redirects/Findings";
export { Served } from "./Served";
export { ImportReports } from "./test/ImportReports";
export { WasteView } from "./waste/WasteView";
