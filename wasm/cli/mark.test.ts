import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { lessonFor, parseCourse, writeHandIn } from '#lessons';
import { findCurve } from '#math';
import { adder, ADDER_LAB, ADDERS, FULL, QUIZ, sources } from '#testing';
import { curvescope, folderWith, temporaryFolder } from '#testing/command-line';

const [lab, quiz] = parseCourse({ quiz: QUIZ, adder: ADDER_LAB }).lessons;
const { field } = findCurve('toy11');

const handIn = (lesson, student, content = {}) =>
  writeHandIn({
    ...{ student, lesson: lesson.slug, edition: lesson.edition, answers: {}, tasks: {} },
    ...{ saved: '2027-01-01T12:00:00.000Z', ...content },
  });

async function rightWork(student) {
  const { steps } = await lessonFor(quiz, student, sources);
  const read = (step, name) => BigInt(`0x${steps[step].setup.settings[name]}`);
  return {
    answers: {
      Product: field.mul(read(0, 'a'), read(0, 'b')).toString(16),
      Choice: '2',
      Key: read(3, 'k').toString(2),
    },
    tasks: { Divide: { settings: { b: field.inv(read(2, 'a')).toString(16) }, files: {} } },
  };
}

const withAdder = (student, text, more = {}) =>
  handIn(lab, student, { tasks: { Add: { settings: {}, files: { 'adder.sv': text, ...more } } } });

async function marked(...paths) {
  const lessons = await folderWith({ 'quiz.md': QUIZ, 'adder.md': ADDER_LAB });
  const out = join(temporaryFolder(), 'marks.csv');
  const result = await curvescope('mark', lessons, ...paths, '--out', out);
  expect(result.status, result.stderr).toBe(0);
  const text = readFileSync(out, 'utf8');
  const { data, meta } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const folder = out.replace('.csv', '-feedback');
  const pages = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  const rows = Object.fromEntries(data.map((row) => [row.student, row]));
  return { ...result, text, rows, columns: meta.fields, pages: Object.fromEntries(pages) };
}

it('marks each student on their own numbers, and trusts nothing else in a file', async () => {
  const right = await rightWork('1001');
  const cheating = { ...(await rightWork('1003')), points: 99, solved: ['Divide'] };
  cheating.answers.Product = '0';
  cheating.tasks.Divide.settings = { a: '1', b: '1' };
  const { rows, columns, pages, stderr } = await marked(
    await folderWith({
      'a.json': handIn(quiz, '1001', right),
      'b.json': handIn(quiz, '1002', right),
      'c.json': handIn(quiz, '1003', cheating),
      'd.json': handIn(quiz, '1004', { answers: { Product: '<b>12</b>' } }),
    }),
  );
  const items = ['Product (question)', 'Choice (question)', 'Divide (task)', 'Key (question)'];
  expect(columns).toEqual(['student', 'lesson', 'points', 'possible', ...items, 'remarks', 'file']);
  expect(Object.values(rows).map((row) => Object.values(row).slice(0, 8).join())).toEqual([
    '1001,quiz,7,7,2,1,3,1',
    '1002,quiz,1,7,0,1,0,0',
    '1003,quiz,2,7,0,1,0,1',
    '1004,quiz,0,7,0,0,0,0',
  ]);
  expect(rows[1004].remarks).toMatch(/^Product: .* is not a hex number/);
  expect(pages['1004-quiz.html']).toContain('&lt;b&gt;12');
  expect(pages['1002-quiz.html']).toContain((await rightWork('1002')).answers.Product);
  expect(pages['1002-quiz.html']).toMatch(/1 of 7 points.*SECRET explanation.*✗ Not met/s);
  expect(stderr).toMatch(/Marked \d+ of 16/);
});

