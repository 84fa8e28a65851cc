/**
 * Verilator writes a module's code out for every instance, because each copy begins by fetching its
 * own inputs. The rest is the same. Kept once, it stays in the processor's cache, and compiles sooner.
 */
import type { Sources } from '#sim';

const FUNCTION =
  /^void (\w+)(\(\w+\* vlSelf\) \{\n) {4}VL_DEBUG_IF.*\n(.*\n.*\n)([^{}]*?) {4}\/\/ Body\n([^]*?)^\}$/gm;
/** Up to the last statement that looks beyond the instance. */
const FETCHING = /^[^]*vlSymsp->[^;]*;\n/;
const DECLARED = /(?<=[ /])[A-Za-z_]\w*(?=;)/g;
const UNQUALIFIED = /(?<![.>])\b\w+/g;

/** The same for two pieces of code that differ only in layout and in the names of their locals. */
function shapeOf(code: string, locals: readonly string[]): string {
  const numbered = (word: string): string =>
    locals.includes(word) ? `#${locals.indexOf(word)}` : word;
  return code.replace(UNQUALIFIED, numbered).replace(/\s+/g, ' ');
}

/** A function of `modules` that cannot be cut in two stays as it is. */
export function withSharedCode(cpp: Sources, modules: readonly string[]): Sources {
  const byShape = new Map<string, string>();

  function share(
    whole: string,
    ...[name, opening, references, declarations, body]: string[]
  ): string {
    const locals = declarations.match(DECLARED) ?? [];
    const fetching = FETCHING.exec(body)?.[0] ?? '';
    if (fetching.includes('{') || locals.some((local) => fetching.includes(local))) return whole;
    const rest = `${opening}${references}${declarations}${body.slice(fetching.length)}}`;
    const shape = shapeOf(rest, locals);
    const isFirst = !byShape.has(shape);
    if (isFirst) byShape.set(shape, `${name}__shared`);
    const shared = byShape.get(shape);
    const caller = `void ${name}${opening}${references}${fetching}    ${shared}(vlSelf);\n}`;
    return isFirst ? `[[gnu::noinline]] static void ${shared}${rest}\n${caller}` : caller;
  }

  const isWanted = (path: string): boolean =>
    /__\d+\.cpp$/.test(path) && modules.some((module) => path.includes(`/Vtop_${module}__`));
  // They are compiled as one unit, in this order.
  const paths = Object.keys(cpp).filter(isWanted).sort();
  const rewritten = paths.map((path) => [path, cpp[path].replace(FUNCTION, share)]);
  return { ...cpp, ...Object.fromEntries(rewritten) };
}
