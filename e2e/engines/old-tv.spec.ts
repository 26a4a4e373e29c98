import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '../testing/fixtures';

for (const qt of ['5', '6']) {
  test(`a TV with the Chromium of Qt ${qt} is told that it is too old, and what to do`, async ({
    server,
    openTable,
  }) => {
    const { code } = await openTable();
    const given = [join(import.meta.dirname, 'old-tv.py'), qt, `${server.url}/s/${code}`, 'roll for you'];
    const { stdout } = await promisify(execFile)('/usr/bin/python3', given);
    // A later Debian's Qt 6 is new enough to play.
    test.skip(Number(/Chrome\/(\d+)/.exec(stdout)[1]) >= 111);
    expect(stdout).toMatch(/too old[^]*Connect a laptop to the TV/);
  });
}
