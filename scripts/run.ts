import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function hasFailed(command: string, output: 1 | 2): Promise<boolean> {
  const [status] = await once(
    spawn(command, { shell: true, stdio: ['ignore', output, 2] }),
    'exit',
  );
  if (status !== 0) console.error(`Failed: ${command}`);
  return status !== 0;
}

/** Runs commands side by side, and exits if any fails. `output` is where their standard output goes. */
export async function run(
  commands: readonly string[],
  output: 'stdout' | 'stderr' = 'stdout',
): Promise<void> {
  const stream = output === 'stdout' ? 1 : 2;
  const failures = await Promise.all(commands.map((command) => hasFailed(command, stream)));
  if (failures.includes(true)) process.exit(1);
}
