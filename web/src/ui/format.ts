import type { Tally } from "../engine/types";

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export const number = (value: number) => numbers.format(value);

export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "3 URLs, 120 clicks" */
export const tally = ({ urls, weight }: Tally, weightName: string) =>
  count(urls, "URL") + (weightName ? `, ${number(weight)} ${weightName}` : "");

const lists = new Intl.ListFormat("en-GB");

/** "a, b and c" */
export const list = (words: string[]) => lists.format(words);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The percent-escapes of one non-ASCII character in UTF-8. */
const ESCAPED_CHARACTER = /%[C-F][0-9A-F](?:%[89AB][0-9A-F]){1,3}/gi;
/** Decoded, these would be invisible, or would reorder the text around them. */
const UNSEEN = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/** A URL for people to read. Escapes of ASCII stay, since Google tells "/~a" from "/%7Ea". */
export function readable(url: string): string {
  return url.replace(ESCAPED_CHARACTER, (escapes) => {
    try {
      const character = decodeURIComponent(escapes);
      return UNSEEN.test(character) ? escapes : character;
    } catch {
      return escapes; // They are not UTF-8.
    }
  });
}

export const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
