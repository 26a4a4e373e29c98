import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '@/server/testing/free-port';
import type { Driver, Engine, Size } from './tab';

async function ask(url: string, body?: object) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK, through WebDriver. A driver holds one session, so each device has a driver and a display of its own. */
export async function webkit(): Promise<Engine> {
  const children: ChildProcess[] = [];
  const sessions: string[] = [];

  async function open({ width, height }: Size): Promise<Driver> {
    const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1920x1200x24']);
    children.unshift(display);
    const DISPLAY = `:${String((await once(display.stdout, 'data'))[0]).trim()}`;
    const port = await freePort();
    const env = { ...process.env, DISPLAY };
    children.unshift(spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' }));
    const root = `http://127.0.0.1:${port}`;
    await expect(() => ask(`${root}/status`)).toPass({ timeout: 40_000 });

    const { sessionId } = await ask(`${root}/session`, { capabilities: {} });
    const session = `${root}/session/${sessionId}`;
    sessions.push(session);
    await ask(`${session}/window/rect`, { width, height });
    const element = async (value: string) =>
      `${session}/element/${Object.values(await ask(`${session}/element`, { using: 'xpath', value }))[0]}`;
    return {
      visit: (url) => ask(`${session}/url`, { url }),
      evaluate: (script) => ask(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      click: async (path) => ask(`${await element(path)}/click`, {}),
      type: async (path, text) => ask(`${await element(path)}/value`, { text }),
      screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), 'base64'),
    };
  }

  async function close() {
    await Promise.allSettled(sessions.map((session) => fetch(session, { method: 'DELETE' })));
    for (const child of children) child.kill();
  }

  return { host: '127.0.0.1', open, close };
}
