export { allows, configureSetup, lessonDesigns, type LessonDesign } from './designs';
export { cycleOf } from './events';
export type { FigureOrigin, LessonRun } from './figures';
export * from './lesson';
export { StepMeasurer, type Bench, type Mark, type Reading } from './measure';
export { parseCourse, parseLesson, type Course } from './parse';
export { PLACEHOLDER } from './placeholders';
export { rehearse } from './rehearse';
