export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export const median = (values: number[]) => percentile(values, 0.5);

export const figure = (value: number, unit = "") =>
  `${value.toLocaleString("en", { maximumFractionDigits: value < 20 ? 1 : 0 })}${unit}`;
export const ms = (value: number) => figure(value, " ms");
export const megabytes = (bytes: number) => figure(bytes / 1e6, " MB");

/** Prints a Markdown table's head, and returns the function that prints a row. */
export function table(title: string, ...columns: string[]): (...cells: string[]) => void {
  const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
