import { effect, signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Recipe } from "../../engine/types";
import { recipes } from "../../state/lookups";
import { sentence } from "../../state/notice";
import { proposal, propose } from "../../state/proposals";
import { dialog } from "../../state/view";
import { Dialog } from "../../ui/Dialog";
import { Pending, VERBATIM } from "../../ui/parts";

/** By recipe. A preview takes the dialog's place, and cancelling it comes back here. */
const typed = signal<Record<string, string>>({});
let previewed = "";

effect(() => {
  if (dialog.value === "recipes") return;
  typed.value = {};
  previewed = "";
});

function RecipeForm({ recipe: { id, title, purpose, asks, example }, onDone }: { recipe: Recipe; onDone(): void }) {
  const [value, problem] = [typed.value[id] ?? "", useSignal("")];
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (id === previewed) button.current?.focus();
  }, []);
  async function preview(): Promise<void> {
    previewed = id;
    try {
      await propose({ kind: "recipe", id, value });
      if (!proposal.peek()) onDone();
    } catch (error) {
      problem.value = sentence(error);
    }
  }
  return (
    <li>
      <p>
        <b>{title}</b> <small>{purpose}</small>
      </p>
      {asks && (
        <input
          type="text"
          aria-label={asks}
          placeholder={example}
          {...VERBATIM}
          value={value}
          onInput={(event) => {
            typed.value = { ...typed.value, [id]: event.currentTarget.value };
            problem.value = "";
          }}
          onKeyDown={(event) => event.key === "Enter" && preview()}
        />
      )}
      <button type="button" aria-label={`Preview: ${title}`} ref={button} onClick={preview}>
        Preview
      </button>
      {problem.value && (
        <p class="callout error" role="alert">
          {problem.value}
        </p>
      )}
    </li>
  );
}

export function RecipesDialog({ onClose }: { onClose(): void }) {
  const { value, error } = recipes.value;
  return (
    <Dialog title="Recipes" onClose={onClose}>
      {value ? (
        <ul class="recipes">
          {value.map((recipe) => (
            <RecipeForm key={recipe.id} recipe={recipe} onDone={onClose} />
          ))}
        </ul>
      ) : (
        <Pending error={error} />
      )}
    </Dialog>
  );
}
