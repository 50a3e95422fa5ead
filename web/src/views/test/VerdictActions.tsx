import { signal } from "@preact/signals";
import { expectEdit } from "../../state/engines";
import { showHost } from "../../state/hosts";
import { scopes } from "../../state/lookups";
import { complain } from "../../state/notice";
import { propose } from "../../state/proposals";
import { pinStates } from "../../state/results";
import { type Pin, pins } from "../../state/workspace";
import { MAX_PINS } from "../../store/format";
import { capital, readable } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";
import type { Explained } from "./Explanation";

const alone = signal(false);

export function VerdictActions({ url, verdict, crawler }: Explained) {
  const pin: Pin = { url, agent: crawler.name, outcome: verdict.outcome === "allowed" ? "allowed" : "disallowed" };
  const own = pinStates.value.value?.find(
    ({ pin: { agent }, path, site }) => agent === pin.agent && path === verdict.path && site === verdict.site,
  );
  const others = pins.value.filter(
    (other) => other.agent !== pin.agent || (other.url !== url && other.url !== own?.pin.url),
  );
  const isPinned = others.length < pins.value.length;
  const togglePin = () => {
    if (isPinned) pins.value = others;
    else if (others.length < MAX_PINS) pins.value = [...others, pin];
    else complain(`There can be at most ${MAX_PINS} pins.`);
  };

  const action = verdict.outcome === "allowed" ? "block" : "allow";
  const items = (scopes.value.value ?? []).map(({ id, title }) => ({
    label: `${capital(action)} ${readable(title)}`,
    run: () =>
      propose({ kind: "page", action, agent: crawler.agent, url, scope: id, only: alone.peek() }).catch(complain),
  }));
  return (
    <div class="row">
      {verdict.site && (
        <button type="button" onClick={() => showHost(verdict.site)}>
          Edit that file
        </button>
      )}
      {crawler.readsRules && !verdict.site && (
        <Menu label={`${capital(action)} this`} items={items} onOpen={expectEdit}>
          <label>
            <input
              type="checkbox"
              checked={alone.value}
              onChange={(event) => (alone.value = event.currentTarget.checked)}
            />
            Only for {crawler.name}
          </label>
        </Menu>
      )}
      <button type="button" title="A pinned verdict warns you when an edit changes it" onClick={togglePin}>
        <Icon name="pin" />
        {isPinned ? "Unpin" : "Pin this verdict"}
      </button>
    </div>
  );
}
