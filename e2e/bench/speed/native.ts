/** The same Verilated C++ and harness, compiled for this machine. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Hardware } from '#design';
import { sources } from '#testing';
import {
  cachedFolder,
  compilationOf,
  COMPILER_IDENTITY,
  CPP_FOLDER,
  elaborate,
  ensureCompilers,
  findOnPath,
  HARNESS_FOLDER,
  hashOf,
  runProcess,
  TRANSLATOR_IDENTITY,
  UNITY_FILE,
  UNROLLING,
  verilate,
  verilatorInclude,
  withScratchFolder,
  withUnityFile,
  writeFiles,
} from '#tools';
import type { Meter, Subject } from './subjects';

const MAIN = fileURLToPath(new URL('native_main.cpp', import.meta.url));
const FLAGS = ['-std=c++17', '-O3', '-march=native', '-w', '-DVL_TIME_CONTEXT'];
/** GCC's counterpart of the threshold that both Clangs get. */
const GCC_UNROLLING = ['max-completely-peel-times=32', 'max-completely-peeled-insns=2000'].map(
  (setting) => `--param=${setting}`,
);

type Compiler = readonly [command: string, ...flags: string[]];

export async function nativeCompilers() {
  const gcc = findOnPath('g++');
  assert(gcc, 'The benchmark needs g++ on the PATH.');
  const clang = join(await ensureCompilers(), 'bin/clang++');
  return { gcc: [gcc, ...GCC_UNROLLING], clang: [clang, ...UNROLLING] } as const;
}

async function buildProgram([compiler, ...own]: Compiler, hardware: Hardware): Promise<string> {
  const include = await verilatorInclude();
  const flags = [...FLAGS, ...own, `-I${include}`, `-I${include}/vltstd`, `-I${HARNESS_FOLDER}`];
  const version = await runProcess(compiler, ['--version']);
  const identity = [COMPILER_IDENTITY, version, cpus()[0].model, flags, readFileSync(MAIN, 'utf8')];
  const units = [
    join(include, 'verilated.cpp'),
    join(include, 'verilated_threads.cpp'),
    join(HARNESS_FOLDER, 'harness.cpp'),
    MAIN,
  ];
  const options = { activity: 'compiling a native model' };
  const objects = await cachedFolder(
    `native/${hashOf(identity)}`,
    async (cwd) => {
      for (const [index, unit] of units.entries()) {
        await runProcess(compiler, [...flags, '-c', unit, '-o', `${index}.o`], { cwd });
      }
    },
    options,
  );
  const compilation = await compilationOf(hardware, sources);
  const program = await cachedFolder(
    `native/${hashOf([identity, TRANSLATOR_IDENTITY, compilation, hardware.repeated])}`,
    async (folder, cwd) => {
      const shaping = { ...hardware, exposure: 'ports' } as const;
      const cpp = await verilate(compilation, await elaborate(compilation), shaping);
      await writeFiles(cwd, withUnityFile(cpp));
      const linked = units.map((_, index) => join(objects, `${index}.o`));
      await runProcess(
        compiler,
        [
          ...flags,
          `-I${CPP_FOLDER}`,
          UNITY_FILE,
          ...linked,
          '-pthread',
          '-o',
          join(folder, 'native'),
        ],
        { cwd },
      );
    },
    options,
  );
  return join(program, 'native');
}

/** With wide vectors, a compiler may make more of the leaves side by side than of their shared code. */
export async function nativeMeter(compiler: Compiler, subject: Subject): Promise<Meter> {
  const { hardware } = subject;
  const meters: Meter[] = [];
  for (const form of hardware.repeated
    ? [hardware, { ...hardware, repeated: undefined }]
    : [hardware])
    meters.push(meterOf(await buildProgram(compiler, form), compiler, subject));
  return async (milliseconds) => {
    const speeds = [];
    for (const meter of meters) speeds.push(await meter(milliseconds));
    return Math.max(...speeds);
  };
}

function meterOf(program: string, compiler: Compiler, subject: Subject): Meter {
  const stimulus = subject.stimulus
    .map(({ cycle, port, hex }) => `${cycle} ${port} ${hex}\n`)
    .join('');
  return (milliseconds) =>
    withScratchFolder(async (cwd) => {
      await writeFile(join(cwd, 'stimulus'), stimulus);
      const printed = await runProcess(
        program,
        ['stimulus', `${subject.run.totalCycles}`, `${milliseconds}`],
        { cwd },
      );
      const [speed, ...lines] = printed.trim().split('\n');
      const outputs = lines
        .map((line) => line.split(' '))
        .map(([name, hex]) => [name, BigInt(`0x${hex}`).toString(16)]);
      assert.deepEqual(
        Object.fromEntries(outputs),
        subject.outputs,
        `${compiler[0]} disagrees on ${subject.name}`,
      );
      return Number(speed);
    });
}
