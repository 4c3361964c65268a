export default {
  title: '滿罐',
  designer: 'Parlour',
  tagline: '一滴也不能多',
  blurb: '一顆骰子，三個罐子。剛好倒滿一罐，別把機會留給下一位。',
  facts: '2–4 人 · 約 5 分鐘',
  setUp: '選擇規則與電腦玩家',
  credit: '《滿罐》是 Parlour 的範例遊戲。',
  bots: {
    random: { name: '隨機', about: '隨便倒。' },
    normal: { name: '普通', about: '會多想一步。' },
  },
  options: { goal: { title: '獲勝分數', note: '{{value}} 分', hint: '五分會玩得比較久。' } },
  rules:
    '擲骰子，把等量的水倒進一個罐子。剛好 10 得一分，超過就溢出，兩者都會清空罐子。先得 {{goal}} 分的人獲勝。',
  jar: '{{jar}} 號罐：{{level}}／10',
  log: {
    opening: '{{name}}先開始。',
    roll: '{{name}}擲出 {{die}}。',
    pour: '{{name}}倒進 {{jar}} 號罐。',
    fill: '{{name}}倒滿了 {{jar}} 號罐。',
    spill: '{{name}}讓 {{jar}} 號罐溢出了。',
  },
};
