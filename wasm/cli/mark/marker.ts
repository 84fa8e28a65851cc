/** A process that grades one question or task at a time, and can be ended if the hardware hangs. */
import { grade, itemsOf, lessonFor, parseCourse, type Lesson, type MarkingBench } from '#lessons';
import { lessonBench } from '#serve';
import { endOnSignals } from '#tools';
import type { Briefing, Job, Reply } from './markers';

const PULSE_MS = 1000;

let lessons: readonly Lesson[];
let bench: MarkingBench;
let lastPulse = 0;

const reply = (message: Reply): void => void process.send!(message);

function pulse(): void {
  if (performance.now() - lastPulse < PULSE_MS) return;
  lastPulse = performance.now();
  reply('alive');
}

async function work({ handIn, item }: Job): Promise<Reply> {
  const lesson = lessons.find(({ slug }) => slug === handIn.lesson)!;
  const own = await lessonFor(lesson, handIn.student, bench.sources);
  return grade(itemsOf(own)[item], handIn, bench);
}

endOnSignals();
setInterval(pulse, PULSE_MS);
process.on('message', async (message: Briefing | Job) => {
  if ('handIn' in message)
    return reply(
      await work(message).catch(({ message: remark }: Error) => ({ points: 0, remark })),
    );
  lessons = parseCourse(message.lessons).lessons;
  bench = lessonBench(message.sources, message.seed, pulse);
});
process.on('disconnect', () => process.exit());
