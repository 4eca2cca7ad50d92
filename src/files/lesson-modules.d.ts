// Made by build/lesson-files.ts. A test holds the files to the schema, so the page need not load it.

declare module 'virtual:lessons/all' {
  const files: readonly import('../course/lesson').LessonFile[];
  export default files;
}

declare module 'virtual:lessons/index' {
  type Files = readonly import('../course/lesson').LessonFile[];
  export const INDEX: Files;
  export const UNIT_FILES: Readonly<Record<string, () => Promise<{ default: Files }>>>;
}
