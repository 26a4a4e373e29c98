ALTER TABLE "entries" ADD COLUMN "step" boolean GENERATED ALWAYS AS (case when strpos(changes, '{"key":"history",') > 0 then strpos(changes, '"after":{"undo":{"sequence":' || sequence::text || ',') > 0 end) STORED;--> statement-breakpoint
-- Commits one command in one round trip, or returns false and writes nothing. `keys` and `afters` hold one change to a
-- line, and an `after` of null removes the record.
CREATE OR REPLACE FUNCTION commit_entry(
  target text, next integer, sent_as text, entry text, keys text, afters text, new_code text, sender text
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  names text[] := string_to_array(keys, E'\n');
  contents text[] := string_to_array(afters, E'\n');
  oldest_step integer;
BEGIN
  UPDATE campaigns SET sequence = next, played_at = clock_timestamp(), code = coalesce(new_code, code)
  WHERE id = target AND sequence = next - 1 AND deleted_at IS NULL
    AND NOT EXISTS (SELECT FROM entries WHERE campaign = target AND command = sent_as);
  IF NOT FOUND THEN
    RETURN false;
  END IF;

  INSERT INTO entries (campaign, sequence, command, changes) VALUES (target, next, sent_as, entry);

  FOR i IN 1 .. cardinality(names) LOOP
    IF starts_with(names[i], 'journal/') THEN
      DELETE FROM pages WHERE campaign = target AND day = substr(names[i], 9)::integer;
      IF contents[i] <> 'null' THEN
        INSERT INTO pages (campaign, day, value) VALUES (target, substr(names[i], 9)::integer, contents[i]);
      END IF;
    ELSIF contents[i] = 'null' THEN
      DELETE FROM records WHERE campaign = target AND key = names[i];
    ELSE
      INSERT INTO records (campaign, key, value) VALUES (target, names[i], contents[i])
      ON CONFLICT (campaign, key) DO UPDATE SET value = excluded.value;
    END IF;
  END LOOP;

  -- The last 500 steps can be undone and redone, however much else has happened since. The last 500 entries of any
  -- kind are kept for other servers to catch up with, and the last 10,000 commands are recognised if they are sent again.
  IF next % 50 = 0 AND next > 500 THEN
    SELECT sequence INTO oldest_step FROM entries WHERE campaign = target AND step
    ORDER BY sequence DESC OFFSET 499 LIMIT 1;
    UPDATE entries SET changes = NULL
    WHERE campaign = target AND sequence <= next - 500 AND changes IS NOT NULL
      AND (step IS NULL OR sequence < oldest_step);
    DELETE FROM entries WHERE campaign = target AND sequence <= next - 10000 AND changes IS NULL;
  END IF;

  -- A notice holds a lock that every other commit waits for, so it is sent only if another server has the table open.
  IF sender IS NOT NULL AND EXISTS (SELECT FROM presence WHERE campaign = target AND server <> sender) THEN
    PERFORM pg_notify('hexmarch', 'campaign ' || target || ' ' || next);
  END IF;
  RETURN true;
END
$$;
