import { TEXTAREA_LIMIT } from "../state/text";
import { count } from "./format";
import { VERBATIM } from "./parts";

interface Props {
  id: string;
  rows: number;
  placeholder?: string;
  text: string;
  onText(text: string): void;
}

/** A textarea that holds back a text too large for it. What is then put in replaces that text. */
export function TextBox({ text, onText, placeholder, ...rest }: Props) {
  const isLarge = text.length > TEXTAREA_LIMIT;
  return (
    <textarea
      wrap="off"
      {...VERBATIM}
      {...rest}
      placeholder={
        isLarge ? `${count(text.length, "character")}: in use, but too long to show. Paste to replace.` : placeholder
      }
      value={isLarge ? "" : text}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}
