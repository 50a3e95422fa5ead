import { changeFile } from "../state/history";
import { missingHosts, removeHost, showHost } from "../state/hosts";
import { shownTable } from "../state/results";
import { dialog } from "../state/view";
import { hosts, site } from "../state/workspace";
import { count, sum } from "../ui/format";
import { IconButton } from "../ui/Icon";
import { Select } from "../ui/parts";

/** Which host's file is in the editor. */
export function HostSwitch() {
  const { others, pathsOn } = hosts.value;
  if (others.length === 0) return null;
  const rest = [site.value, ...others.map(({ origin }) => origin)].filter((origin) => origin !== pathsOn).sort();
  return (
    <div class="row pane-head hosts">
      <Select
        label="File of"
        value={site.value}
        options={[pathsOn, ...rest].map((origin) => [origin, origin])}
        onChange={showHost}
      />
      {site.value !== pathsOn && <IconButton icon="bin" label="Delete this host's file" onClick={removeHost} />}
    </div>
  );
}

/** Which of the list's sites the only file is for. */
export function GovernedSite() {
  const { sites = [], site: taken = "" } = shownTable.value ?? {};
  const origins = sites.map(({ origin, urls }): [string, string] => [origin, `${origin} (${count(urls, "URL")})`]);
  if (site.value) {
    if (!sites.some(({ origin }) => origin === site.value)) origins.unshift([site.value, site.value]);
    origins.push(["", "Whichever site the URLs suggest"]);
  }
  if (origins.length < 2 || hosts.value.others.length > 0) return null;
  return (
    <Select
      label="The editor's file is for"
      value={site.value || taken}
      options={origins}
      onChange={(origin) => changeFile({ origin })}
    />
  );
}

export function MissingHosts() {
  const [first, ...more] = missingHosts.value;
  if (!first) return null;
  const urls = sum(missingHosts.value.map((host) => host.urls));
  return (
    <p class="callout">
      <span>
        No file here covers {count(urls, "URL")} on {first.origin}
        {more.length > 0 && ` and ${count(more.length, "other host")}`}. Each host has its own robots.txt.
      </span>
      <button type="button" class="small" onClick={() => (dialog.value = "host")}>
        Add its file
      </button>
      <GovernedSite />
    </p>
  );
}
