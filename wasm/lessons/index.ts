export { allows, configureSetup, lessonDesigns } from './designs';
export { cycleOf } from './events';
export {
  matchesIn,
  proseOf,
  radixOf,
  type Condition,
  type Lesson,
  type Question,
  type Step,
  type Task,
  type Term,
} from './lesson';
export { StepMeasurer, type Bench, type Reading } from './measure';
export { isGlossary, parseCourse, type Course } from './parse';
export { PLACEHOLDER } from './placeholders';
export { rehearse } from './rehearse';
