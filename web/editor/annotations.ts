/** What the run says of the text: the values behind each line, and the lines being carried out. */
import { StateEffect, StateField, type Extension, type Range } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';

const MOST_IN_A_LINE = 4;
/** After a dot comes another module's port or a field, after `::` a package's item, and after `'` a number. */
const LOCAL_NAME = /(?<![.:'$\w])[A-Za-z_]\w*/g;

export interface Annotations {
  valueFor?(name: string): string | undefined;
  readonly running: readonly number[];
}

export const annotate = StateEffect.define<Annotations>();

const latest = StateField.define<Annotations>({
  create: () => ({ running: [] }),
  update: (value, { effects }) => effects.findLast((effect) => effect.is(annotate))?.value ?? value,
});

class Values extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Values): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    const element = document.createElement('span');
    element.className = 'cm-values';
    // As an attribute, so that it is neither copied nor read out as part of the text.
    element.dataset.values = this.text;
    return element;
  }
}

const RUNNING = Decoration.line({ class: 'cm-running' });

function decorationsOf({ state, viewport }: EditorView): DecorationSet {
  const { valueFor, running } = state.field(latest);
  const found: Range<Decoration>[] = [];
  const [first, last] = [viewport.from, viewport.to].map((place) => state.doc.lineAt(place).number);
  for (let number = first; number <= last; number++) {
    const { from, to, text } = state.doc.line(number);
    if (running.includes(number)) found.push(RUNNING.range(from));
    const names = new Set(text.replace(/\/\/.*/, '').match(LOCAL_NAME));
    const values = [...names].flatMap((name) => {
      const value = valueFor?.(name);
      return value === undefined ? [] : `${name} = ${value}`;
    });
    const widget = new Values(values.slice(0, MOST_IN_A_LINE).join(', '));
    if (values.length > 0) found.push(Decoration.widget({ widget, side: 1 }).range(to));
  }
  return Decoration.set(found, true);
}

const drawing = ViewPlugin.define(
  (view) => ({
    decorations: decorationsOf(view),
    update(update: ViewUpdate) {
      const isNew = update.state.field(latest) !== update.startState.field(latest);
      if (isNew || update.docChanged || update.viewportChanged)
        this.decorations = decorationsOf(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

export const annotations: Extension = [latest, drawing];
