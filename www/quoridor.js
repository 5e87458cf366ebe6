/** Defines `<quoridor-game>`. This is the one file that a page loads. */

import { QuoridorGame } from './element/element.js';

// A page may well load the script twice, from two addresses, and a server has no registry.
if (globalThis.customElements && !customElements.get('quoridor-game')) customElements.define('quoridor-game', QuoridorGame);
