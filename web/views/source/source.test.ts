import { expect, it } from 'vitest';
import { CORES } from '#cores';
import { isClock } from '#sim';
import { runCore, sources } from '#testing';
import { instancesByFile } from './instances';
import { sourceFiles } from './source-files';
import { tokenise } from './tokens';

it("does not take a child's port, a package's item or a comment for a local name", () => {
  const [tokens] = tokenise('a.sv', 'unit u (.a_i(b_q + pkg::Width)); // c_q');
  expect(tokens.filter(({ isLocalName }) => isLocalName).map(({ text }) => text)).toEqual([
    'unit',
    'u',
    'b_q',
    'pkg',
  ]);
});

it.each(CORES.map(({ id }) => id))(
  '%s: shows each file whole, and finds each signal in it',
  async (id) => {
    const { run, configuration } = await runCore(id);
    const { design, operation, inputs } = configuration;
    const instruments = design.instruments(operation.id, inputs);
    const names = run.signals
      .map(({ name }) => name)
      .filter((name) => !isClock(run.manifest, name));
    const instances = instancesByFile({
      manifest: run.manifest,
      signals: run.signals,
      parameters: new Map(),
    });

    const found = new Set<string>();
    for (const { path, text } of sourceFiles(
      { configuration, instruments, sources },
      run.manifest,
    )) {
      const lines = tokenise(path, text);
      expect(text, path).not.toBe('');
      expect(lines.map((line) => line.map((token) => token.text).join('')).join('\n')).toBe(
        text.trimEnd(),
      );
      const local = new Set(lines.flat().flatMap((token) => (token.isLocalName ? token.text : [])));
      for (const [name, paths] of (instances.get(path) ?? []).flatMap((instance) => [
        ...instance.names,
      ])) {
        if (local.has(name)) paths.forEach((each) => found.add(each));
      }
    }
    expect(names.filter((name) => !found.has(name))).toEqual([]);
  },
);
