import './adult.css';
import './dialog.css';

export { Dialog } from './dialog';
export { CopyText, ExportFile } from './export';
export { Field, FileButton, Select } from './fields';
export { notify } from './notice';
export { PrintButton, PrintPreview } from './print';
