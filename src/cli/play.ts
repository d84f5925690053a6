import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { GolfError, quote } from '../game/errors.ts';
import { wholeNumber } from './options.ts';
import { errorCode, systemCause } from './system-errors.ts';

// Fixed, because a browser keeps the player's records by address.
const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = 4653;
const SITE = fileURLToPath(new URL('../site/', import.meta.url));
const MARKER = '<meta name="application-name" content="Golf Solitaire"';
/** Well past the limit on links, so that it is the page that refuses one, and says why. */
const LONGEST_REQUEST = 256 * 1024;
const EVERY_INTERFACE = new Set(['0.0.0.0', '::']);

/** A header by which a second run knows that phones can reach the first. */
const ON_NETWORK = 'X-Golf-On-Network';

interface PlayOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

function addressOf(host: string, port: number): string {
  const reachable = EVERY_INTERFACE.has(host) ? DEFAULT_HOST : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}/`;
}

async function createSiteServer(host: string): Promise<Server> {
  if (!existsSync(SITE))
    throw new GolfError('bad-option', 'The game is not built. Run `npm run build`.');
  const { default: sirv } = await import('sirv');
  const { default: compression } = await import('@polka/compression');
  const compress = compression();
  // `dev` looks each file up when asked, so a rebuild under a running server is served whole.
  const serve = sirv(SITE, { dev: true, etag: true });
  return createServer({ maxHeaderSize: LONGEST_REQUEST }, (request, response) => {
    // No file here needs ranges, and sirv crashes on one that runs backwards.
    delete request.headers.range;
    if (EVERY_INTERFACE.has(host)) response.setHeader(ON_NETWORK, 'yes');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD')
      compress(request, response, () => serve(request, response));
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
}

/** Undefined if something else answers there. */
async function golfAt(address: string): Promise<{ isOnNetwork: boolean } | undefined> {
  try {
    const response = await fetch(address, { redirect: 'error', signal: AbortSignal.timeout(2000) });
    const isGolf = (await response.text()).includes(MARKER);
    return isGolf ? { isOnNetwork: response.headers.has(ON_NETWORK) } : undefined;
  } catch {
    return undefined;
  }
}

function printForPhones(port: number): void {
  for (const entry of Object.values(networkInterfaces()).flat()) {
    if (entry?.family !== 'IPv4' || entry.internal) continue;
    const address = addressOf(entry.address, port);
    console.log(`On your network: ${address}\n${renderUnicodeCompact(address, { border: 2 })}`);
  }
}

/** Serves the game, or finds it served already, and returns its address. */
async function start({ host, port }: PlayOptions): Promise<string> {
  const server = await createSiteServer(host);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') {
      throw new GolfError(
        'bad-option',
        `Cannot serve on ${quote(host)}, port ${port}: ${systemCause(error)}.`,
      );
    }
    const address = addressOf(host, port);
    const running = await golfAt(address);
    if (!running) {
      const advice =
        'Stop it, or choose another --port. Each port has its own records, as the browser keeps them by address';
      throw new GolfError('bad-option', `Another program is using port ${port}. ${advice}.`);
    }
    if (EVERY_INTERFACE.has(host) && !running.isOnNetwork)
      throw new GolfError(
        'bad-option',
        `Golf Solitaire is already being served at ${address}, where no phone can reach it. Stop that one first.`,
      );
    console.log(`Golf Solitaire is already being served at ${address}`);
    if (EVERY_INTERFACE.has(host)) printForPhones(port);
    return address;
  }

  const bound = server.address();
  const boundPort = typeof bound === 'object' && bound ? bound.port : port;
  console.log(`Golf Solitaire is at ${addressOf(host, boundPort)}`);
  if (EVERY_INTERFACE.has(host)) printForPhones(boundPort);
  console.error('Press Ctrl-C to stop.');
  return addressOf(host, boundPort);
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  // The address is printed, so a machine without a browser loses nothing.
  const child = await open(address).catch(() => undefined);
  child?.on('error', () => undefined);
}

export function addPlay(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('serve the game and print its address')
    .option('--port <number>', 'each port has its own records', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <host>', '0.0.0.0 lets a phone on your network play', DEFAULT_HOST)
    .option('--no-open', 'do not open a browser')
    .allowExcessArguments()
    .action(async (options: PlayOptions, { args }: Command) => {
      if (args.length > 0)
        throw new GolfError('bad-option', `Unknown command ${quote(args[0])}. See golf --help.`);
      if (options.host.trim() === '')
        throw new GolfError('bad-option', '--host needs a name or an address.');
      const address = await start(options);
      if (options.open && process.stdout.isTTY) await openBrowser(address);
    });
}
