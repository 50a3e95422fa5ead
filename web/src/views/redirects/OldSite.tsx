import { useSignal } from "@preact/signals";
import { changeFile } from "../../state/history";
import { originOf } from "../../state/lookups";
import { complain } from "../../state/notice";
import { VERBATIM } from "../../ui/parts";

/** Names the site that a map's bare paths are on, which no URL of the list may do. */
export function OldSite() {
  const address = useSignal("");
  const use = () => originOf(address.peek()).then((origin) => changeFile({ origin }), complain);
  return (
    <div class="row">
      <label for="old-site" class="muted">
        If this is the file of an old site that has moved, name it
      </label>
      <div class="row joined">
        <input
          id="old-site"
          type="text"
          inputMode="url"
          placeholder="old.example.com"
          {...VERBATIM}
          onInput={({ currentTarget }) => (address.value = currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && use()}
        />
        <button type="button" disabled={!address.value.trim()} onClick={use}>
          Use this site
        </button>
      </div>
    </div>
  );
}
