/** Reads and changes the text of a core.yaml that may be half typed, and keeps the rest of it. */
import { Document, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml';

/** Undefined leaves a key out. */
type Entries = Readonly<
  Record<string, string | readonly string[] | Readonly<Record<string, string>> | undefined>
>;

const parse = (text: string): Document =>
  parseDocument(text.replaceAll('\u00a0', ' '), { schema: 'failsafe' });

/** Keys are taken in any letter case. */
function spelling({ contents }: Document, key: string): string {
  const keys = isMap(contents) ? contents.items.map((item) => String(item.key)) : [];
  return keys.find((each) => each.toLowerCase() === key) ?? key;
}

export function textOf(document: Document): string {
  visit(document, { Seq: (_, list) => void (list.flow = true) });
  return document.toString({ singleQuote: true, flowCollectionPadding: false });
}

export function coreFileOf(entries: Entries): string {
  return textOf(new Document(entries, { schema: 'failsafe' }));
}

/** The values of a key, whether one or a list. */
export function listedIn(text: string, key: string): string[] {
  const document = parse(text);
  const node = document.get(spelling(document, key), true);
  return (isSeq(node) ? node.items : [node]).flatMap((item) =>
    isScalar(item) && item.value ? String(item.value) : [],
  );
}

/** Null if the text is not valid YAML. */
export function withEntries(text: string, entries: Entries): string | null {
  const document = parse(text);
  if (document.errors.length > 0 || !isMap(document.contents)) return null;
  for (const [key, value] of Object.entries(entries)) {
    if (value === undefined) document.delete(spelling(document, key));
    else document.set(spelling(document, key), document.createNode(value));
  }
  return textOf(document);
}
