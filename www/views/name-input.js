import { textInput } from '../ui/controls.js';

/** As many characters as the server takes. */
const LONGEST_NAME = 40;

/** @type {typeof textInput} */
export const nameInput = (value, changed, props) => textInput(value, changed, { maxlength: LONGEST_NAME, ...props });
