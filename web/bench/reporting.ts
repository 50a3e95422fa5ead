import { statSync } from "node:fs";
import { exportCsv, generatedFile, lines } from "./inputs";
import { ms, table } from "./report";
import { host, newPage, saved } from "./stage";

export async function reporting(): Promise<void> {
  const row = table("A report on 100,000 URLs with clicks", "File", "From the click to the saved file", "Size");
  const rules = generatedFile(1000);
  const files = {
    "1,000 rules": rules,
    "The same, and 25 mistakes to fix": `${rules}\n${lines(25, (i) => `Disallow: /a${i} /b${i}`)}`,
  };
  const list = saved("report.csv", exportCsv(rules, 100_000, 3));
  for (const [name, text] of Object.entries(files)) {
    const page = await newPage();
    await page.goto(host.url);
    await page.locator("[data-outcome]").first().waitFor();
    await page.locator("header input[type=file]").setInputFiles(saved("robots.txt", text));
    await page.locator("#view input[type=file]").setInputFiles(list);
    await page.getByRole("button", { name: "Export CSV" }).waitFor();
    // An edit makes it a proposal, so that both files are checked and compared.
    await page.getByRole("textbox", { name: "robots.txt", exact: true }).press("ControlOrMeta+End");
    await page.keyboard.insertText("\nDisallow: /*?\n");
    await page.getByRole("button", { name: "Report", exact: true }).click();
    await page.getByText("1 imported file, with clicks").waitFor();
    const button = page.getByRole("button", { name: "Download HTML" });
    const start = performance.now();
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const { size } = statSync(await download.path());
    row(name, ms(performance.now() - start), `${Math.round(size / 1000)} KB`);
    await page.close();
  }
}
