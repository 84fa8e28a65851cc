export { LessonsPage } from './lazy';
