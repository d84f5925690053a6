import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { format, resolveConfig } from 'prettier';

interface Constant {
  readonly name: string;
  readonly type?: string;
  readonly value: unknown;
}

/** Writes one constant as a module in src/play/data, naming the script that is running. */
export async function writeData(file: string, about: string, { name, type, value }: Constant) {
  const filepath = `src/play/data/${file}.ts`;
  const source = `// Written by scripts/${basename(process.argv[1]!)}.\n// ${about}
export const ${name}${type ? `: ${type}` : ''} = ${JSON.stringify(value)};`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}
