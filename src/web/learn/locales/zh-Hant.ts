export default {
  pageTitle: '學玩{{title}}',
  subtitle: '你的第一局',
  skip: '跳過教學',
  menu: '教學與設定',
  restart: '重新開始',
  realGame: '正式對局',
  coach: '你的教練',
  progress: '教學進度',
  next: '繼續',
  nudge: '正式對局時可以這麼做，這次先照我說的試試。',
  ending: {
    title: '你出師了！',
    text: '從現在起，一切都不再事先安排。',
    play_other: '正式挑戰電腦',
    again: '再學一次',
  },
};
