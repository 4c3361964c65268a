export default {
  title: '满罐',
  designer: 'Parlour',
  tagline: '一滴也不能多',
  blurb: '一颗骰子，三个罐子。刚好倒满一罐，别把机会留给下一位。',
  facts: '2–4 人 · 约 5 分钟',
  setUp: '选择规则与电脑玩家',
  credit: '《满罐》是 Parlour 的示例游戏。',
  bots: {
    random: { name: '随机', about: '随便倒。' },
    normal: { name: '普通', about: '会多想一步。' },
  },
  options: { goal: { title: '获胜分数', note: '{{value}} 分', hint: '五分会玩得比较久。' } },
  rules:
    '掷骰子，把等量的水倒进一个罐子。刚好 10 得一分，超过就溢出，两者都会清空罐子。先得 {{goal}} 分的人获胜。',
  jar: '{{jar}} 号罐：{{level}}／10',
  log: {
    opening: '{{name}}先开始。',
    roll: '{{name}}掷出 {{die}}。',
    pour: '{{name}}倒进 {{jar}} 号罐。',
    fill: '{{name}}倒满了 {{jar}} 号罐。',
    spill: '{{name}}让 {{jar}} 号罐溢出了。',
  },
};
