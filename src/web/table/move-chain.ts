import type { MoveRequest, Prompt } from '../../table/messages.ts';
import { isAnsweredAtOnce } from './prompts.ts';

export interface MoveLink {
  /** Whether the move was made. */
  send(request: MoveRequest): Promise<boolean>;
  /** Waits for this prompt's answer, and gives the prompt that followed directly from it, if any. */
  promptAfter(prompt: Prompt): Promise<Prompt | undefined>;
}

/** Makes moves one after another, for as long as each is legal, past any that the table makes. */
export async function playChain(
  link: MoveLink,
  first: Prompt,
  moves: readonly string[],
): Promise<void> {
  let prompt: Prompt | undefined = first;
  for (const [index, move] of moves.entries()) {
    if (index > 0) prompt = await link.promptAfter(prompt);
    while (prompt && isAnsweredAtOnce(prompt) && !prompt.legal.includes(move)) {
      prompt = await link.promptAfter(prompt);
    }
    if (!prompt?.legal.includes(move)) return;
    if (!(await link.send({ seat: prompt.seat, prompt: prompt.id, move }))) return;
  }
}
