import { buildModel } from '../../build/model';
import { readTextFile } from '../../build/read-file';
import { planCases, runCase, tally, type Verdict } from '../../cores/check';
import { configure } from '../../cores/configuration';
import type { Settings } from '../../cores/descriptor';
import type { Outcome } from '../../cores/operation';
import { runHardware } from '../../cores/simulate';
import { parseVectors } from '../../input/vectors';
import { addJsonFlag, EXIT, printJson, printTable, type CommandSpec } from '../command';

const PROGRESS_EVERY_MS = 2000;

function printByCurve(verdicts: readonly Verdict[]): void {
  const curves = [...new Set(verdicts.map(({ record }) => record.curve))];
  const rows = curves.map((curve) => {
    const own = verdicts.filter(({ record }) => record.curve === curve);
    const reason = own.find(({ status }) => status === 'skipped')?.detail ?? '';
    return [curve.replace(/\p{C}/gu, '?'), ...Object.values(tally(own)), reason];
  });
  printTable([['curve', 'passed', 'failed', 'skipped'], ...rows]);
  const { passed, failed, skipped } = tally(verdicts);
  console.log(`\n${passed} passed, ${failed} failed, ${skipped} skipped`);
}

/** The counts alone would hide a misspelt curve among the skipped. */
function printAsJson(verdicts: readonly Verdict[]): void {
  const skipped = verdicts.filter(({ status }) => status === 'skipped');
  for (const reason of new Set(skipped.map(({ detail }) => detail)))
    console.error(`Skipped: ${reason}.`);
  printJson(tally(verdicts));
}

export const check: CommandSpec = {
  name: 'check',
  summary: 'run a file of test vectors on the hardware',
  example: 'check ladder KeyPair.rsp --curve B-163',
  takesCore: true,
  define(command) {
    command.argument(
      '<file>',
      'a NIST KeyPair, PKV or ECC CDH file, or CSV with curve,k,x,y,qx,qy',
    );
    addJsonFlag(command);
  },
  async run(invocation) {
    const { core, sources } = invocation;
    const records = parseVectors(readTextFile(invocation.args[0]));
    const cases = planCases(core, invocation.givenParameters(), records, sources);
    const run = async (settings: Settings): Promise<Outcome> => {
      const configuration = configure(core, settings, sources);
      const model = await buildModel(configuration.design.hardware(), sources);
      return runHardware(configuration, model);
    };

    const verdicts: Verdict[] = [];
    let lastProgress = -Infinity;
    for (const each of cases) {
      if (!each.settled && performance.now() - lastProgress > PROGRESS_EVERY_MS) {
        console.error(`Checking case ${verdicts.length + 1} of ${cases.length}…`);
        lastProgress = performance.now();
      }
      const verdict = await runCase(each, run);
      if (verdict.status === 'failed')
        console.error(`Line ${each.record.line} failed: ${verdict.detail}.`);
      verdicts.push(verdict);
    }
    (invocation.has('json') ? printAsJson : printByCurve)(verdicts);
    return tally(verdicts).failed > 0 ? EXIT.failed : EXIT.done;
  },
};
