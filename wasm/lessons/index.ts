export { allows, configureSetup } from './designs';
export { cycleOf } from './events';
export { entryOf, grade, itemsOf, type Graded, type Item, type MarkingBench } from './grading';
export {
  fieldIn,
  fileStem,
  HAND_IN_FORMAT,
  MOST_HAND_IN_BYTES,
  readHandIn,
  TOO_LARGE,
  writeHandIn,
  type HandIn,
} from './hand-in';
export {
  describeSettings,
  matchesIn,
  proseOf,
  radixOf,
  type AnswerForm,
  type Condition,
  type Lesson,
  type Question,
  type Step,
  type Task,
  type Term,
  type Texts,
  type Work,
} from './lesson';
export { metIn, StepMeasurer, type Bench, type Verdict } from './measure';
export { lessonDesigns } from './needs';
export { isGlossary, parseCourse, type Course } from './parse';
export { PLACEHOLDER } from './placeholders';
export { rehearse } from './rehearse';
export { isRandom, lessonFor, LONGEST_NAME, studentKey } from './setups';
export { studentsCopies } from './students-copy';
export {
  isRightAnswer,
  LONGEST_ANSWER,
  readAnswer,
  rightAnswer,
  writeAnswer,
} from './typed-answers';
export { configureWork, folderOf, settingsFor } from './work';
