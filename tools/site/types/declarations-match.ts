// Fails the type check when the package's declarations and its code drift apart.

import * as core from '../../../www/core.js';
import type { QuoridorGame } from '../../../www/element/element.js';
import type { QuoridorMembers } from '../npm/quoridor.js';

type Callback = `${string}Callback`;
type Undeclared = Exclude<keyof QuoridorGame, keyof QuoridorMembers | keyof HTMLElement | Callback>;

export const implementsDeclarations = (element: QuoridorGame): QuoridorMembers => element;
export const declaresEveryMember = (name: Undeclared): never => name;
export const implementsCore: typeof import('../npm/core.js') = core;
