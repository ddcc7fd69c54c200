import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const TEXT_FILE = /\.(js|css|html|svg|txt|webmanifest)$/;
const COMPRESSORS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes a .br and a .gz beside each text file, so that serving one costs no compression. */
export async function compressFiles(dir: string) {
  const names = (await readdir(dir, { recursive: true })).filter((name) => TEXT_FILE.test(name));
  await Promise.all(
    names.map(async (name) => {
      const file = path.join(dir, name);
      const content = await readFile(file);
      for (const [extension, compress] of Object.entries(COMPRESSORS)) {
        await writeFile(`${file}.${extension}`, await compress(content));
      }
    }),
  );
}
