export default {
  pageTitle: 'Learn {{title}}',
  subtitle: 'Your first game',
  skip: 'Skip lesson',
  menu: 'Lesson and settings',
  restart: 'Start again',
  realGame: 'Real game',
  coach: 'Your coach',
  progress: 'Progress through the lesson',
  next: 'Next',
  nudge: 'That’s allowed in a real game, but try it my way first.',
  ending: {
    title: 'You’re ready!',
    text: 'From here on, nothing is arranged.',
    play_one: 'Play a bot for real',
    play_other: 'Play bots for real',
    again: 'Take the lesson again',
  },
};
