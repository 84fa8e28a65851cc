/** The core.yaml folder that an edit of the design on screen starts from. */
import { chosenParameters, type Configuration, type Description } from '#design';
import { CORE_FILE, coreFileOf, MULTIPLIER_FOLDER, withEntries } from '#design/own';
import { CUSTOM_CURVE } from '#math';
import type { Sources } from '#sim';

/** It changes no file yet, and has the chosen parameters as its defaults. */
export function variantFolder({ core, parameters }: Configuration, name: string): Sources {
  const chosen = Object.entries(chosenParameters(core.parameters, parameters)).map(
    ([key, value]) => [key, String(value)],
  );
  const {
    curve,
    poly,
    'curve-a': a,
    'curve-b': b,
    ...others
  }: Record<string, string> = Object.fromEntries(chosen);
  const coreFile = coreFileOf({
    ...{ name, extends: core.id },
    ...(curve === CUSTOM_CURVE ? { poly, curve_a: a, curve_b: b } : { curve }),
    parameters: Object.keys(others).length > 0 ? others : undefined,
  });
  return { [CORE_FILE]: coreFile };
}

/** A copy of a design that lies on the server or in the site. */
export function folderOf(own: Description, name: string): Sources {
  const multiplier = own.kind === 'variant' && own.multiplier;
  return {
    ...own.files,
    [CORE_FILE]: withEntries(own.coreFile, { name })!,
    ...(multiplier && { [`${MULTIPLIER_FOLDER}/${CORE_FILE}`]: multiplier.module.coreFile }),
  };
}
