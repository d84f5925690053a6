// Safari's engine, as WebKitGTK, driven through WebDriver on a screen of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const STARTING_TIME = 60_000;

export async function inWebKit(driverPath, use) {
  const port = await findFreePort();
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1500x1300x24', driverPath, `--port=${port}`],
    {
      // In a group of its own, so that the screen and the browser can be stopped with it.
      detached: true,
      stdio: 'ignore',
    },
  );
  await once(server, 'spawn');
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, STARTING_TIME);
    const builder = new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' });
    const driver = await builder.build();
    await use(driver);
    await driver.quit();
  } finally {
    process.kill(-Number(server.pid));
  }
}
