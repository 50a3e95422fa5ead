import { useSignal } from "@preact/signals";
import type { PageAudit } from "../engine/types";
import { askAs, type ServerAnswer } from "../files/page";
import { useBusy } from "../ui/busy";
import { VerdictCell } from "../ui/parts";
import { Sheet } from "../ui/Sheet";

function meaning(audit: PageAudit, answer: ServerAnswer, own: ServerAnswer | undefined): string {
  if (!answer.isRefusal) return "";
  if (own?.isRefusal) return "Our own name does not get the page either.";
  return audit.outcome === "allowed" ? "The server refuses what the file allows." : "The server refuses it too.";
}

/** Fetches one page under each crawler's name, to show where the server and the file disagree. */
export function ServerCheck({ url, audits }: { url: string; audits: PageAudit[] }) {
  const answers = useSignal(new Map<string, ServerAnswer>());
  const [isAsking, run] = useBusy();
  async function ask(): Promise<void> {
    answers.value = new Map();
    for (const name of ["", ...audits.map((audit) => audit.name)]) {
      const answer = await askAs(url, name);
      answers.value = new Map(answers.peek()).set(name, answer);
    }
  }
  const asked = audits.flatMap((audit) => {
    const answer = answers.value.get(audit.name);
    return answer ? [{ audit, answer }] : [];
  });
  return (
    <section class="field" aria-label="What the server answers">
      <div class="row spread">
        <h3>Does the server agree?</h3>
        <button type="button" class="small" onClick={() => run(ask)}>
          {isAsking ? "Asking…" : "Fetch it under each crawler's name"}
        </button>
      </div>
      {asked.length > 0 && (
        <Sheet label="The server's answers" titles={["Crawler", "The file says", "The server answers"]}>
          {asked.map(({ audit, answer }) => (
            <tr key={audit.name}>
              <th scope="row">{audit.name}</th>
              <VerdictCell outcome={audit.outcome} line={audit.line} />
              <td>
                <div>{answer.text}</div>
                <b>{meaning(audit, answer, answers.value.get(""))}</b>
              </td>
            </tr>
          ))}
        </Sheet>
      )}
      <small>
        This makes one request for each crawler, and one under our own name. It is only a hint: firewalls also check
        addresses, so a real crawler may be let in where this machine is refused.
      </small>
    </section>
  );
}
