import Papa from 'papaparse';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { toCsv } from '#space/csv';
import { synthesiseCore } from '#testing';
import { runCommandLine } from '../program';

afterEach(() => vi.restoreAllMocks());

async function sweep(line: string) {
  let [csv, messages] = ['', ''];
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((csv += text)));
  vi.spyOn(console, 'error').mockImplementation((text) => (messages += `${text}\n`));
  const status = await runCommandLine(['sweep', ...line.split(' ')]);
  const { data } = Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true });
  return { status, csv, messages, rows: data };
}

describe('sweep', () => {
  it('prints the parameters, the origin, the cycles and the cost', async () => {
    const { status, csv, rows } = await sweep('ckm --width 2,4,8,16,32,64');
    expect(status).toBe(0);
    expect(csv.split('\n')[0]).toBe(
      'width,method,threshold,stages,origin,cycles,totalCycles,' +
        'lut4,lut6,flipFlops,memoryBits,delayNs,multiplier.and,multiplier.xor,periodNs,timeUs,dsp,blockRams',
    );
    const gates = rows.map((row) => row['multiplier.and'] + row['multiplier.xor']);
    expect(gates).toEqual([7, 33, 127, 441, 1447, 4593]);
    expect(rows[4]).toMatchObject({ origin: 'estimated', totalCycles: 17 });
  });

  it('takes ranges, and every combination of its lists', async () => {
    const { rows } = await sweep('ffcp --segments 2..8 --stages 1,2');
    expect(rows).toHaveLength(14);
    const cycles = rows.filter(({ stages }) => stages === 1).map((row) => row.cycles);
    expect(cycles).toEqual([4, 7, 11, 17, 25, 35, 47]);
  });

  it('gives the same rows in the same order when it shares them among processes', async () => {
    const lists = '--segments 1..8 --stages 1..6 --cascade 1..8 --threshold 4..19';
    const whole = await sweep(`ladder --curve B-163,B-233 ${lists}`);
    const halves = [
      await sweep(`ladder --curve B-163 ${lists}`),
      await sweep(`ladder --curve B-233 ${lists}`),
    ];
    const lines = ({ csv }) => csv.trim().split('\n').slice(1);
    expect(whole.rows).toHaveLength(12_288);
    expect(lines(whole).join('\n') === halves.flatMap(lines).join('\n')).toBe(true);
  });

  it('counts the operation that is asked for, on a custom field too', async () => {
    const { rows } = await sweep(
      'ffcp --poly 17,3,0 --curve-a 1 --curve-b 1 --segments 2,3 --op add',
    );
    expect(rows).toMatchObject([2, 3].map((segments) => ({ poly: '17,3,0', segments, cycles: 1 })));
  });

  it('leaves out combinations that the core refuses, and says so', async () => {
    const { status, rows, messages } = await sweep('ffcp --curve toy5,toy11 --segments 5..6');
    expect([status, rows.length]).toEqual([0, 3]);
    expect(messages).toMatch(/Left out 1 design: .*segments/);
  });

  it('gives the figures of Yosys with --synth', async () => {
    const { rows } = await sweep('ckm --width 32 --synth');
    const { lut6, flipFlops } = await synthesiseCore('ckm', { width: 32 });
    expect(rows).toMatchObject([{ origin: 'synthesised', lut6, flipFlops }]);
  });

  it.each([
    ['ffcp --segments 2..9', /segments must be .* not "9"/],
    ['ffcp --segments 8..2', /the lower first/],
    ['ffcp --segments 2,,3', /empty item/],
    ['ffcp --curve B-163,B-164', /Unknown curve "B-164"/],
    ['ffcp --op div', /no operation "div"/],
    ['ckm --width 1..999999999999', /at most 100,000/],
    ['ckm --width 1..571 --threshold 1..571', /326,041 combinations/],
    ['ckm --width 1..100 --stages 1..6 --synth', /at most 500 designs/],
  ])('refuses %s', async (line, cause) => {
    const { status, csv, messages } = await sweep(line);
    expect([status, csv]).toEqual([2, '']);
    expect(messages).toMatch(cause);
  });
});

describe('toCsv', () => {
  it('quotes text, and keeps a spreadsheet from running it', () => {
    const rows = [['=1+1', 'a,"b"', -3, null]];
    expect(toCsv({ columns: ['a', 'b', 'c', 'd'], rows })).toBe(`a,b,c,d\n"'=1+1","a,""b""",-3,\n`);
  });
});
