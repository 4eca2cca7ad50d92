import './adult.css';
import './child-label.css';
import './dialog.css';

export { ChildLabel } from './child-label';
export { Button } from './button';
export { ConfirmDialog, Dialog } from './dialog';
export { CopyText, ExportFile } from './export';
export { Field, FileButton, Select } from './fields';
export { notify } from './notice';
export { PrintButton } from './print';