it('reads a bulk download, where a bad file costs only its own row', async () => {
  const good = async (student, more) =>
    handIn(quiz, student, { ...(await rightWork(student)), ...more });
  const zipped = (files) =>
    zipSync(
      Object.fromEntries(Object.entries(files).map(([n, c]) => [n, c.buffer ? c : strToU8(c)])),
    );
  const path = join(temporaryFolder(), 'Download.ZIP');
  writeFileSync(
    path,
    zipped({
      'plain_1_assignsubmission_file/quiz.json': await good('plain'),
      'renamed/quiz.json.txt': `\ufeff${(await good('renamed')).replaceAll('\n', '\r\n')}`,
      'wide.json': Buffer.from(`\ufeff${await good('wide')}`, 'utf16le'),
      'nested.zip': zipped({ 'work/quiz.json': await good('nested') }),
      'formula.json': await good('=1+1'),
      'path.json': await good('../../王 芳'),
      'twice-new.json': await good('twice', { saved: '2027-01-02T00:00:00.000Z' }),
      'twice-old.json': handIn(quiz, 'TWICE'),
      'cut.json': (await good('cut')).slice(0, 200),
      'large.json': await good('large', { padding: ' '.repeat(3e6) }),
      'old.json': await good('old', { edition: 'another' }),
      'later.json': await good('later', { v: 2 }),
      'lost.json': await good('lost', { lesson: 'other' }),
      'empty.json': '',
      'broken.zip': 'PK',
      'receipt.txt': 'Submitted on Monday',
      '__MACOSX/._quiz.json': 'x',
    }),
  );
  const { rows, pages, stderr } = await marked(path);
  for (const name of ['plain', 'renamed', 'wide', 'nested', "'=1+1", '../../王 芳'])
    expect(rows[name], name).toMatchObject({ points: '7', remarks: '' });
  expect(rows.twice.points).toBe('7');
  expect(rows.twice.remarks).toMatch(/more than once: .*twice-old.json .* 0 points/);
  const unmarked = {
    cut: /damaged or cut short/,
    large: /larger than 2 MB/,
    old: /another version/,
    later: /later release/,
    lost: /no graded lesson "other"/,
    'Download.ZIP/empty.json': /no hand-in/,
    'Download.ZIP/broken.zip': /damaged/,
  };
  for (const [name, remark] of Object.entries(unmarked))
    expect(rows[name], name).toMatchObject({ points: '', remarks: expect.stringMatching(remark) });
  expect([Object.keys(rows).length, Object.keys(pages).length]).toEqual([14, 14]);
  expect(pages['王-芳-quiz.html']).toContain('7 of 7');
  expect(stderr).toMatch(/left out: Download.ZIP\/receipt.txt\./);
});

it('tries hardware on random inputs, with partial credit, and keeps it from our files', async () => {
  const secret = await folderWith({ 'answer.svh': 'CONFIDENTIAL' });
  const { rows, pages, text } = await marked(
    await folderWith({
      '1.json': withAdder('right', ADDERS.right),
      '2.json': withAdder('slow', ADDERS.slow),
      '3.json': withAdder('wrong', ADDERS.wrong, { 'core.yaml': 'extends: ckm', '../x.sv': '' }),
      '4.json': withAdder('broken', adder('assign = ;')),
      '5.json': withAdder('silent', adder('assign {done, result} = 0;')),
      '6.json': withAdder('curious', adder(`\`include "${secret}/answer.svh"`)),
    }),
  );
  const points = Object.entries(rows).map(([name, row]) => `${name} ${row.points}`);
  expect(points).toEqual(['broken 0', 'curious 0', 'right 4', 'silent 0', 'slow 2', 'wrong 0']);
  expect(rows.broken.remarks).toMatch(/adder.sv:4.*syntax error/);
  expect(rows.silent.remarks).toMatch(/never raises done/);
  expect(rows.curious.remarks).toMatch(/`include" is not allowed/);
  expect(pages['wrong-adder.html']).toContain('It fails for a = 1, b = 1');
  expect(text + Object.values(pages).join()).not.toContain('CONFIDENTIAL');
});

it.runIf(FULL)('stops hardware that hangs inside a cycle, and goes on', async () => {
  const loop = `always_ff @(posedge clk) begin
    done <= start;
    while (start) $write("%c", a[7:0]);
  end`;
  const { rows } = await marked(
    await folderWith({
      '1.json': withAdder('hangs', adder(loop)),
      '2.json': withAdder('right', ADDERS.right),
    }),
  );
  expect([rows.hangs.points, rows.right.points]).toEqual(['0', '4']);
  expect(rows.hangs.remarks).toMatch(/never finishes/);
});

it('refuses what it cannot work with, and writes nothing', async () => {
  const work = await folderWith({ 'a.json': handIn(quiz, '1') });
  const out = join(temporaryFolder(), 'marks.csv');
  const refusal = async (lessons, handIns) => {
    const { status, stderr } = await curvescope(
      'mark',
      await folderWith(lessons),
      handIns,
      '--out',
      out,
    );
    expect([status, existsSync(out)]).toEqual([2, false]);
    return stderr;
  };
  expect(await refusal({}, work)).toMatch(/no lesson with "graded: true"/);
  expect(await refusal({ 'quiz.md': QUIZ }, temporaryFolder())).toMatch(/no hand-in/);
  expect(await refusal({ 'quiz.md': QUIZ.replace('result == 1', 'result == 2') }, work)).toMatch(
    /The solution misses/,
  );
});
