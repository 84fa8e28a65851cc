import { useAllShortcuts } from '#state';

const OWNS_ALL_KEYS = [
  'textarea',
  'select',
  'input:not([type=range], [type=checkbox], [type=radio])',
  '[contenteditable=true]',
  '[role=menu]',
  'dialog',
].join();

/** The keys that a focused control needs for itself. */
const OWNED_KEYS: [selector: string, keys: RegExp][] = [
  ['input[type=range], input[type=radio]', /Arrow|Home|End|Page/],
  ['button, summary, input[type=checkbox], [role=button]', /^( |Enter)$/],
  ['a', /^Enter$/],
];

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(OWNS_ALL_KEYS)) return true;
  return OWNED_KEYS.some(([selector, keys]) => keys.test(key) && target.closest(selector));
}

function dispatch(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (belongsToControl(event)) return;
  const key = event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
  const shortcut = Object.values(useAllShortcuts.getState())
    .flat()
    .find(({ keys, run }) => run && keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run?.(key);
}

export function listenForShortcuts(): () => void {
  addEventListener('keydown', dispatch);
  return () => removeEventListener('keydown', dispatch);
}
