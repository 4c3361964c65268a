export default {
  goal: {
    say: 'You are {{you}}, and {{mate}} is your teammate. The first piece to reach 100 wins for its whole team.',
    do: 'Roll the die.',
    nudge: 'Cards come in a moment. Get off the start first.',
  },
  squares: {
    meanwhile: 'Everyone rolls and moves in turn. Watch what the squares do.',
    say: 'Land on a ? to draw a card, or on an arrow (a shift) to slide. Push {{mate}} onto one!',
    do: 'Choose {{advance}} +3, then {{mate}}.',
  },
  rival: {
    say: 'Eight squares from one card! You may play two before you roll, and they work on rivals too.',
    do: 'Choose {{setback}} −2, then {{rival}}.',
  },
  ability: {
    say: 'Every character has its own abilities. One of yours is {{sprint}}: roll a 6, and you run 3 more.',
    do: 'Roll.',
  },
  attacked: {
    say: '{{rival}} hits back! A {{standFirm}} cancels a rival’s move, but you have only one.',
    do: 'Play it, or let it be: you choose.',
  },
  stoodFirm: {
    say: 'You didn’t budge, and {{rival}}’s card is wasted. Let’s jump ahead to the finish.',
  },
  letBe: {
    say: 'Two squares lost, but you keep the card for a harder blow. Let’s jump ahead to the finish.',
  },
  late: {
    say: '{{rival}} is one step from winning! Pick a card, and each player shows where it would send them.',
    do: 'Play {{setback}} −2 on {{rival}}.',
    nudge: 'Then any roll would take {{rival}} home. There’s an arrow back on 97…',
  },
  chain: {
    say: 'Back to 92! One move can set off another. A 6 would give you an arrow, and then your {{sprint}}.',
    do: 'Roll.',
  },
  optional: {
    meanwhile: 'What a chain! Now {{mate}} has a card for you, and {{strongArms}} doubles it.',
    say: 'Knocked onto a bad arrow! Some abilities ask first: {{travelLight}} draws one card fewer, but ignores the arrow.',
    do: 'Use it or not: you choose.',
  },
  finish: {
    say: 'Either of you can win it for both, and the finish needs no exact count.',
    do: 'Push {{mate}} home with {{advance}} +4.',
    nudge: '{{rival}} moves next, and could win. {{mate}} is only two squares from home!',
  },
  end: {
    say: 'Your team wins! Next time you may be another character. Touch any player to read their abilities, or a card to read it.',
  },
};
