/** Whatever a person drops or pastes: a key, a point, or test vectors. */
import { curveOf } from '../../wasm/cores/parameters';
import { InputError } from '../../wasm/input/input-error';
import { keySettings, looksLikePem, parseKey, requireKeyCurve } from '../../wasm/input/keys';
import { parsePoint } from '../../wasm/input/points';
import { decodeText, requireFileSize } from '../../wasm/input/text-file';
import { parseVectors } from '../../wasm/input/vectors';
import type { Curve } from '../../wasm/math/curve';
import { displayName } from '../../wasm/math/curves';
import { edit } from '../state/editing';
import { keepPrivate } from '../state/private-scalars';
import { useSession } from '../state/session';
import { showToast } from '../state/toast';
import { startCheck } from './check-run';

const ONLY_HEX = /^\s*(0x)?[\da-f][\s\da-f:_]*$/i;

function curveOnScreen(): Curve {
  const { core, parameters } = useSession.getState().configuration!;
  if ('curve' in parameters) return curveOf(parameters);
  throw new InputError(`${core.title} works on no curve, so it takes no key and no point.`);
}

function importKey(text: string): void {
  const key = parseKey(text);
  requireKeyCurve(key, curveOnScreen());
  const settings = keySettings(key);
  if ('k' in settings) keepPrivate(settings.k);
  edit({ op: 'kp', ...settings });
  const [kind, role] = 'k' in key ? ['private', 'scalar'] : ['public', 'point'];
  showToast({
    tone: 'good',
    text: `The ${kind} ${displayName(key.curve)} key is now the ${role}.`,
  });
}

/** Throws an `InputError`, and then changes nothing. */
export function importText(text: string, name: string): void {
  if (looksLikePem(text)) return importKey(text);
  if (!ONLY_HEX.test(text)) return startCheck(name, parseVectors(text));
  const curve = curveOnScreen();
  edit({ op: 'kp', ...keySettings({ curve, point: parsePoint(text, curve) }) });
}

export async function importFile(file: File): Promise<void> {
  requireFileSize(file.name, file.size);
  importText(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
}
