import { tint } from '../../../paper/colours.ts';
import {
  boxOf,
  CARD,
  centred,
  column,
  CORNER,
  faceIn,
  inset,
  strip,
  type Box,
} from '../../../paper/geometry.ts';
import type { Drawing, Pen } from '../../../paper/pen.ts';
import type { Card } from '../../../paper/print-set.ts';
import { captioned } from '../../../paper/tokens.ts';
import type { Text, Typesetter } from '../../../paper/typesetter.ts';
import type { Words } from '../../../paper/words.ts';
import type { Edition, Role } from '../edition/types.ts';
import { abilityTitle, abilityValues, characterName } from '../phrases.ts';
import { NAVY, ROLE_HUES } from './colours.ts';
import { backOf, drawFrame, drawRays } from './deck.ts';
import { picture, type Who } from './pictures.ts';

const HEAD = 70;
const GAP = 5;
/** From the size that we like best to the smallest that reads well. */
const SIZES = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];

const FACE = faceIn(boxOf(CARD));
const ABILITIES = inset(strip(FACE, HEAD), 9, 7);

interface Portrait {
  readonly name: string;
  readonly role: Role;
  readonly who: Who;
}

function portraitOf(edition: Edition, id: string, t: Words): Portrait {
  const { role } = edition.characters[id]!;
  return { name: t(characterName(edition, id)), role, who: { character: id, edition } };
}

function abilityTexts({ characters, track }: Edition, id: string, t: Words): Text[] {
  const { role, abilities } = characters[id]!;
  return Object.entries(abilities).map(([ability, numbers]) => [
    { text: `${t(abilityTitle(ability))}  `, face: 'bold', colour: ROLE_HUES[role] },
    t(`abilities.${ability}.text`, abilityValues(track, numbers)),
  ]);
}

function sizeFor(texts: readonly Text[], typesetter: Typesetter): number | undefined {
  const heightAt = (size: number): number =>
    texts.reduce(
      (sum, text) => sum + GAP + typesetter.heightOf(text, ABILITIES.width, { size }),
      -GAP,
    );
  return SIZES.find((size) => heightAt(size) <= ABILITIES.height);
}

/** A character with more abilities than one card can hold goes on over further cards. */
function sharedOut(texts: readonly Text[], typesetter: Typesetter): Text[][] {
  const cards: Text[][] = [[]];
  for (const text of texts) {
    const last = cards.at(-1)!;
    if (last.length === 0 || sizeFor([...last, text], typesetter)) last.push(text);
    else cards.push([text]);
  }
  return cards;
}

function drawHead(pen: Pen, head: Box, { name, role, who }: Portrait, t: Words): void {
  const hue = ROLE_HUES[role];
  const colour = pen.over(hue);
  const driver = inset(column(head, 2, 68), 3);
  pen.within(FACE, CORNER, () => {
    pen.panel(head, hue);
    drawRays(pen, head, tint(hue, 0.86), centred(driver, 300));
  });
  pen.picture(picture('driver', who), driver);

  const words = column(head, 72, head.width - 78);
  pen.text(name, strip(words, 6, 26), { size: 19, face: 'display', colour, isMiddle: true });
  const line = strip(words, 32, 13);
  pen.picture(picture('role', { role, colour }), column(line, 0, 9));
  pen.text(t(`roles.${role}.name`), column(line, 12), { size: 10, face: 'bold', colour });
  pen.text(t(`roles.${role}.about`), strip(words, 45, 21), { size: 7.5, colour });
}

export function characterCards(edition: Edition, t: Words, typesetter: Typesetter): Card[] {
  return Object.keys(edition.characters).flatMap((id) => {
    const portrait = portraitOf(edition, id, t);
    const { role } = portrait;
    const hue = ROLE_HUES[role];
    // Characters are dealt by role, so a back tells that and no more.
    const back = backOf(picture('role', { role, colour: hue }), hue, t(`roles.${role}.name`));
    const parts = sharedOut(abilityTexts(edition, id, t), typesetter);
    return parts.map((texts, part): Card => {
      const name =
        parts.length > 1 ? `${portrait.name} ${part + 1}/${parts.length}` : portrait.name;
      const style = { size: sizeFor(texts, typesetter) ?? SIZES.at(-1)!, colour: NAVY };
      const front: Drawing = (pen) => {
        drawHead(pen, strip(FACE, 0, HEAD), { ...portrait, name }, t);
        let top = 0;
        for (const text of texts) top += pen.text(text, strip(ABILITIES, top), style) + GAP;
        drawFrame(pen, FACE, hue);
      };
      return { front, back };
    });
  });
}

/** The piece that runs on the track. */
export function pieceOf(edition: Edition, id: string, t: Words): Drawing {
  const { name, role, who } = portraitOf(edition, id, t);
  return captioned(picture('mascot', who), name, ROLE_HUES[role]);
}
