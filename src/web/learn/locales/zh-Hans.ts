export default {
  pageTitle: '学玩{{title}}',
  subtitle: '你的第一局',
  skip: '跳过教学',
  menu: '教学与设置',
  restart: '重新开始',
  realGame: '正式对局',
  coach: '你的教练',
  progress: '教学进度',
  next: '继续',
  nudge: '正式对局时可以这么做，这次先照我说的试试。',
  ending: {
    title: '你出师了！',
    text: '从现在起，一切都不再事先安排。',
    play_other: '正式挑战电脑',
    again: '再学一次',
  },
};
