// Makes sure of every browser that the tests drive.
import { messageOf } from '../src/game/errors.ts';
import { browserPath, webKitDriver } from './browsers.ts';

try {
  await browserPath('chromium');
  await browserPath('firefox');
  if (!webKitDriver())
    console.error('The WebKit test will be skipped: WebKitWebDriver or xvfb-run is not installed.');
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
