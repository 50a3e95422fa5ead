// The errors and warnings in the files of the hosts that are not in the editor.
import { background } from "./engines";
import { live } from "./live";
import { listIn } from "./results";
import { bytesOf } from "./text";
import { hosts, type SiteFile } from "./workspace";

export const otherProblems = live(() => {
  const { others, pathsOn } = hosts.value;
  const [engine, typed] = listIn(background);
  async function check({ origin, doc, status }: SiteFile) {
    if (status !== 200)
      return { origin, serious: status === 404 ? [] : [{ title: `It is served with status ${status}` }] };
    const [params, file] = [{ site: origin, pathsOn }, bytesOf(doc)];
    const own = await background.call("lint", { site: origin }, [file]);
    const ofUrls = await engine.call("lintUrls", params, [file, typed]);
    return { origin, serious: [...own.findings, ...ofUrls.findings].filter(({ severity }) => severity !== "info") };
  }
  return async () => (await Promise.all(others.map(check))).filter(({ serious }) => serious.length > 0);
});
