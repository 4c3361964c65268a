export default {
  goal: {
    say: 'Race up the mountain! The first to claim three columns wins.',
    do: 'Roll the dice.',
  },
  pair: {
    say: 'Four dice make two pairs, and each pair’s sum is a column to climb.',
    do: 'Pick either pairing: 6 and 10, or 7 and 9.',
  },
  climbers: {
    say: 'Two climbers are on the ropes. You have three each turn, so one is still free.',
    do: 'Roll again.',
    nudge: 'No need to stop: with a climber free, this roll can’t go wrong.',
  },
  lastClimber: {
    say: 'Your last climber can take only one of these. A 2 is rare, so its column is just three spaces high.',
    do: 'Climb 2.',
  },
  risk: {
    say: 'All three are out. If no pair hits one of their columns, you bust and lose this turn’s climb.',
    do: 'Risk one roll.',
    nudge: 'Careful of you! The next choice is all yours, but try your luck once first.',
  },
  saved: {
    say: 'Phew, a 2! The other sums have no climber, but one is enough.',
    do: 'Climb 2.',
  },
  dare: {
    say: 'One space from the top! Stopping makes camp and keeps your height. Rolling risks it all.',
    do: 'Roll or stop: you choose.',
  },
  fell: {
    meanwhile: 'Oh no! Now it’s your rival’s turn.',
    say: 'Bust! No pair fitted, so your climbers fell. Your rival stopped in time, and those camps are safe.',
    do: 'Roll, and try again.',
  },
  twice: {
    say: 'What luck! Two equal sums move one climber twice.',
    do: 'Climb 2 and 2.',
  },
  onceMore: {
    say: 'Two climbers are free, so this roll is safe.',
    do: 'Roll.',
  },
  camped: {
    meanwhile: 'Safe in camp. Now watch your rival…',
    say: 'Your rival rolled once too often, and bust! Your camps are safe, and your climbers set out from them.',
    do: 'Roll.',
  },
  summit: {
    say: 'There’s the 2 that you need.',
    do: 'Climb 2 and 7.',
  },
  claim: {
    say: 'The top! But the column isn’t yours until you stop.',
    do: 'Stop, and plant your flag.',
    nudge: 'You could roll on, but a bust would cost you the summit.',
  },
  claimed: {
    say: 'Column 2 is yours, and nobody can climb it again. Let’s jump ahead to the finish.',
  },
  late: {
    say: 'Two flags each, so the next one wins. Your camp on 7 is three spaces from the top.',
    do: 'Roll.',
  },
  sevens: {
    say: 'A 7 is the commonest sum, and here are two.',
    do: 'Climb 7 and 7.',
  },
  free: {
    say: 'One space to go, and two climbers free.',
    do: 'Roll.',
  },
  noSeven: {
    say: 'No 7, but you must climb if you can. Each pairing shows the risk that it leaves you with.',
    do: 'Pick one.',
  },
  nerve: {
    say: 'Your rival needs just one 8 to win. Now stopping is a risk too!',
    do: 'Roll or stop: you choose.',
  },
  reprieve: {
    meanwhile: 'Hold your breath…',
    say: 'Lucky you: that roll had only claimed columns, so your rival bust.',
    do: 'Roll.',
  },
  top: {
    say: 'There it is!',
    do: 'Climb 7.',
  },
  win: {
    say: 'Your third summit.',
    do: 'Stop and win.',
    nudge: 'That’s why it’s called Can’t Stop! But the win is in your hands.',
  },
  end: {
    say: 'Three flags: you win! That’s the whole game. Pair the dice, climb, and stop before your luck runs out.',
  },
};
