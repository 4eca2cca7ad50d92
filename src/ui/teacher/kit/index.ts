import './adult.css';
import './child-label.css';
import './dialog.css';

export { Button } from './button';
export { CheckBox } from './check-box';
export { ChildLabel } from './child-label';
export { DateField } from './date-field';
export { IconButton } from './icon-button';
export { ConfirmDialog, Dialog } from './dialog';
export { CopyText, ExportFile } from './export';
export { Field, Select } from './fields';
export { notify } from './notice';
export { PrintButton } from './print';
export { FileButton, type OpenedFile } from './file-button';
