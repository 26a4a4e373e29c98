import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openTable, viewsOfStore } from '../testing/play';
import { POSTGRES_BIN, startPostgres } from '../testing/postgres';
import { testServers } from '../testing/servers';
import { openPostgres } from './postgres';

const servers = testServers();
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;
const pin = ({ view }, text) => ({ type: 'pin.add', hex: view.table.party.hex, text });
const pins = (view) => Object.values(view.table.pins).map(({ text }) => text);
const REFUSED = { ok: false, code: 'unavailable', message: expect.stringContaining('could not reach its database') };

/** A way to the database that can drop every packet, as after a failover. What was open then stays dead for good. */
async function lossyWayTo(url) {
  const address = new URL(url);
  const port = Number(address.port);
  const sockets = [];
  let dropping = false;
  const proxy = createServer({ allowHalfOpen: true }, (near) => {
    sockets.push(near.on('error', () => {}));
    if (dropping) return;
    const far = connect(port, '127.0.0.1').on('error', () => {});
    sockets.push(far);
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  address.port = proxy.address().port;
  return {
    url: address.href,
    drop() {
      dropping = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend: () => (dropping = false),
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

describe.skipIf(!POSTGRES_BIN)('PostgreSQL', () => {
  let plain, secure;
  beforeAll(async () => {
    [plain, secure] = await Promise.all([servers.sites.postgres(), startPostgres({ tls: true })]);
  });
  afterAll(() => secure.remove());

  const serve = (DATABASE_URL) => servers.start({ DATA_DIR: servers.sites.folder(), DATABASE_URL });

  async function usesTls(url) {
    const database = await openPostgres(url);
    const [{ ssl }] = await database.query('select ssl from pg_stat_ssl where pid = pg_backend_pid()', []);
    await database.close();
    return ssl;
  }

  test('TLS is used if the database takes it, unless sslmode says otherwise', async () => {
    const [demanding, without] = [await secure.newDatabase(), await plain.newDatabase()];
    expect(await usesTls(demanding)).toBe(true);
    expect(await usesTls(without)).toBe(false);
    const refusing = await secure.newDatabase('plain');
    expect(await usesTls(refusing)).toBe(false);

    await expect(usesTls(`${demanding}?sslmode=disable`)).rejects.toThrow('no encryption');
    await expect(usesTls(`${without}?sslmode=require`)).rejects.toThrow('does not support SSL');
    await expect(usesTls(`${refusing}?sslmode=require`)).rejects.toThrow('rejects connection');
    await expect(usesTls(`${demanding}?sslmode=requir`)).rejects.toThrow('sslmode must be one of');
  });

  test('the certificate is checked as far as sslmode asks', async () => {
    const url = await secure.newDatabase();
    const trusted = `sslrootcert=${secure.certificate}`;
    expect(await usesTls(`${url}?sslmode=require`)).toBe(true);
    expect(await usesTls(`${url}?sslmode=verify-ca&${trusted}`)).toBe(true);
    expect(await usesTls(`${url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full&${trusted}`)).toBe(true);
    await expect(usesTls(`${url}?sslmode=verify-full`)).rejects.toThrow('self-signed');
    await expect(usesTls(`${url}?sslmode=verify-full&${trusted}`)).rejects.toThrow('does not match');
    await expect(usesTls(`${url}?sslrootcert=nowhere.crt`)).rejects.toThrow(/DATABASE_URL.*nowhere\.crt/);
  });

  test('a database with no room to write is not healthy', async () => {
    const url = await plain.newDatabase();
    expect(await health(await serve(`${url}?temp_file_limit=0`))).toBe(503);
    expect(await health(await serve(url))).toBe(200);
  });

  test('a database that is read-only is not healthy', async () => {
    const url = await plain.newDatabase();
    const database = await openPostgres(`${url}?default_transaction_read_only=on`);
    await expect(database.check()).rejects.toThrow('read-only');
    await database.close();
  });

  test('a large image is written out as it comes, and is stored just the same where that is not permitted', async () => {
    const url = await secure.newDatabase();
    const owner = await openPostgres(url);
    await owner.query('create role lodger login', []);
    await owner.query(`alter database ${new URL(url).pathname.slice(1)} owner to lodger`, []);
    const lastCheckpoint = () => owner.query('select checkpoint_lsn from pg_control_checkpoint()', []);
    const server = await serve(url.replace('hexmarch@', 'lodger@'));
    const { id } = await openTable(server.url);

    async function checkpointsFor({ services: { store } }, name, megabytes) {
      const [before, image] = [await lastCheckpoint(), randomBytes(megabytes * 1e6)];
      await store.images.add(id, name, image);
      expect((await store.images.read(id, name)).equals(image)).toBe(true);
      return !isDeepStrictEqual(await lastCheckpoint(), before);
    }

    expect(await checkpointsFor(server, 'refused', 9)).toBe(false);
    await server.stop();
    await owner.query('grant pg_checkpoint to lodger', []);
    const permitted = await serve(server.site.DATABASE_URL);
    expect(await checkpointsFor(permitted, 'small', 1)).toBe(false);
    expect(await checkpointsFor(permitted, 'large', 9)).toBe(true);
    await Promise.all([permitted.stop(), owner.close()]);
  });

  test('while it is frozen commands are refused and a server can stop, and then play goes on', async () => {
    const url = await secure.newDatabase();
    const [server, leaving] = [await serve(url), await serve(url)];
    const table = await openTable(server.url);
    const { gm } = table;
    await gm.must(pin(gm, 'before'));

    secure.freeze();
    try {
      const answers = Promise.all(['first', 'second', 'third'].map((text) => gm.send(pin(gm, text), text)));
      const [, status] = await Promise.all([leaving.stop(), health(server)]);
      expect([await answers, status]).toEqual([[REFUSED, REFUSED, REFUSED], 503]);
    } finally {
      secure.thaw();
    }

    await expect.poll(() => health(server), { timeout: 60_000 }).toBe(200);
    expect(pins(viewsOfStore(await table.stored(), []).gm)).toEqual(['before']);
    expect(await gm.send(pin(gm, 'first'), 'first')).toEqual({ ok: true });
    expect(pins(gm.view).sort()).toEqual(['before', 'first']);
    expect(viewsOfStore(await table.stored(), []).gm).toEqual(gm.view);
    await server.stop();
  });

  test('after dropped packets, the locks of the connections that were cut are let go', async () => {
    const url = await plain.newDatabase();
    const way = await lossyWayTo(url);
    const server = await serve(way.url);
    const { gm } = await openTable(server.url);
    const { database } = server.services.store;

    const held = database.alone(async () => {
      way.drop();
      await database.query('select', []);
    });
    await expect(held).rejects.toThrow();
    expect([await gm.send(pin(gm, 'during')), await health(server)]).toEqual([REFUSED, 503]);

    way.mend();
    await expect.poll(() => health(server), { timeout: 60_000 }).toBe(200);
    await database.alone(() => gm.must(pin(gm, 'after')));
    expect(pins(gm.view)).toEqual(['after']);
    await server.stop();
    way.close();
  });
});
