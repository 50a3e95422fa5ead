import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

type Content = string | Uint8Array;

export const hashOf = (content: Content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** The files of the site, by path, until they are written. */
export class Site {
  private files = new Map<string, Content>();

  add(path: string, content: Content): void {
    this.files.set(path, content);
  }

  get(path: string): Content {
    const content = this.files.get(path);
    if (content === undefined) throw new Error(`the site has no ${path}`);
    return content;
  }

  paths(): string[] {
    return [...this.files.keys()];
  }

  hash(): string {
    return hashOf([...this.files.values()].map(hashOf).join());
  }

  async write(folder: string): Promise<void> {
    for (const [path, content] of this.files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
  }
}
