/** What the controls do. A valid change becomes a new link, which the loader then follows. */
import { InputError } from '#base';
import { resolveInputs, type Configuration, type Parameters, type Settings } from '#design';
import { CUSTOM_CURVE_NAMES } from '#input';
import {
  draftsOf,
  keepDrafts,
  scalarField,
  settingOfField,
  type Drafts,
  type Refusal,
} from './drafts';
import { navigate, useLink } from './link';
import { disclose, linkedSettings, screened, typedOver } from './private-scalars';
import { useSession } from './session';
import {
  chosenSettings,
  isInputName,
  namesAtFault,
  pick,
  queryFor,
  repair,
  type Repair,
} from './settings';
import { messageOf, showToast } from './toast';

type Texts = Readonly<Record<string, string>>;

/** A refused text waits to be mended. A refused position of a slider goes with the next edit. */
function isText(name: string): boolean {
  return isInputName(name) || CUSTOM_CURVE_NAMES.some((each) => each === name);
}

function earlierChoices(): Settings {
  const { configuration, sources, shelved } = useSession.getState();
  return { ...shelved, ...chosenSettings(configuration!, sources) };
}

/** Throws if the changes themselves are at fault. Earlier choices that no longer fit give way. */
function withChanges(changes: Settings): Repair {
  const { configuration, sources } = useSession.getState();
  const kept = pick(earlierChoices(), (name) => !(name in changes));
  const fixed = pick(changes, (name) => changes[name] !== '');
  return repair(configuration!.core, kept, fixed, sources);
}

/** A point is one input: typing one coordinate must not bring back the other's default. */
function withWholePoint(texts: Texts): Texts {
  const { x, y } = linkedSettings(useSession.getState().configuration!);
  const isTouched = x !== undefined && ('x' in texts || 'y' in texts);
  return isTouched ? { x: String(x), y: String(y), ...texts } : texts;
}

interface Attempt extends Repair {
  readonly refused: Texts;
  readonly refusals: readonly Refusal[];
}

/** Applies as many of the texts as are valid. Those named `newest` have just been entered. */
function attempt(texts: Texts, newest: readonly string[]): Attempt {
  try {
    return { ...withChanges(texts), refused: {}, refusals: [] };
  } catch (error) {
    const field = error instanceof InputError ? error.field : undefined;
    const names = Object.keys(texts);
    const blamed = [namesAtFault(field), names.filter((name) => !isInputName(name)), newest, names]
      .map((suspects) => pick(texts, (name) => suspects.includes(name)))
      .find((some) => Object.keys(some).length > 0);
    if (!blamed) {
      // An edit of the RTL can break the very design that is on screen.
      const configuration = useSession.getState().configuration!;
      return { configuration, faults: [], refused: {}, refusals: [{ message: messageOf(error) }] };
    }
    const rest = attempt(
      pick(texts, (name) => !(name in blamed)),
      newest,
    );
    return {
      ...rest,
      refused: { ...blamed, ...rest.refused },
      refusals: [{ field, message: messageOf(error) }, ...rest.refusals],
    };
  }
}

/** A refused list of scalars as one refusal for each scalar at fault. */
function byScalar(refusal: Refusal, list: string, { operation }: Configuration): Refusal[] {
  const spec = operation.inputs.find((input) => input.kind === 'scalar');
  const scalars = disclose(list).split(',');
  if (!spec || scalars.length === 1 || scalars.length > spec.maxCount) return [refusal];
  const each = scalars.flatMap((k, index) => {
    try {
      resolveInputs([spec], { k });
      return [];
    } catch (error) {
      return { field: scalarField(index), message: messageOf(error) };
    }
  });
  return each.length > 0 ? each : [refusal];
}

/** What of the earlier inputs, and of the texts, waits for another design or operation. */
function setAside({ configuration, faults }: Repair, texts: Texts): Omit<Drafts, 'refusals'> {
  const taken = linkedSettings(configuration);
  const unfit = faults.flatMap(({ field }) => namesAtFault(field));
  const hasNoPlace = (name: string): boolean => !(name in taken) || unfit.includes(name);
  return {
    typed: pick(texts, (name) => isText(name) && !(name in taken)),
    shelved: pick(earlierChoices(), (name) => isInputName(name) && hasNoPlace(name)),
  };
}

function announce(faults: readonly InputError[]): void {
  const { shelved } = useSession.getState();
  const news = faults.filter(({ field = '' }) => field !== 'op' && !(field in shelved));
  if (news.length === 0) return;
  const reasons = news.map(({ message }) => message).join(' ');
  const until = news.every(({ field = '' }) => isInputName(field)) ? ' until it fits again' : '';
  showToast({ tone: 'info', text: `${reasons} It is back at its default${until}.` });
}

/** Back must not bring up a refused text that has been mended since. */
function dropMended(path: string, configuration: Configuration, now: Drafts): void {
  const { typed, refusals, shelved } = draftsOf(path, configuration);
  keepDrafts(path, configuration, {
    typed: pick(typed, (name) => name in now.typed),
    refusals: refusals.filter(({ field }) => settingOfField(field) in now.typed),
    shelved,
  });
}

function open({ configuration, faults }: Repair, drafts: Drafts): void {
  const { path, query } = useLink.getState();
  announce(faults);
  dropMended(path, useSession.getState().configuration!, drafts);
  keepDrafts(path, configuration, drafts);
  const next = queryFor(configuration, query);
  const changed = Object.keys(next).some((name) => next[name] !== query[name]);
  // The loader sets the configuration too, but a second edit may come first.
  useSession.setState({ ...drafts, draft: null, ...(changed && { configuration }) });
  if (!changed) return;
  navigate(
    path,
    pick(next, (name) => name !== 'cycle'),
  );
}

/** Applies new values. An empty text stands for the default. */
export function edit(changes: Texts): void {
  const entered = Object.entries(changes).map(([name, text]) => [
    name,
    isInputName(name) ? screened(text) : text,
  ]);
  // What was refused before may fit now: a wide scalar once the field is larger.
  const pending = pick(useSession.getState().typed, isText);
  const texts = withWholePoint({ ...pending, ...Object.fromEntries(entered) });
  const result = attempt(texts, Object.keys(changes));
  const { configuration, refused } = result;
  const { typed, shelved } = setAside(result, texts);
  const refusals = result.refusals.flatMap((refusal) =>
    refusal.field === 'k' ? byScalar(refusal, refused.k ?? '', configuration) : refusal,
  );
  open(result, { typed: { ...typed, ...refused }, refusals, shelved });
}

/** Applies what a person made of a field's text. What was secret before stays so. */
export function retype(name: string, text: string): void {
  const { typed, configuration } = useSession.getState();
  const before = typed[name] ?? linkedSettings(configuration!)[name];
  edit({ [name]: isInputName(name) ? typedOver(before, text) : text });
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

/** Starts afresh from these settings, as a preset does. Other operations keep their inputs. */
export function openSettings(settings: Settings): void {
  const { configuration, sources, typed } = useSession.getState();
  const result = repair(configuration!.core, {}, settings, sources);
  open(result, { ...setAside(result, typed), refusals: [] });
}
