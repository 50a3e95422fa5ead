import type { Tally } from "../engine/types";

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export const number = (value: number) => numbers.format(value);

export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "3 URLs, 120 clicks" */
export const tally = ({ urls, weight }: Tally, weightName: string) =>
  count(urls, "URL") + (weightName ? `, ${number(weight)} ${weightName}` : "");

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
