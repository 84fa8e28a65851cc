/** A run as one line for a POSIX shell. */
import { shellWord } from '#base';
import { coreArgument, FROM_CHECKOUT, type Configuration, type Launch } from '#design';
import { isPlaceholder, keyFileOf, linkedSettings } from './private-scalars';

/** For `printf %b`. A pasted line break or tab would act on the terminal. */
function escaped(text: string): string {
  return text
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', '\\n')
    .replace(/(?=\p{ASCII})\p{Cc}/gu, (c) => `\\0${c.charCodeAt(0).toString(8).padStart(3, '0')}`);
}

/** The shell stops with this message unless the variable holds the secret. */
function secretVariable(name: string): string {
  return `"\${SECRET_${name.toUpperCase()}:?set it to the ${name} that the page keeps secret}"`;
}

function flagFor(name: string, value: string, { parameters }: Configuration): string {
  if (!isPlaceholder(value)) return `--${name} ${shellWord(value)}`;
  const source = name === 'k' ? keyFileOf(value) : undefined;
  // The command line refuses a key of another curve.
  return source?.curve === parameters.curve
    ? `--key ${shellWord(source.file)}`
    : `--${name} ${secretVariable(name)}`;
}

export function runCommand(configuration: Configuration, launch: Launch = FROM_CHECKOUT): string {
  const { core, operation, inputs } = configuration;
  const { program, ...settings } = linkedSettings(configuration);
  const command = [
    ...[...launch.program, 'run', coreArgument(core), ...launch.flags].map(shellWord),
    ...Object.entries(settings).map(([name, value]) => flagFor(name, `${value}`, configuration)),
  ].join(' ');
  const usualProgram = operation.inputs.find((spec) => spec.kind === 'program')?.examples[0].id;
  if (program === usualProgram) return command;
  const text = isPlaceholder(program)
    ? secretVariable('program')
    : shellWord(escaped(inputs.program));
  return `printf %b ${text} | ${command} --program /dev/stdin`;
}
