/** About how many hexes a forecast must play, over all its trips, for V8's last compiler to save more than it takes. */
const WORTH_OPTIMISING = 60_000;

/**
 * Leaves a short forecast to Maglev, V8's quick compiler, and has that inline more of the rules' small functions. These
 * flags hold for the whole process, so only the command sets them, and never the server.
 */
export function tuneForForecast(hexes: number): void {
  if (hexes > WORTH_OPTIMISING) return;
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  // Once a flag has changed, Node has to compile whatever else it loads, so what printing needs is loaded now.
  void process.stdout;
  setFlagsFromString('--no-turbofan --max-maglev-inline-depth=4 --min-maglev-inlining-frequency=0.3');
}
