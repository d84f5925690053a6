import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const GOLF = resolve('dist/cli/main.js');

/** None of the caller's settings, which can colour its output or slow Node's start. */
const env = { PATH: process.env.PATH };

export const golf = (args, options = {}) =>
  spawnSync(process.execPath, [GOLF, ...args], { encoding: 'utf8', env, ...options });

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'golf-'));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }) };
}

export async function serve(program = GOLF) {
  const server = spawn(process.execPath, [program, '--port', '0', '--no-open']);
  const [line] = await once(server.stdout, 'data');
  return { address: /http\S+/.exec(line)[0], stop: () => server.kill() };
}
