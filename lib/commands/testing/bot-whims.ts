import { Refused } from '@/lib/input/refusals';

function unlessRefused(send) {
  try {
    return send();
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

/**
 * A bot that plays on as another does for a `share` of its turns, and otherwise follows a `whim` of its own. A whim may
 * be refused. If the other bot lets a refusal through, that fails the test unless this one is `forgiving`.
 */
export function withWhims({ table, act: playOn, chance }, { share, whim, forgiving = false }) {
  function follow() {
    const [type, fields] = whim();
    table.send(type, fields);
    return type;
  }

  /** Sends one command, and gives its type; null if it was refused. */
  function act() {
    if (!chance(share)) return unlessRefused(follow);
    return forgiving ? unlessRefused(playOn) : playOn();
  }

  return { table, act, chance };
}
