export default {
  goal: {
    say: 'Steal what the Boss demands: {{goal}} points win. You have gin, so this demand lacks art and a jewel.',
    do: 'Choose the Gallery, and confirm.',
  },
  looted: {
    meanwhile: 'All choose in secret. {{second}} is the cop, and patrols two places.',
    say: 'No cop came, so you took art and cash. {{third}} was caught alone, and lost all loot.',
    do: 'Now rob the Jeweller, and confirm.',
  },
  dilemma: {
    meanwhile: 'The badge moves on every round. Tonight {{third}} is the cop…',
    say: 'Caught together, you’re questioned! Each answer shows what it brings. Can you trust {{second}}?',
    do: 'Choose any answer, and confirm.',
  },
  talk: {
    say: '{{second}} kept silent and took the fall, so you loot alone. Had you both talked, you’d both be busted.',
    do: 'Deliver to the Boss.',
  },
  silent: {
    say: 'You both kept silent, so you both loot. Had {{second}} talked, you’d have lost all your loot.',
    do: 'Deliver to the Boss.',
  },
  bribe: {
    say: '${{bribe}} kept your loot safe, but you got no jewel. And {{second}} was silent anyway! Let’s jump ahead.',
  },
  delivered: {
    say: '7 points, and no cop can take those. Let’s jump ahead to the last two nights.',
  },
  market: {
    say: '7 more points win. A jewel would be a start, but a patrol with no arrest has closed the Jeweller.',
    do: 'Choose the Black market, and confirm.',
  },
  pick: {
    say: 'You’re in. At a market, you pick your loot.',
    do: 'Take the jewel.',
  },
  trade: {
    say: 'You may also buy a good for ${{buy}}, or sell one for ${{sell}}. But they have no crates or gin here.',
    do: 'Choose “No trade”.',
    nudge: 'Hold on to that jewel: the Boss wants it.',
  },
  cop: {
    say: 'Now you’re the cop. Both rivals lack only a jewel to win, so you know where they’ll go.',
    do: 'Patrol the Jeweller and one more place.',
    nudge: 'That would let them walk off with the winning jewel.',
  },
  win: {
    meanwhile: 'Here they come. Will they trust each other?',
    say: 'Both talked, so both are busted. The cop keeps what is seized, and it’s just what you lacked.',
    do: 'Deliver, and win.',
  },
  end: {
    say: '{{goal}} points: you win! All loot is in plain sight, so watch what the others need. And they’ll remember if you talk.',
  },
};
