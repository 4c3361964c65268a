export default {
  lab: {
    turn: '轮',
    turns_other: '{{count}} 轮',
    turnsAxis: '轮数',
    order: {
      1: '第一任警察',
      2: '第二任警察',
      3: '第三任警察',
      4: '第四任警察',
      5: '第五任警察',
      6: '第六任警察',
      7: '第七任警察',
    },
    lead: '分数最高的玩家算领先，每轮结束后检查一次。第一任警察由抽签决定，先后顺序从他算起。',
    endings: '这套规则不会出现循环。一局达到 200 轮的上限，就算僵局。',
    allAct: '每项要求都有人交货，每种回答和交易都有人选。',
    demand: '{{items, list}}（{{points}} 分）',
    trades: { buy: '在市场买入', sell: '在市场卖出' },
    parts: {
      demands: {
        title: '要求',
        about: '老大提出这项要求的对局中，有人交货的比例，从最少见的排起。',
      },
      choices: { title: '回答与交易', about: '有审讯或有人去市场的对局中，有人这样选的比例。' },
    },
    landings: { title: '黑帮去哪里', about: '每个地点被选为洗劫目标的次数。' },
    topics: {
      answers: { title: '审讯灯下', about: '每种回答在所有回答中所占的比例。' },
      busts: { title: '被捕', about: '这样回答的人被捕的比例。' },
    },
  },
};
