export type Audience = 'gm' | 'player' | 'screen';

/** Who sent a command. It comes from the login and the audience that its socket was admitted as. */
export interface Actor {
  login: string;
  as: Audience;
}

/** The socket's handshake. A phone that has a seat gets in by `campaign`, even after the code has changed. */
export interface Join {
  as: Audience;
  campaign?: string;
  code?: string;
  /** The one-time key of a seat that the GM is handing over. */
  key?: string;
}
