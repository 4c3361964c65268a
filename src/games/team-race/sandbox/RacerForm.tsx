import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { Stepper } from '../../../ui/workshop/Stepper.tsx';
import { CardArt } from '../board/art/CardArt.tsx';
import { Mascot } from '../board/art/Mascot.tsx';
import { Pile } from '../board/cards/Pile.tsx';
import { sorted, TOKENS } from '../cards.ts';
import { cardName, counted } from '../phrases.ts';
import { CharacterPicker } from './CharacterPicker.tsx';
import { useSandboxWords, type Editing } from './editing.ts';
import { squaresOpenTo } from './fit.ts';
import { HandPicker } from './HandPicker.tsx';
import { turnsRound, withRacer, type Placing } from './situation.ts';

interface ToggleProps {
  label: string;
  isOn: boolean;
  onClick: () => void;
  /** Its picture. */
  children: ReactNode;
}

function Toggle({ label, isOn, onClick, children }: ToggleProps): ReactNode {
  return (
    <button className="tr-tile-button" aria-pressed={isOn} onClick={onClick}>
      {children}
      {label}
    </button>
  );
}

/** All that the chosen racer has. */
export function RacerForm(editing: Editing): ReactNode {
  const { edition, situation, chosen, change } = editing;
  const t = useSandboxWords();
  const [open, setOpen] = useState<'character' | 'hand'>();
  const { seat, name, pawn } = chosen;
  const role = t(`roles.${chosen.role}.name`);
  const racer = situation.racers[seat - 1]!;
  const { character, square, hand, isHomeward } = racer;
  const set = (changes: Partial<Placing>): void => change(withRacer(situation, seat, changes));
  const close = (): void => setOpen(undefined);
  const cards = hand.length > 0 ? sorted(hand).map(cardName) : [counted('cards', 0)];

  return (
    <div className="tr-placing" role="group" aria-label={name} style={pawnStyle(pawn)}>
      <button
        className="tr-placing-who"

        aria-haspopup="dialog"
        onClick={() => setOpen('character')}
      >
        <Spoken text={t('racer.character', { name, role })}>
          <Mascot edition={edition} character={character} />
          <b className="one-line">{name}</b> <small className="one-line">{role}</small>
          <Icon name="swap" />
        </Spoken>
      </button>
      <Stepper
        label={t('summary.square')}
        value={square}
        range={squaresOpenTo(edition, racer)}
        onChange={(square) => set({ square })}
      />
      <button
        className="tr-placing-hand"

        aria-haspopup="dialog"
        onClick={() => setOpen('hand')}
      >
        <Spoken text={t('racer.hand', { cards })}>
          {hand.length > 0 ? <Pile cards={hand} /> : t('racer.deal')}
          <Icon name={hand.length > 0 ? 'pencil' : 'plus'} />
        </Spoken>
      </button>
      <div className="tr-placing-toggles">
        {TOKENS.map((token) => (
          <Toggle
            key={token}
            label={t(cardName(token))}
            isOn={racer[token]}
            onClick={() => set({ [token]: !racer[token] })}
          >
            <CardArt kind={token} />
          </Toggle>
        ))}
        {turnsRound(edition, character) && (
          <Toggle
            label={t('racer.homeward')}
            isOn={isHomeward}
            onClick={() => set({ isHomeward: !isHomeward })}
          >
            <Icon name="undo" />
          </Toggle>
        )}
        <Toggle
          label={t('racer.first')}
          isOn={situation.first === seat}
          onClick={() => change({ ...situation, first: seat })}
        >
          <Icon name="flag" />
        </Toggle>
      </div>
      <p className="tr-placing-hint">{t('racer.hint', { name })}</p>
      {open === 'character' && (
        <Dialog title={t('options.characters.title')} onClose={close}>
          <CharacterPicker {...editing} onDone={close} />
        </Dialog>
      )}
      {open === 'hand' && (
        <Dialog title={t('hand.title', { name })} onClose={close}>
          <HandPicker {...editing} />
        </Dialog>
      )}
    </div>
  );
}
