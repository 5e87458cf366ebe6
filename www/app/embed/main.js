/** embed.html: one board that fills a frame, with the attributes in the address's fragment. */

import { attributesIn, fillFrame } from './frame-page.js';

fillFrame(attributesIn(location.hash));
