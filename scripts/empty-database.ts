// Makes the empty database that a first start unpacks.
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { EMPTY_DATABASE, packDatabase } from '@/server/store/empty-database';
import { startPglite } from '@/server/store/synced-pglite';

using scratch = mkdtempDisposableSync(join(tmpdir(), 'hexmarch-'));
const folder = join(scratch.path, 'database');
await (await startPglite(folder)).close();
mkdirSync(dirname(EMPTY_DATABASE), { recursive: true });
writeFileSync(EMPTY_DATABASE, packDatabase(folder));
