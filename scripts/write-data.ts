import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { format, resolveConfig } from 'prettier';

interface Constant {
  readonly name: string;
  readonly type?: string;
  readonly value: unknown;
}

/** The source of a module, beneath the name of the script that is running. */
export async function formatted(filepath: string, source: string): Promise<string> {
  const text = `// Written by scripts/${basename(process.argv[1]!)}.\n${source}`;
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

/** Writes one constant as a module in src/play/data. */
export async function writeData(file: string, about: string, { name, type, value }: Constant) {
  const filepath = `src/play/data/${file}.ts`;
  const source = `// ${about}\nexport const ${name}${type ? `: ${type}` : ''} = ${JSON.stringify(value)};`;
  writeFileSync(filepath, await formatted(filepath, source));
}
