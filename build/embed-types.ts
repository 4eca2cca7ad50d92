import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The embed function imports nothing, so its declarations need no type check and take a moment. */
export async function writeEmbedTypes(folder: string): Promise<void> {
  const { default: ts } = await import('typescript');
  for (const fileName of readdirSync('src/embed')) {
    const { outputText } = ts.transpileDeclaration(readFileSync(join('src/embed', fileName), 'utf8'), { fileName });
    writeFileSync(join(folder, fileName.replace(/ts$/, 'd.ts')), outputText);
  }
}
