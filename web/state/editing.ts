/** What the controls do. A valid change becomes a new link, which the loader then follows. */
import { settingsOf, type Configuration } from '../../wasm/cores/configuration';
import type { Settings } from '../../wasm/cores/descriptor';
import type { Parameters } from '../../wasm/cores/parameters';
import { InputError } from '../../wasm/input/input-error';
import { navigate, useLink } from './link';
import { useSession } from './session';
import { chosenSettings, isInputName, pick, queryFor, repair, type Repair } from './settings';
import { messageOf, showToast } from './toast';

/** Throws if the changes themselves are at fault. Earlier choices that no longer fit give way. */
function withChanges(changes: Settings): Repair {
  const { configuration, sources } = useSession.getState();
  const earlier = chosenSettings(configuration!, sources);
  const all = settingsOf(configuration!);
  // A point is one input: typing one coordinate must not bring back the other's default.
  const point = 'x' in changes || 'y' in changes ? { x: all.x, y: all.y } : undefined;
  const kept = pick(earlier, (name) => !(name in changes));
  const fixed = pick({ ...point, ...changes }, (name) => changes[name] !== '');
  return repair(configuration!.core, kept, fixed, sources);
}

function open({ configuration, faults }: Repair): void {
  const { path, query } = useLink.getState();
  const next = queryFor(configuration, query);
  const unchanged = Object.keys(next).every((name) => next[name] === query[name]);
  if (!unchanged) {
    // The loader sets this too, but a second edit may come first.
    useSession.setState({ configuration });
    navigate(
      path,
      pick(next, (name) => name !== 'cycle'),
    );
  }
  const reset = faults.filter(({ field }) => field !== 'op');
  if (reset.length > 0) {
    const reasons = reset.map(({ message }) => message).join(' ');
    showToast({ tone: 'info', text: `${reasons} It is back at its default.` });
  }
}

function refuse(error: unknown, typed: Record<string, string>): void {
  const field = error instanceof InputError ? error.field : undefined;
  useSession.setState({ typed, draft: null, refusal: { field, message: messageOf(error) } });
}

/** Applies what a person entered. An empty text stands for the default. */
export function edit(changes: Readonly<Record<string, string>>): void {
  const pending = pick(useSession.getState().typed, isInputName);
  try {
    // What was refused before may fit now: a wide scalar once the field is larger.
    open(withChanges({ ...pending, ...changes }));
    useSession.setState({ typed: {}, refusal: null, draft: null });
  } catch (error) {
    try {
      open(withChanges(changes));
      refuse(
        error,
        pick(pending, (name) => !(name in changes)),
      );
    } catch (ownError) {
      const ownIsPoint = 'x' in changes || 'y' in changes;
      refuse(ownIsPoint ? error : ownError, { ...pending, ...changes });
    }
  }
}

/** Lets the costs follow a slider before it is let go. */
export function preview(name: string, value: number): void {
  let draft: Configuration | null = null;
  try {
    draft = withChanges({ [name]: value }).configuration;
  } catch {
    // Letting go here will say why this value is refused.
  }
  useSession.setState({ draft });
}

export function selectParameters(parameters: Parameters): void {
  edit(Object.fromEntries(Object.entries(parameters).map(([name, v]) => [name, String(v)])));
}

/** Starts afresh from these settings, as a preset does. */
export function openSettings(settings: Settings): void {
  const { configuration, sources } = useSession.getState();
  useSession.setState({ typed: {}, refusal: null });
  open(repair(configuration!.core, {}, settings, sources));
}
