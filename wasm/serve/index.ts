export { appHandler, writeApp } from './app';
export { lessonBench } from './lesson-bench';
export { onlyLessons, readLessons } from './lesson-files';
export type { Folders } from './server/api';
export { startServer, type RunningServer } from './server/server';
export { buildSite, type SiteOptions } from './site';
export { holdsSite } from './site/output';
export { launchOf } from './server/launch';
