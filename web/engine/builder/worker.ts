import { expose, transferHandlers } from 'comlink';
import { Builder } from '#tools/browser';

// Comlink would drop the file and the line of an error.
const thrown = transferHandlers.get('throw')!;
transferHandlers.set('throw', {
  ...thrown,
  serialize(failure) {
    const { name, message, file, line } = (failure as { value: Record<string, unknown> }).value;
    return [{ isError: true, value: { name, message, file, line } }, []];
  },
});

expose(new Builder());
