export default {
  lab: {
    turn: '回合',
    turns_other: '{{count}} 回合',
    turnsAxis: '回合数（所有玩家合计）',
    order: { 1: '第一位玩家', 2: '第二位玩家', 3: '第三位玩家', 4: '第四位玩家' },
    lead: '取每位玩家进度最好的几条跑道（获胜需要几条就取几条），爬得最高的算领先。每轮结束后检查一次。',
    endings: '这套规则不会出现循环。一局掷了大约一万次骰子还没结束，就算僵局。',
    allAct: '每条跑道都有人登顶。',
    column: '跑道 {{column}}',
    space: '跑道 {{column}} 第 {{space}} 格',
    bust: '以失手告终的回合',
    parts: { columns: { title: '跑道', about: '有人登顶这条跑道的对局比例，从最少见的排起。' } },
    landings: { title: '登山者走到哪里', about: '登山者到达每一格的次数。' },
    topics: {
      winners: {
        title: '赢家的跑道',
        about: '每条跑道成为获胜跑道之一的比例。如果高度与骰子的几率相称，这些数字会很接近。',
      },
      turns: { title: '风险', about: '玩家多掷了一次而前功尽弃的比例。' },
    },
  },
};
