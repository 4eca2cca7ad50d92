export { LessonFormPage } from './lesson-form-page';
