// Installs Hexmarch with its Windows parts, and runs it on Windows' own Node under Wine 10 or later.
// npm run try-windows -- NODE_EXE
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { seededRandom } from '@/lib/dice/random';
import { backupsFolder } from '@/server/saves/backups';
import { databaseFolder } from '@/server/store/embedded';
import { openTable, playDays } from '@/server/testing/play';
import { ServerProcess } from '@/server/testing/server-process';
import { Sites } from '@/server/testing/sites';
import { installIn, tarballIn } from './package';

const nodeExe = resolve(process.argv[2] ?? 'node.exe');
if (!existsSync(nodeExe)) {
  console.error(`There is no Windows Node at ${nodeExe}. Usage: npm run try-windows -- NODE_EXE`);
  process.exit(1);
}

/** Wine shows the whole of this computer as drive Z. */
const onWindows = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Windows' Node cannot write to a Linux pipe, so it writes to a file that `tail` follows. */
const THROUGH_A_FILE = `output=$(mktemp -p "$WINEPREFIX")
  tail --follow --lines=+1 --sleep-interval=0.1 --pid=$$ "$output" &
  exec wine "$@" </dev/null >>"$output" 2>&1`;

/** As in many a Windows user's name, it has a space and a letter outside ASCII. */
function awkwardFolderIn(parent: string): string {
  const folder = join(parent, 'Zoë at home');
  mkdirSync(folder);
  return folder;
}

const sites = new Sites();
const wine = { WINEPREFIX: sites.folder(), WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };
const inWine = { env: { ...process.env, ...wine }, stdio: 'ignore' } as const;

async function tryOn(command: string): Promise<void> {
  const dataDir = awkwardFolderIn(sites.folder());
  const env = { ...wine, DATA_DIR: onWindows(dataDir) };
  const hexmarch = (...args: string[]) => ({
    program: 'sh',
    args: ['-c', THROUGH_A_FILE, 'sh', nodeExe, onWindows(command), ...args],
  });
  const server = await new ServerProcess(hexmarch(), env).start();
  try {
    const table = await openTable(server.url);
    const rejoin = () => table.account.join({ as: 'gm', campaign: table.id });
    assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
    assert.match(await (await fetch(`${server.url}/about`)).text(), /About Hexmarch/);
    await playDays(table.gm, 1, seededRandom(1));
    const picture = sharp({ create: { width: 64, height: 64, channels: 3, background: 'green' } });
    await table.account.api('POST', `${table.path}/images`, await picture.png().toBuffer());
    await assert.rejects(new ServerProcess(hexmarch(), env).start(), /Another Hexmarch is using the data folder/);
    console.log('It started, played a day, took an image, and kept a second server out.');

    const played = await table.stored();
    // Wine turns this signal into Ctrl+C.
    assert.equal(await server.stop('SIGINT'), 0);
    assert.match(readdirSync(join(backupsFolder(dataDir), table.id)).join(), /-day-2-no-\d+\.hexmarch/);
    await server.start();
    assert.deepEqual(await table.stored(), played);
    console.log('It backed up at Ctrl+C, and started again with the campaign whole.');

    await playDays(await rejoin(), 1, seededRandom(2));
    await server.restart('SIGKILL');
    assert.equal((await rejoin()).view.table.day.number, 3);
    assert.equal(await server.stop('SIGINT'), 0);
    console.log('It was killed, and lost nothing.');

    const log = join(databaseFolder(dataDir), 'pg_wal');
    for (const name of readdirSync(log)) if (/^\d/.test(name)) writeFileSync(join(log, name), 'torn');
    await assert.rejects(new ServerProcess(hexmarch('recover'), env).start(), /Exit 0:[^]*Brought back .* at day 3/);
    console.log('It set a damaged database aside, and recovered the campaign.');
  } catch (error) {
    console.error(server.output);
    throw error;
  }
}

try {
  // This makes the Wine's folder, so that the server's first start does not wait for it.
  execFileSync('wine', ['winecfg', '-v', 'win10'], inWine);
  await tryOn(installIn(awkwardFolderIn(sites.folder()), tarballIn(sites.folder()), '--os=win32 --cpu=x64'));
} finally {
  // This ends whatever still runs in the Wine that was made for this trial, and no other.
  spawnSync('wineserver', ['--kill'], inWine);
  spawnSync('wineserver', ['--wait'], inWine);
  await sites.remove();
}
