/** build.sh sets CHROMIUM to the browser that it found. Without it, Playwright uses the one that it installed. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
