// Finds the browsers that the tests and benchmarks drive, installing one that is missing.
import { spawnSync } from 'node:child_process';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import which from 'which';
import { messageOf } from '../src/game/errors.ts';

const CACHE = 'node_modules/.cache/browsers';

const WEBKIT_PACKAGES = 'webkit2gtk-driver xvfb xauth';

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    debianPackage: 'chromium-headless-shell',
    download: Browser.CHROME,
    commands: [
      // It runs the tests in half the time.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
    ],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    debianPackage: 'firefox-esr',
    download: Browser.FIREFOX,
    commands: [
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:/Program Files/Mozilla Firefox/firefox.exe',
    ],
  },
};

/** Keeps Chromium from calling home while it is tested. */
export const QUIET_CHROMIUM = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

const locate = (command: string) => which.sync(command, { nothrow: true });

function installFromDebian(name: string): void {
  if (process.getuid?.() !== 0 || !locate('apt-get')) return;
  console.error(`Installing ${name}…`);
  const command = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name}`;
  spawnSync(command, { shell: true, stdio: ['ignore', 'ignore', 2] });
}

async function download(browser: Browser): Promise<string> {
  const cached = (await getInstalledBrowsers({ cacheDir: CACHE })).find(
    (found) => found.browser === browser,
  );
  if (cached) return cached.executablePath;
  console.error(`Downloading ${browser}…`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, 'stable');
  return (await install({ browser, buildId, cacheDir: CACHE })).executablePath;
}

export async function browserPath(name: keyof typeof BROWSERS): Promise<string> {
  const { setting, commands, debianPackage, download: browser } = BROWSERS[name];
  const chosen = process.env[setting];
  if (chosen && !locate(chosen))
    throw new Error(`${setting} is "${chosen}", which is not a program.`);
  const find = () => (chosen ? [chosen] : commands).map(locate).find((path) => path !== null);
  if (!find()) installFromDebian(debianPackage);
  try {
    return find() ?? (await download(browser));
  } catch (error) {
    const advice = `Install it (on Debian: apt-get install ${debianPackage}), or set ${setting} to its path`;
    throw new Error(
      `No ${name} was found, and none could be downloaded (${messageOf(error)}). ${advice}.`,
      { cause: error },
    );
  }
}

const findWebKit = () => (locate('xvfb-run') && locate('WebKitWebDriver')) ?? undefined;

/** Undefined where it cannot be had, which is anywhere but Linux. REQUIRE_WEBKIT makes that an error. */
export function webKitDriver(): string | undefined {
  if (!findWebKit()) installFromDebian(WEBKIT_PACKAGES);
  if (!findWebKit() && process.env.REQUIRE_WEBKIT)
    throw new Error(`WebKit cannot be tested. On Debian: apt-get install ${WEBKIT_PACKAGES}`);
  return findWebKit();
}
