// Fails the type check when the package's declarations and the element drift apart.

import type { QuoridorGame } from '../../../www/element/element.js';
import type { QuoridorMembers } from '../npm/quoridor.js';

type Callback = `${string}Callback`;
type Undeclared = Exclude<keyof QuoridorGame, keyof QuoridorMembers | keyof HTMLElement | Callback>;

export const implementsDeclarations = (element: QuoridorGame): QuoridorMembers => element;
export const declaresEveryMember = (name: Undeclared): never => name;
