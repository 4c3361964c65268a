export default {
  lab: {
    turn: '回合',
    turns_other: '{{count}} 回合',
    turnsAxis: '回合數（所有玩家合計）',
    order: { 1: '第一位玩家', 2: '第二位玩家', 3: '第三位玩家', 4: '第四位玩家' },
    lead: '取每位玩家進度最好的幾條跑道（獲勝需要幾條就取幾條），爬得最高的算領先。每輪結束後檢查一次。',
    endings: '這套規則不會出現循環。一局擲了大約一萬次骰子還沒結束，就算僵局。',
    allAct: '每條跑道都有人登頂。',
    column: '跑道 {{column}}',
    space: '跑道 {{column}} 第 {{space}} 格',
    bust: '以失手告終的回合',
    parts: { columns: { title: '跑道', about: '有人登頂這條跑道的對局比例，從最少見的排起。' } },
    landings: { title: '登山者走到哪裡', about: '登山者到達每一格的次數。' },
    topics: {
      winners: {
        title: '贏家的跑道',
        about: '每條跑道成為獲勝跑道之一的比例。如果高度與骰子的機率相稱，這些數字會很接近。',
      },
      turns: { title: '風險', about: '玩家多擲了一次而前功盡棄的比例。' },
    },
  },
};
